/** Transforms that move whole pixels, from one surface to another of the same format. */

import type { Surface } from "../surface";

/** Positions in the source have 16 bits of fraction. */
export const ONE = 1 << 16;
/** A narrower row, such as a raycaster's strip has, is quicker to pick again than to copy. */
const WORTH_COPYING = 24;

/** Where the target's first pixel lies in the source, and how far a step right or down goes. */
export interface Walk {
  x: number;
  y: number;
  rightX: number;
  rightY: number;
  downX: number;
  downY: number;
}

/** `columns` and `rows` give the source's for each of the target's. */
export function pick(
  target: Surface,
  source: Surface,
  columns: Int32Array,
  rows: Int32Array,
): void {
  const { width, height, data, words } = target;
  const aligned = target.aligned && source.aligned;
  const [toFirst, toPitch] = [target.address >>> 2, target.pitch >> 2];
  const [fromFirst, fromPitch] = [source.address >>> 2, source.pitch >> 2];
  for (let y = 0; y < height; y++) {
    const row = rows[y];
    if (width >= WORTH_COPYING && y && row === rows[y - 1]) {
      data.copyWithin(target.offset(0, y), target.offset(0, y - 1), target.offset(width, y - 1));
    } else if (aligned) {
      const to = toFirst + y * toPitch;
      const from = fromFirst + row * fromPitch;
      for (let x = 0; x < width; x++) words[to + x] = words[from + columns[x]];
    } else for (let x = 0; x < width; x++) target.set(x, y, source.get(columns[x], row));
  }
}

export function table(count: number, entry: (at: number) => number): Int32Array {
  const made = new Int32Array(count);
  for (let at = 0; at < count; at++) made[at] = entry(at);
  return made;
}

export function scale(target: Surface, source: Surface): void {
  const middles = (count: number, length: number) => {
    const step = Math.floor((length * ONE) / count);
    return table(count, (at) => (Math.floor(step / 2) + at * step) / ONE);
  };
  pick(target, source, middles(target.width, source.width), middles(target.height, source.height));
}

export function flip(target: Surface, source: Surface, across: number, down: number): void {
  const order = (count: number, back: number) => table(count, (at) => (back ? count - 1 - at : at));
  pick(target, source, order(source.width, across), order(source.height, down));
}

/** Leaves out the columns from `x` on and the rows from `y` on that the target has no room for. */
export function chop(target: Surface, source: Surface, x: number, y: number): void {
  const kept = (count: number, length: number, cut: number) =>
    table(count, (at) => (at < cut ? at : at + length - count));
  pick(target, source, kept(target.width, source.width, x), kept(target.height, source.height, y));
}

/** Anticlockwise, by 1, 2 or 3 right angles. */
export function turn(target: Surface, source: Surface, quarters: number): void {
  const [sin, cos] = [[0, ONE, 0, -ONE][quarters], [ONE, 0, -ONE, 0][quarters]];
  const x = cos < 0 || sin > 0 ? (source.width - 1) * ONE : 0;
  const y = cos < 0 || sin < 0 ? (source.height - 1) * ONE : 0;
  follow(target, source, { x, y, rightX: cos, rightY: sin, downX: -sin, downY: cos });
}

export function rotate(target: Surface, source: Surface, sine: number, cosine: number): void {
  const sin = (sine * ONE) | 0;
  const cos = (cosine * ONE) | 0;
  const left = ((target.width - 1) * ONE) / 2;
  const above = target.height >> 1;
  const x = (source.width * ONE) / 2 - Math.trunc(cosine * left) + sin * above;
  const y = (source.height * ONE) / 2 - Math.trunc(sine * left) - cos * above;
  follow(target, source, { x, y, rightX: cos, rightY: sin, downX: -sin, downY: cos });
}

/** What lies outside the source takes its colour key, or else its first pixel made clear. */
function follow(target: Surface, source: Surface, walk: Walk): void {
  const outside = (source.keyed ? source.key : source.get(0, 0) & ~source.alphaMask) | 0;
  const { width, height, words } = source;
  const aligned = source.aligned;
  const first = source.address >>> 2;
  const pitch = source.pitch >> 2;
  const rightX = walk.rightX | 0;
  const rightY = walk.rightY | 0;
  const count = target.width;
  for (let row = 0; row < target.height; row++) {
    let x = (walk.x + row * walk.downX) | 0;
    let y = (walk.y + row * walk.downY) | 0;
    const to = target.offset(0, row) >>> 2;
    for (let column = 0; column < count; column++) {
      // A position below 0 comes out as a large one.
      const u = x >>> 16;
      const v = y >>> 16;
      const inside = u < width && v < height;
      if (aligned) words[to + column] = inside ? words[first + v * pitch + u] | 0 : outside;
      else target.set(column, row, inside ? source.get(u, v) : outside);
      x = (x + rightX) | 0;
      y = (y + rightY) | 0;
    }
  }
}

/** Andrea Mazzoleni's Scale2x: a corner takes the colour that its two neighbours share. */
export function scale2x(target: Surface, source: Surface): void {
  const { width, height } = source;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const own = source.get(x, y);
      const above = source.get(x, Math.max(y - 1, 0));
      const below = source.get(x, Math.min(y + 1, height - 1));
      const left = source.get(Math.max(x - 1, 0), y);
      const right = source.get(Math.min(x + 1, width - 1), y);
      const edge = above !== below && left !== right;
      target.set(2 * x, 2 * y, edge && left === above ? left : own);
      target.set(2 * x + 1, 2 * y, edge && right === above ? right : own);
      target.set(2 * x, 2 * y + 1, edge && left === below ? left : own);
      target.set(2 * x + 1, 2 * y + 1, edge && right === below ? right : own);
    }
  }
}
