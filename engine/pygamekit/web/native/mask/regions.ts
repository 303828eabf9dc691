/** Groups of set bits that touch, by a side or a corner. */

import type { Bits } from "./bits";

/** Clockwise from the right. */
const ACROSS = [1, 1, 0, -1, -1, -1, 0, 1];
const DOWN = [0, 1, 1, 1, 0, -1, -1, -1];

const isSet = (mask: Bits, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < mask.width && y < mask.height && mask.has(x, y);

/** Moves the region at (x, y) out of `rest`, a row's run at a time. */
function takeRegion(
  rest: Bits,
  x: number,
  y: number,
  visit: (left: number, right: number, y: number) => void,
): void {
  for (const seeds = [y, x]; seeds.length; ) {
    let left = seeds.pop() as number;
    const row = seeds.pop() as number;
    if (!rest.has(left, row)) continue;
    let right = left;
    while (isSet(rest, left - 1, row)) left--;
    while (isSet(rest, right + 1, row)) right++;
    for (let at = left; at <= right; at++) rest.words[rest.index(at, row)] &= ~(1 << at);
    visit(left, right, row);
    for (let next = row - 1; next <= row + 1; next += 2) {
      for (let at = left - 1, before = false; at <= right + 1; at++) {
        const here = isSet(rest, at, next);
        if (here && !before) seeds.push(next, at);
        before = here;
      }
    }
  }
}

/** Empties `rest`. For each region: its first point, its count of bits, and its box. */
export function regions(rest: Bits): number[][] {
  const found: number[][] = [];
  rest.each((x, top) => {
    if (!rest.has(x, top)) return;
    let [count, left, right, bottom] = [0, x, x, top];
    takeRegion(rest, x, top, (from, to, y) => {
      count += to - from + 1;
      left = Math.min(left, from);
      right = Math.max(right, to);
      bottom = Math.max(bottom, y);
    });
    found.push([x, top, count, left, right - left + 1, bottom - top + 1]);
  });
  return found;
}

export function moveRegion(result: Bits, rest: Bits, x: number, y: number): void {
  takeRegion(rest, x, y, (left, right, row) => {
    for (let at = left; at <= right; at++) result.add(at, row);
  });
}

/** The points around the first region, clockwise, ending where they began. */
export function outline(mask: Bits): number[][] {
  const path: number[][] = [];
  mask.each((x, y) => path.length || path.push([x, y]));
  if (!path.length) return path;
  let [x, y] = path[0];
  const onwards = (first: number) => {
    for (let turn = first; turn < first + 8; turn++) {
      if (isSet(mask, x + ACROSS[turn & 7], y + DOWN[turn & 7])) return turn & 7;
    }
    return -1;
  };
  const start = onwards(0);
  for (let heading = start; heading >= 0; ) {
    x += ACROSS[heading];
    y += DOWN[heading];
    path.push([x, y]);
    heading = onwards(heading + 6);
    if (heading === start && x === path[0][0] && y === path[0][1]) break;
  }
  return path;
}
