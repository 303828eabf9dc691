import type { Native, NativeModule, Result } from "../binding";
import { surfaceAt } from "../surface";
import { type Bits, bitsAt, countSet } from "./bits";
import { convolve, draw, erase, overlap, overlapArea, overlapMask } from "./pairs";
import { moveRegion, outline, regions } from "./regions";
import { fromSurface, fromThreshold, type Placing, paint } from "./surfaces";

const single = (run: (own: Bits) => unknown): Native => ({
  takes: "i",
  run: (own: number) => run(bitsAt(own)) as Result,
});

const pair = (run: (own: Bits, other: Bits, x: number, y: number) => unknown): Native => ({
  takes: "iiii",
  run: (own: number, other: number, x: number, y: number) =>
    run(bitsAt(own), bitsAt(other), x, y) as Result,
});

const pairInto = (run: typeof convolve): Native => ({
  takes: "iiiii",
  run: (result: number, own: number, other: number, x: number, y: number) =>
    run(bitsAt(result), bitsAt(own), bitsAt(other), x, y),
});

const optional = (handle: number) => (handle ? surfaceAt(handle) : undefined);

function count(own: Bits): number {
  let total = 0;
  for (let at = own.index(0, 0), end = own.index(own.width + 31, 0); at < end; at++)
    total += countSet(own.words[at]);
  return total;
}

/** Over the set bits, the sums of 1, x, y, xx, xy and yy. */
function moments(own: Bits): number[] {
  const sums = [0, 0, 0, 0, 0, 0];
  own.each((x, y) => {
    sums[0]++;
    sums[1] += x;
    sums[2] += y;
    sums[3] += x * x;
    sums[4] += x * y;
    sums[5] += y * y;
  });
  return sums;
}

function scale(result: Bits, own: Bits): void {
  if (!own.width || !own.height) return;
  result.choose((x, y) =>
    own.has(((x * own.width) / result.width) | 0, ((y * own.height) / result.height) | 0),
  );
}

export const mask: NativeModule = {
  count: single(count),
  fill: single((own) => own.write(() => -1)),
  clear: single((own) => own.write(() => 0)),
  invert: single((own) => own.write((x, y) => ~own.from(x, y))),
  moments: single(moments),
  outline: single(outline),
  regions: single(regions),
  move_region: pair(moveRegion),
  overlap: pair(overlap),
  overlap_area: pair(overlapArea),
  draw: pair(draw),
  erase: pair(erase),
  overlap_mask: pairInto(overlapMask),
  convolve: pairInto(convolve),
  scale: { takes: "ii", run: (result: number, own: number) => scale(bitsAt(result), bitsAt(own)) },
  from_surface: {
    takes: "iii",
    run: (own: number, surface: number, threshold: number) =>
      fromSurface(bitsAt(own), surfaceAt(surface), threshold),
  },
  from_threshold: {
    takes: "iiiiii",
    run: (...[own, surface, pixel, limit, other, byColor]: number[]) =>
      fromThreshold(bitsAt(own), surfaceAt(surface), pixel, limit, optional(other), byColor !== 0),
  },
  paint: {
    takes: "iiiifiiiiii",
    run: (...[target, own, wanted, image, pixel, ...placing]: number[]) =>
      paint(
        surfaceAt(target),
        bitsAt(own),
        wanted !== 0,
        optional(image),
        pixel,
        placing as Placing,
      ),
  },
};
