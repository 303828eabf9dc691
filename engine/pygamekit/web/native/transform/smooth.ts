/** Scaling and rotation that mix neighbouring pixels. */

import type { Surface } from "../surface";
import { blankGrid, type Grid, gridOf, writeGrid } from "./grid";
import { ONE, table } from "./rigid";

/** Every other byte, so that one multiplication serves two channels. */
const EVEN = 0x00ff00ff;

/** `share` of 256 comes from `b`. */
function mix(a: number, b: number, share: number): number {
  const rest = 256 - share;
  const even = (Math.imul(a & EVEN, rest) + Math.imul(b & EVEN, share)) >>> 8;
  const odd = Math.imul((a >>> 8) & EVEN, rest) + Math.imul((b >>> 8) & EVEN, share);
  return (even & EVEN) | (odd & ~EVEN);
}

/** Where each of `count` pixels lies among `length`, in 256ths. It stops short of the last. */
const spread = (count: number, length: number): Int32Array =>
  table(count, (at) => (256 * at * (length - 1)) / count);

function mixAcross(target: Grid, source: Grid): void {
  const places = spread(target.width, source.width);
  const next = source.width > 1 ? 1 : 0;
  const [read, written] = [source.words, target.words];
  for (let y = 0; y < target.height; y++) {
    const from = source.first + y * source.pitch;
    const to = target.first + y * target.pitch;
    for (let x = 0; x < places.length; x++) {
      const at = from + (places[x] >> 8);
      written[to + x] = mix(read[at], read[at + next], places[x] & 255);
    }
  }
}

function mixDown(target: Grid, source: Grid): void {
  const places = spread(target.height, source.height);
  const next = source.height > 1 ? source.pitch : 0;
  const [read, written, width] = [source.words, target.words, target.width];
  for (let y = 0; y < places.length; y++) {
    const from = source.first + (places[y] >> 8) * source.pitch;
    const to = target.first + y * target.pitch;
    const share = places[y] & 255;
    for (let x = 0; x < width; x++)
      written[to + x] = mix(read[from + x], read[from + x + next], share);
  }
}

/** For each of `count` pixels, the first of `length` that it covers, and `taps` shares of 256. */
function coverage(
  count: number,
  length: number,
): { firsts: Int32Array; taps: number; shares: Int32Array } {
  const ratio = length / count;
  const taps = Math.min(Math.ceil(ratio) + (length % count ? 1 : 0), length);
  const firsts = table(count, (at) => Math.min(at * ratio, length - taps));
  const upTo = (at: number, place: number) =>
    Math.round(256 * Math.min(Math.max(place / ratio - at, 0), 1));
  const shares = table(count * taps, (index) => {
    const at = (index / taps) | 0;
    const place = firsts[at] + (index % taps);
    return upTo(at, place + 1) - upTo(at, place);
  });
  return { firsts, taps, shares };
}

/** Each pixel is the mean of the stretch of a row, or of a column, that it covers. */
function shrink(target: Grid, source: Grid, down: boolean): void {
  const { firsts, taps, shares } = down
    ? coverage(target.height, source.height)
    : coverage(target.width, source.width);
  const step = down ? source.pitch : 1;
  const { words, width } = target;
  const read = source.words;
  for (let y = 0; y < target.height; y++) {
    const from = source.first + (down ? firsts[y] : y) * source.pitch;
    const to = target.first + y * target.pitch;
    for (let x = 0; x < width; x++) {
      let even = 0;
      let odd = 0;
      let at = from + (down ? x : firsts[x]);
      for (let tap = (down ? y : x) * taps, end = tap + taps; tap < end; tap++, at += step) {
        even = (even + Math.imul(read[at] & EVEN, shares[tap])) | 0;
        odd = (odd + Math.imul((read[at] >>> 8) & EVEN, shares[tap])) | 0;
      }
      words[to + x] = ((even >>> 8) & EVEN) | (odd & ~EVEN);
    }
  }
}

export function smoothscale(target: Surface, surface: Surface): void {
  const source = gridOf(surface);
  writeGrid(target, (grid) => {
    let fitted = source;
    if (grid.width !== source.width) {
      fitted = grid.height === source.height ? grid : blankGrid(grid.width, source.height);
      if (grid.width > source.width) mixAcross(fitted, source);
      else shrink(fitted, source, false);
    }
    if (grid.height > source.height) mixDown(grid, fitted);
    else if (fitted !== grid) shrink(grid, fitted, true);
  });
}

/** `rotozoom` with no angle. Unlike `smoothscale`, it skips pixels when it shrinks. */
export function zoom(target: Surface, source: Surface): void {
  const fitted = blankGrid(target.width, source.height);
  mixAcross(fitted, gridOf(source));
  writeGrid(target, (grid) => mixDown(grid, fitted));
}

/** `sin` and `cos` are steps in the source. What lies outside it is left as it is. */
export function rotozoom(target: Surface, source: Surface, sin: number, cos: number): void {
  const { words, first, pitch, width, height } = gridOf(source);
  const [left, above] = [target.width >> 1, target.height >> 1];
  const written = target.words;
  for (let row = 0; row < target.height; row++) {
    let x = ((width * ONE) / 2 - cos * left + sin * (above - row)) | 0;
    let y = ((height * ONE) / 2 - sin * left - cos * (above - row)) | 0;
    const to = target.offset(0, row) >>> 2;
    for (let column = 0; column < target.width; column++, x = (x + cos) | 0, y = (y + sin) | 0) {
      const u = x >> 16;
      const v = y >> 16;
      if (u < -1 || v < -1 || u >= width || v >= height) continue;
      const at = first + Math.max(v, 0) * pitch + Math.max(u, 0);
      const right = u >= 0 && u < width - 1 ? 1 : 0;
      const below = v >= 0 && v < height - 1 ? at + pitch : at;
      const upper = mix(words[at], words[at + right], (x >> 8) & 255);
      const lower = mix(words[below], words[below + right], (x >> 8) & 255);
      written[to + column] = mix(upper, lower, (y >> 8) & 255);
    }
  }
}
