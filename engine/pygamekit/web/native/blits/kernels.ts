/** Loops over a box of pixels, four at a time. Each is compiled when a game first needs it. */

import { perInterpreter, python } from "../runtime";
import { Assembler, int, type Vector } from "./assembler";
import { type Format, gather, PALETTE, spread, toColors, toPixels } from "./formats";
import { COPY, type Mix, ONTO_OPAQUE } from "./mixes";

/** `value` is the colour key, or the one pixel of a solid source. The box must not be empty. */
export type Kernel = (
  to: number,
  toPitch: number,
  from: number,
  fromPitch: number,
  rowBytes: number,
  height: number,
  value: number,
  opacity: number,
  palette: number,
) => void;
const [TO, TO_PITCH, FROM, FROM_PITCH, ROW_BYTES, HEIGHT, VALUE, OPACITY, COLORS] = Array(9).keys();
const [WRITING, READING, LAST, SPARE] = [9, 10, 11, 12];

/** How the source is read. */
export const [WHOLE, KEYED, SOLID] = [0, 1, 2];

const compiled = perInterpreter(() => new Map<number, Kernel>());

export function kernelFor(target: Format, source: Format, mix: Mix, reading: number): Kernel {
  const name = (((((mix.number << 6) | target.layout) << 6) | source.layout) << 2) | reading;
  let kernel = compiled().get(name);
  if (!kernel) {
    kernel = compile(target, source, mix, reading);
    compiled().set(name, kernel);
  }
  return kernel;
}

function compile(target: Format, source: Format, mix: Mix, reading: number): Kernel {
  const v = new Assembler(9, 4);
  const { get, small } = int;
  const advance = (local: number, by: number[]) => v.set(local, int.add(get(local), by));
  const step = 4 * target.bytes;
  // All 16 bytes are stored, so those past the pixels get back what they held.
  const store = (chosen: Mix, limit?: Vector) => {
    const before = v.load(get(WRITING));
    const after = gather(v, mixed(v, before, target, source, chosen, reading), target);
    const places = v.bytes((place) => place);
    v.store(get(WRITING), limit ? v.select(after, before, v.isLess8(places, limit)) : after);
  };
  // Most of most pictures is wholly clear or wholly opaque.
  const write = (limit?: Vector) => {
    if (mix !== ONTO_OPAQUE || source.bytes !== 4) return store(mix, limit);
    const opaque = v.each32(source.alphaMask);
    const alpha = v.and(v.load(get(READING)), opaque);
    v.when(int.hasAnyBit(alpha), () =>
      v.when(
        int.hasAnyBit(v.xor(alpha, opaque)),
        () => store(mix, limit),
        () => store(COPY, limit),
      ),
    );
  };
  v.repeatWhile(get(HEIGHT), () => {
    v.set(WRITING, get(TO));
    v.set(READING, get(FROM));
    v.set(LAST, int.add(get(TO), get(ROW_BYTES)));
    v.set(SPARE, int.subtract(get(LAST), small(step - 1)));
    v.repeatWhile(int.isBelow(get(WRITING), get(SPARE)), () => {
      write(step < 16 ? v.bytes(() => step) : undefined);
      advance(WRITING, small(step));
      advance(READING, small(4 * source.bytes));
    });
    v.set(SPARE, int.subtract(get(LAST), get(WRITING)));
    v.when(get(SPARE), () => write(v.of8(get(SPARE))));
    advance(TO, get(TO_PITCH));
    advance(FROM, get(FROM_PITCH));
    v.set(HEIGHT, int.subtract(get(HEIGHT), small(1)));
  });
  return v.finish(python.runtime.memory);
}

/** The target's next four pixels, each in its lane. */
function mixed(
  v: Assembler,
  before: Vector,
  target: Format,
  source: Format,
  mix: Mix,
  reading: number,
): Vector {
  const value = v.parameter(VALUE, 32);
  const old = spread(v, before, target);
  const pixels = reading === SOLID ? value : spread(v, v.load(int.get(READING)), source);
  let result = pixels;
  if (mix !== COPY || source.layout !== target.layout) {
    const over = source.redMask ? toColors(v, pixels, source) : toColors(v, lookUp(v), PALETTE);
    const operands = {
      v,
      over,
      target,
      under: toColors(v, old, target),
      opacity: v.parameter(OPACITY, 16),
    };
    result = toPixels(v, mix.write(operands), target);
  }
  if (reading !== KEYED) return result;
  const differences = v.and(v.xor(pixels, value), v.each32(~source.alphaMask));
  return v.select(old, result, v.isEqual32(differences, v.each32(0)));
}

function lookUp(v: Assembler): Vector {
  const entry = (pixel: number) => int.byteAt(int.add(int.get(READING), int.small(pixel)));
  const address = (pixel: number) =>
    int.add(int.get(COLORS), int.multiply(entry(pixel), int.small(4)));
  return v.of32([0, 1, 2, 3].map((pixel) => int.wordAt(address(pixel))));
}
