/** Single pixels, and whole surfaces in another format. */

import type { NativeModule } from "./binding";
import { convert } from "./blits/transfer";
import { rgba, type Surface, surfaceAt } from "./surface";

export const pixels: NativeModule = {
  pack: {
    takes: "iiiii",
    run: (handle: number, r: number, g: number, b: number, a: number) =>
      surfaceAt(handle).pack(rgba(r, g, b, a)),
  },
  unpack: {
    takes: "ii",
    run(handle: number, pixel: number) {
      const color = surfaceAt(handle).unpack(pixel);
      return [color & 255, (color >> 8) & 255, (color >> 16) & 255, color >>> 24];
    },
  },
  get: {
    takes: "iii",
    run(handle: number, x: number, y: number) {
      const surface = surfaceAt(handle);
      const inside = x >= 0 && y >= 0 && x < surface.width && y < surface.height;
      return inside ? surface.get(x, y) : -1;
    },
  },
  put: {
    takes: "iiii",
    run(handle: number, x: number, y: number, pixel: number) {
      const surface = surfaceAt(handle);
      if (surface.inClip(x, y)) surface.set(x, y, pixel);
    },
  },
  convert: {
    takes: "ii",
    run: (target: number, source: number) => convert(surfaceAt(target), surfaceAt(source)),
  },
  bounds: {
    takes: "ii",
    run: (handle: number, least: number) => bounds(surfaceAt(handle), least),
  },
};

/** The smallest box around the pixels that are not the colour key, or have the `least` alpha. */
function bounds(surface: Surface, least: number): number[] {
  const key = surface.keyed ? surface.unpack(surface.key) << 8 : undefined;
  const shows = (x: number, y: number): boolean => {
    const color = surface.unpack(surface.get(x, y));
    return key === undefined ? color >>> 24 >= least : color << 8 !== key;
  };
  let [left, top, right, bottom] = [surface.width, surface.height, 0, 0];
  for (let y = 0; y < surface.height; y++) {
    let [first, last] = [0, surface.width];
    while (first < last && !shows(first, y)) first++;
    if (first === last) continue;
    while (last > right && !shows(last - 1, y)) last--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), last, y + 1];
  }
  return bottom ? [left, top, right - left, bottom - top] : [0, 0, 0, 0];
}
