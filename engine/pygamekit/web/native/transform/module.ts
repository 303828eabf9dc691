/** Most take the surface to write and then the one to read. */

import type { Native, NativeModule } from "../binding";
import { type Surface, surfaceAt } from "../surface";
import { boxBlur, gaussianBlur, laplacian } from "./blurs";
import { grayscale, hsl, invert, solidOverlay } from "./colors";
import { average, channelSums, threshold } from "./measures";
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
  invert: filter("", invert),
  grayscale: filter("", grayscale),
  laplacian: filter("", laplacian),
  solid_overlay: filter("ii", solidOverlay),
  hsl: filter("fff", hsl),
  box_blur: filter("ii", boxBlur),
  gaussian_blur: filter("ii", gaussianBlur),
  channel_sums: {
    takes: "iiiiii",
    run: (...[source, weighted, ...edges]: number[]) =>
      channelSums(surfaceAt(source), edges, weighted !== 0),
  },
  average: {
    takes: "ibi",
    run(target: number, { buffer, byteOffset, length }: Uint8Array, byValue: number) {
      const sources = Array.from(new Uint32Array(buffer, byteOffset, length >> 2), surfaceAt);
      average(surfaceAt(target), sources, byValue !== 0);
    },
  },
  threshold: {
    takes: "iiiiiiii",
    run(...[source, sought, limit, searched, to, ink, from, inverse]: number[]) {
      const [other, target, copied] = [searched, to, from].map((handle) =>
        handle ? surfaceAt(handle) : undefined,
      );
      return threshold(surfaceAt(source), sought, limit, other, (x, y, within) => {
        if (within === (inverse !== 0)) target?.set(x, y, copied ? copied.get(x, y) : ink);
      });
    },
  },
};
