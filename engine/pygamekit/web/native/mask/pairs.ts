/** Two masks, with the other's corner at (dx, dy) in the first. */

import { type Bits, countSet, firstSet, lowest } from "./bits";

/**
 * A point that is set in both. To find the same one as pygame does on a 64-bit machine, it searches
 * down strips that end where a 64-bit word of either mask would.
 */
export function overlap(own: Bits, other: Bits, dx: number, dy: number): number[] | undefined {
  const right = Math.min(own.width, dx + other.width);
  const bottom = Math.min(own.height, dy + other.height);
  for (let left = Math.max(dx, 0), end = 0; left < right; left = end) {
    end = Math.min((left | 63) + 1, ((left - dx) | 63) + 1 + dx, right);
    for (let y = Math.max(dy, 0); y < bottom; y++) {
      for (let x = left; x < end; x += 32) {
        const both = own.from(x, y) & other.from(x - dx, y - dy) & lowest(end - x);
        if (both) return [x + firstSet(both), y];
      }
    }
  }
  return undefined;
}

/** Visits each of the first mask's words that the other reaches, with the other's bits there. */
function eachShared(
  own: Bits,
  other: Bits,
  dx: number,
  dy: number,
  visit: (at: number, bits: number) => void,
): void {
  const right = Math.min(own.width, dx + other.width);
  const bottom = Math.min(own.height, dy + other.height);
  for (let x = Math.max(dx, 0); x < right; x = (x | 31) + 1) {
    const inside = lowest(right - x);
    for (let y = Math.max(dy, 0); y < bottom; y++) {
      visit(own.index(x, y), (other.from(x - dx, y - dy) & inside) << x);
    }
  }
}

export function overlapArea(own: Bits, other: Bits, dx: number, dy: number): number {
  let area = 0;
  eachShared(own, other, dx, dy, (at, bits) => {
    area += countSet(own.words[at] & bits);
  });
  return area;
}

export function draw(own: Bits, other: Bits, dx: number, dy: number): void {
  eachShared(own, other, dx, dy, (at, bits) => {
    own.words[at] |= bits;
  });
}

export function erase(own: Bits, other: Bits, dx: number, dy: number): void {
  eachShared(own, other, dx, dy, (at, bits) => {
    own.words[at] &= ~bits;
  });
}

/** `result` is empty, and as large as the first. */
export function overlapMask(result: Bits, own: Bits, other: Bits, dx: number, dy: number): void {
  const apart = result.index(0, 0) - own.index(0, 0);
  eachShared(own, other, dx, dy, (at, bits) => {
    result.words[at + apart] = own.words[at] & bits;
  });
}

export function convolve(result: Bits, own: Bits, other: Bits, dx: number, dy: number): void {
  other.each((x, y) => draw(result, own, dx + other.width - 1 - x, dy + other.height - 1 - y));
}
