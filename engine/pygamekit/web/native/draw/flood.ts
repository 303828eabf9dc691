import type { Surface } from "../surface";
import type { Pen } from "./pen";

/** Fills the pixels of one value that touch (x, y) by their sides. A `pattern` is tiled. */
export function flood(pen: Pen, startX: number, startY: number, pattern?: Surface): void {
  const surface = pen.surface;
  if (!surface.inClip(startX, startY)) return;
  const old = surface.get(startX, startY);
  if (!pattern && old === pen.pixel >>> 0) return;
  // A pattern may hold the old value, so the pixels cannot tell what is done.
  const done = new Uint8Array(surface.width * surface.height);
  const open = (x: number, y: number) =>
    surface.inClip(x, y) && !done[y * surface.width + x] && surface.get(x, y) === old;
  const seeds = [[startX, startY]];
  for (let seed = seeds.pop(); seed; seed = seeds.pop()) {
    const y = seed[1];
    let [left, right] = [seed[0], seed[0]];
    if (!open(left, y)) continue;
    while (open(left - 1, y)) left--;
    while (open(right + 1, y)) right++;
    done.fill(1, y * surface.width + left, y * surface.width + right + 1);
    pen.span(left, right, y);
    for (let x = left; x <= right; x++) {
      if (pattern) surface.set(x, y, pattern.get(x % pattern.width, y % pattern.height));
      for (let next = y - 1; next <= y + 1; next += 2) {
        if (open(x, next) && (x === left || !open(x - 1, next))) seeds.push([x, next]);
      }
    }
  }
}
