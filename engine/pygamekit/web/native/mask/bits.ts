import { memory } from "../runtime";

/** It holds only during the call. `pygame/mask/_bits.py` describes the layout. */
export const bitsAt = (handle: number): Bits => new Bits(handle >>> 2);

/** The lowest `count` bits, or all 32. */
export const lowest = (count: number): number => (count < 32 ? ~(-1 << count) : -1);

export const firstSet = (word: number): number => 31 - Math.clz32(word & -word);

export function countSet(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A mask. No method checks bounds. */
export class Bits {
  readonly words = memory.words();
  readonly width: number;
  readonly height: number;
  private readonly first: number;

  constructor(head: number) {
    this.width = this.words[head] | 0;
    this.height = this.words[head + 1] | 0;
    this.first = head + 2;
  }

  /** Which of `words` holds a bit. */
  index(x: number, y: number): number {
    return this.first + (x >> 5) * this.height + y;
  }

  has(x: number, y: number): boolean {
    return ((this.words[this.index(x, y)] >>> x) & 1) === 1;
  }

  add(x: number, y: number): void {
    this.words[this.index(x, y)] |= 1 << x;
  }

  /** The 32 bits from (x, y) rightwards. Those past the edge are 0. */
  from(x: number, y: number): number {
    const at = this.index(x, y);
    const low = this.words[at] >>> x;
    return x & 31 && (x | 31) + 1 < this.width
      ? low | (this.words[at + this.height] << -x)
      : low | 0;
  }

  /** Sets each word to what `bits` gives for the `count` places from (x, y) rightwards. */
  write(bits: (x: number, y: number, count: number) => number): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x += 32) {
        const count = Math.min(this.width - x, 32);
        this.words[this.index(x, y)] = bits(x, y, count) & lowest(count);
      }
    }
  }

  /** Sets the bits that pass `test`, and clears the rest. */
  choose(test: (x: number, y: number) => boolean): void {
    this.write((x, y, count) => {
      let word = 0;
      for (let bit = 0; bit < count; bit++) if (test(x + bit, y)) word |= 1 << bit;
      return word;
    });
  }

  /** Visits the set bits, row by row. */
  each(visit: (x: number, y: number) => void): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x += 32) {
        for (let word = this.from(x, y); word; word &= word - 1) visit(x + firstSet(word), y);
      }
    }
  }
}
