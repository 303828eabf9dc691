/** Single pixels, and whole surfaces in another format. */

import type { NativeModule } from "./binding";
import { rgba, surfaceAt } from "./surface";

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
    run(targetHandle: number, sourceHandle: number) {
      const [target, source] = [surfaceAt(targetHandle), surfaceAt(sourceHandle)];
      for (let y = 0; y < source.height; y++) {
        for (let x = 0; x < source.width; x++) {
          target.set(x, y, target.pack(source.unpack(source.get(x, y))));
        }
      }
    },
  },
};
