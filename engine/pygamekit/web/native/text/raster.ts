/** Turns an outline into how much of each pixel it covers, and styles the result. */

import type { Outline } from "./face";
import { boxOf } from "./hints";

export interface Bitmap {
  /** Of its first column, and the top of its first row, from the glyph's origin with y upwards. */
  left: number;
  top: number;
  width: number;
  height: number;
  cover: Uint8ClampedArray;
}

/** `margin` is blank pixels on every side, into which the styles below may spread. */
export function rasterise(outline: Outline, margin: number): Bitmap {
  const box = boxOf(outline);
  const [left, top] = [Math.floor(box[0]) - margin, Math.ceil(box[3]) + margin];
  const [width, height] = [Math.ceil(box[1]) + margin - left, top - Math.floor(box[2]) + margin];
  // Each edge adds to the pixels that it crosses, and a running sum carries that to their right.
  const changes = new Float32Array((width + 2) * height);
  for (const polygon of outline) {
    for (let at = 0; at < polygon.length; at += 2) {
      const to = (at + 2) % polygon.length;
      const [x0, y0] = [polygon[at] - left, top - polygon[at + 1]];
      addEdge(changes, width + 2, x0, y0, polygon[to] - left, top - polygon[to + 1]);
    }
  }
  const cover = new Uint8ClampedArray(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, sum = 0; x < width; x++) {
      sum += changes[y * (width + 2) + x];
      cover[y * width + x] = 255 * Math.abs(sum);
    }
  }
  return { left, top, width, height, cover };
}

function addEdge(to: Float32Array, pitch: number, x0: number, y0: number, x1: number, y1: number) {
  if (y0 === y1) return;
  const [slope, first, last] = [(x1 - x0) / (y1 - y0), Math.min(y0, y1), Math.max(y0, y1)];
  for (let y = Math.floor(first); y < last; y++) {
    const [upper, lower] = [Math.max(y, first), Math.min(y + 1, last)];
    const [a, b] = [x0 + slope * (upper - y0), x0 + slope * (lower - y0)];
    const [start, end] = [Math.max(0, Math.min(a, b)), Math.max(0, a, b)];
    const rise = (lower - upper) * Math.sign(y1 - y0);
    let x = Math.floor(start);
    do {
      const [from, until] = [Math.max(x, start), Math.min(x + 1, end)];
      const share = start === end ? rise : (rise * (until - from)) / (end - start);
      const middle = (from + until) / 2 - x;
      to[y * pitch + x] += share * (1 - middle);
      to[y * pitch + x + 1] += share * middle;
    } while (++x < end);
  }
}

/** Drags the ink to the right, by pixels that need not be whole. */
export function embolden({ width, cover }: Bitmap, pixels: number): void {
  for (let left = pixels; left > 0; left--) {
    for (let at = cover.length - 1; at > 0; at--) {
      if (at % width) cover[at] += cover[at - 1] * Math.min(1, left);
    }
  }
}

/** Leaves a band of `radius` on either side of the ink's edge. */
export function stroke({ width, height, cover }: Bitmap, radius: number): void {
  const ink = cover.slice();
  for (let at = 0; at < cover.length; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    let [nearInk, nearBlank] = [0, 0];
    for (let row = Math.max(0, y - radius); row <= Math.min(height - 1, y + radius); row++) {
      for (let n = Math.max(0, x - radius); n <= Math.min(width - 1, x + radius); n++) {
        const short = 255 * Math.max(0, Math.sqrt((n - x) ** 2 + (row - y) ** 2) - radius);
        nearInk = Math.max(nearInk, ink[row * width + n] - short);
        nearBlank = Math.max(nearBlank, 255 - ink[row * width + n] - short);
      }
    }
    cover[at] = Math.min(nearInk, nearBlank);
  }
}

/** All or nothing. A thin stroke that half covers no pixel keeps the one that it covers most. */
export function harden({ width, cover }: Bitmap): void {
  const ink = cover.slice();
  const isRidge = (at: number, step: number) => {
    const [before, after] = [ink[at - step] ?? 0, ink[at + step] ?? 0];
    return ink[at] > before && ink[at] >= after && before + ink[at] + after > 110;
  };
  for (let at = 0; at < cover.length; at++) {
    cover[at] =
      ink[at] >= 128 || (ink[at] > 70 && (isRidge(at, 1) || isRidge(at, width))) ? 255 : 0;
  }
}
