/** Most take the surface to write and then the one to read. */

import type { Native, NativeModule } from "../binding";
import { type Surface, surfaceAt } from "../surface";
import { chop, flip, rotate, scale, scale2x, turn } from "./rigid";
import { rotozoom, smoothscale, zoom } from "./smooth";

/** It is not called if either surface is empty. */
function filter(
  takes: string,
  apply: (target: Surface, source: Surface, ...values: number[]) => void,
): Native {
  return {
    takes: `ii${takes}`,
    run(to: number, from: number, ...values: number[]) {
      const target = surfaceAt(to);
      const source = surfaceAt(from);
      if (target.width && target.height && source.width && source.height)
        apply(target, source, ...values);
    },
  };
}

export const transform: NativeModule = {
  chop: filter("ii", chop),
  flip: filter("ii", flip),
  rotate: filter("ff", rotate),
  rotozoom: filter("ii", rotozoom),
  scale: filter("", scale),
  scale2x: filter("", scale2x),
  smoothscale: filter("", smoothscale),
  turn: filter("i", turn),
  zoom: filter("", zoom),
};
