/** Averages and thresholds. */

import { rgba, type Surface } from "../surface";

/** Over a part of a surface, the sums of each channel. With `weighted`, colours count by their alpha. */
export function channelSums(
  source: Surface,
  [left, top, right, bottom]: number[],
  weighted: boolean,
): number[] {
  let [r, g, b, a] = [0, 0, 0, 0];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const color = source.unpack(source.get(x, y));
      const weight = weighted ? color >>> 24 : 1;
      r += (color & 255) * weight;
      g += ((color >> 8) & 255) * weight;
      b += ((color >> 16) & 255) * weight;
      a += color >>> 24;
    }
  }
  return [r, g, b, a];
}

/** With `byValue`, it averages pixel values, as those of a grey palette. The result is opaque. */
export function average(target: Surface, sources: Surface[], byValue: boolean): void {
  const mean = (sum: number) => Math.round(sum / sources.length);
  for (let y = 0; y < target.height; y++) {
    for (let x = 0; x < target.width; x++) {
      let [r, g, b] = [0, 0, 0];
      for (const source of sources) {
        const color = byValue ? source.get(x, y) : source.unpack(source.get(x, y));
        r += color & 255;
        g += (color >> 8) & 255;
        b += (color >> 16) & 255;
      }
      target.set(x, y, byValue ? mean(r) : target.pack(rgba(mean(r), mean(g), mean(b), 255)));
    }
  }
}

/** `sought` and `limit` are values of the source's. With `other`, its pixels stand for `sought`. */
export function threshold(
  source: Surface,
  sought: number,
  limit: number,
  other: Surface | undefined,
  visit: (x: number, y: number, within: boolean) => void,
): number {
  const [color, limits] = [source.unpack(sought), source.unpack(limit)];
  let count = 0;
  for (let y = 0; y < source.height; y++) {
    for (let x = 0; x < source.width; x++) {
      const own = source.unpack(source.get(x, y));
      const wanted = other ? other.unpack(other.get(x, y)) : color;
      let within = true;
      for (let shift = 0; shift < 24; shift += 8) {
        within &&=
          Math.abs(((own >> shift) & 255) - ((wanted >> shift) & 255)) <= ((limits >> shift) & 255);
      }
      if (within) count++;
      visit(x, y, within);
    }
  }
  return count;
}
