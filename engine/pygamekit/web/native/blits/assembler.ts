/**
 * Writes one WebAssembly function. JavaScript has no vector instructions, and a blit needs them.
 * Each operation puts its result in a new local, and leaves it to the browser to allot registers.
 */

/** The number of a local that holds 16 bytes. */
export type Vector = number;
export type Code = number[];

/** Unsigned LEB128. */
const size = (value: number): Code =>
  value < 128 ? [value] : [(value & 127) | 128, ...size(value >>> 7)];
export const sized = (code: Code): Code => [...size(code.length), ...code];
const simd = (opcode: number): Code => [0xfd, ...size(opcode)];
const [I32, V128, NO_RESULT] = [0x7f, 0x7b, 0x40];
/** No promise of alignment, and no offset. */
const ANYWHERE = [0, 0];

/** Code that leaves a 32-bit integer on the stack. */
export const int = {
  /** From 0 to 63. */
  small: (value: number): Code => [0x41, value],
  get: (local: number): Code => [0x20, ...size(local)],
  add: (a: Code, b: Code): Code => [...a, ...b, 0x6a],
  subtract: (a: Code, b: Code): Code => [...a, ...b, 0x6b],
  multiply: (a: Code, b: Code): Code => [...a, ...b, 0x6c],
  isBelow: (a: Code, b: Code): Code => [...a, ...b, 0x49],
  hasAnyBit: (value: Vector): Code => [...int.get(value), ...simd(0x53)],
  byteAt: (address: Code): Code => [...address, 0x2d, ...ANYWHERE],
  wordAt: (address: Code): Code => [...address, 0x28, ...ANYWHERE],
};

/** Gives the function that the module exports under the empty name. `sections` are by their ids. */
export function instantiate(sections: Record<number, Code>, imports: object): () => void {
  const bytes = Object.entries(sections).flatMap(([id, content]) => [
    Number(id),
    ...sized(content),
  ]);
  const module = new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, ...bytes));
  const instance = new WebAssembly.Instance(module, { "": imports as WebAssembly.ModuleImports });
  return instance.exports[""] as () => void;
}

/** A name's number is the width of its lanes in bits. Lanes are unsigned. */
export class Assembler {
  private readonly prelude: Code = [];
  private readonly body: Code = [];
  private readonly constants = new Map<string, Vector>();
  private vectors = 0;

  /** The first locals are `parameters` integers, and then `integers` more. */
  constructor(
    private readonly parameters: number,
    private readonly integers: number,
  ) {}

  readonly and = this.operation(0x4e);
  readonly or = this.operation(0x50);
  readonly xor = this.operation(0x51);
  /** The first where the third has ones, and otherwise the second. */
  readonly select = this.operation(0x52);
  readonly isLess8 = this.operation(0x26);
  readonly isEqual32 = this.operation(0x37);
  readonly addCapped8 = this.operation(0x70);
  readonly subtractCapped8 = this.operation(0x73);
  readonly least8 = this.operation(0x77);
  readonly most8 = this.operation(0x79);
  readonly add16 = this.operation(0x8e);
  readonly subtract16 = this.operation(0x91);
  readonly multiply16 = this.operation(0x95);
  readonly multiply32 = this.operation(0xb5);
  readonly left16 = this.shift(0x8b);
  readonly right16 = this.shift(0x8d);
  readonly left32 = this.shift(0xab);
  readonly right32 = this.shift(0xad);
  private readonly swizzle = this.operation(0x0e);

  /** `byteFor` gives each place's source, or -1 for a zero. */
  arrange(value: Vector, byteFor: (place: number) => number): Vector {
    return this.swizzle(value, this.bytes(byteFor));
  }

  bytes(byteAt: (place: number) => number): Vector {
    const bytes = Array.from({ length: 16 }, (_, place) => byteAt(place) & 255);
    return this.once([...simd(0x0c), ...bytes]);
  }

  each32(value: number): Vector {
    return this.bytes((place) => value >> (8 * (place & 3)));
  }

  each16(value: number): Vector {
    return this.each32(value * 0x10001);
  }

  /** A parameter in every lane, worked out once before all else. */
  parameter(local: number, bits: 16 | 32): Vector {
    return this.once([...int.get(local), ...simd(bits === 16 ? 0x10 : 0x11)]);
  }

  of8(each: Code): Vector {
    return this.keep([...each, ...simd(0x0f)]);
  }

  of32([first, ...rest]: Code[]): Vector {
    const others = rest.flatMap((lane, index) => [...lane, ...simd(0x1c), index + 1]);
    return this.keep([...first, ...simd(0x11), ...others]);
  }

  load(address: Code): Vector {
    return this.keep([...address, ...simd(0x00), ...ANYWHERE]);
  }

  store(address: Code, value: Vector): void {
    this.body.push(...address, ...int.get(value), ...simd(0x0b), ...ANYWHERE);
  }

  set(local: number, value: Code): void {
    this.body.push(...value, 0x21, ...size(local));
  }

  when(condition: Code, write: () => void, otherwise?: () => void): void {
    this.body.push(...condition, 0x04, NO_RESULT);
    write();
    if (otherwise) this.body.push(0x05);
    otherwise?.();
    this.body.push(0x0b);
  }

  repeatWhile(condition: Code, write: () => void): void {
    this.when(condition, () => {
      this.body.push(0x03, NO_RESULT);
      write();
      this.body.push(...condition, 0x0d, 0, 0x0b);
    });
  }

  finish(memory: WebAssembly.Memory): (...values: number[]) => void {
    const type = [1, 0x60, ...sized(Array(this.parameters).fill(I32)), 0];
    const locals = [2, this.integers, I32, ...size(this.vectors), V128];
    const code = [1, ...sized([...locals, ...this.prelude, ...this.body, 0x0b])];
    // It imports the memory and exports the function, both under empty names.
    const sections = { 1: type, 2: [1, 0, 0, 2, 0, 0], 3: [1, 0], 7: [1, 0, 0, 0], 10: code };
    return instantiate(sections, { "": memory });
  }

  private operation(opcode: number): (...operands: Vector[]) => Vector {
    return (...operands) => this.keep([...operands.flatMap(int.get), ...simd(opcode)]);
  }

  private shift(opcode: number): (value: Vector, bits: number) => Vector {
    return (value, bits) => this.keep([...int.get(value), ...int.small(bits), ...simd(opcode)]);
  }

  private once(code: Code): Vector {
    const local = this.constants.get(String(code)) ?? this.keep(code, this.prelude);
    this.constants.set(String(code), local);
    return local;
  }

  private keep(code: Code, part = this.body): Vector {
    const local = this.parameters + this.integers + this.vectors++;
    part.push(...code, 0x21, ...size(local));
    return local;
  }
}
