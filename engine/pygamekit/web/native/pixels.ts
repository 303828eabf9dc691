/** Single pixels, and whole surfaces in another format. */

import type { NativeModule } from "./binding";
import { convert } from "./blits/transfer";
import { boxOf, lengthOf, pixelOf } from "./objects";
import type { Pointer } from "./runtime";
import { type Rgba, rgba, type Surface, surfaceAt } from "./surface";

export const pixels: NativeModule = {
  pack: {
    takes: "iiiii",
    run: (handle: number, r: number, g: number, b: number, a: number) =>
      surfaceAt(handle).pack(rgba(r, g, b, a)),
  },
  unpack: {
    takes: "ii",
    run: (handle: number, pixel: number) => channels(surfaceAt(handle).unpack(pixel)),
  },
  get: {
    takes: "ioi",
    run(handle: number, position: Pointer, unpacks: number) {
      const surface = surfaceAt(handle);
      const at = pointOf(position);
      if (!at || at.x < 0 || at.y < 0 || at.x >= surface.width || at.y >= surface.height)
        return undefined;
      const pixel = surface.get(at.x, at.y);
      return unpacks ? channels(surface.unpack(pixel)) : pixel | 0;
    },
  },
  put: {
    takes: "ioo",
    run: (handle: number, position: Pointer, color: Pointer) =>
      put(surfaceAt(handle), position, color),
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

/** False if it refuses an argument's form. */
export function put(surface: Surface, position: Pointer, color: Pointer): boolean {
  const at = pointOf(position);
  const pixel = pixelOf(color, surface);
  if (!at || pixel === undefined) return false;
  if (surface.inClip(at.x, at.y)) surface.set(at.x, at.y, pixel);
  return true;
}

const pointOf = (object: Pointer) => (lengthOf(object) === 2 ? boxOf(object, true) : undefined);
const channels = (color: Rgba) => [
  color & 255,
  (color >> 8) & 255,
  (color >> 16) & 255,
  color >>> 24,
];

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
