/** Blits, fills and scrolls, within the target's clip. */

import type { NativeModule } from "../binding";
import {
  type Box,
  boxOf,
  isNone,
  itemOf,
  lengthOf,
  pixelOf,
  rectFrom,
  surfaceOf,
} from "../objects";
import { type Pointer, wholeNumber } from "../runtime";
import { type Surface, surfaceAt } from "../surface";
import { PALETTE } from "./formats";
import { COPY, COPY_CLEAR, OF_RGBA, PREMULTIPLY } from "./mixes";
import { arithmeticMix, heedsKey, isSdls, mixFor } from "./rules";
import { convert, solid, sourceAt, transfer, withCopy } from "./transfer";

const [SCROLL_REPEAT, SCROLL_ERASE] = [1, 4];

export const blits: NativeModule = {
  blit: {
    takes: "ioooo",
    run(to: number, source: Pointer, dest: Pointer, area: Pointer, flags: Pointer) {
      const drawn = blitObjects(surfaceAt(to), source, dest, area, flags);
      return drawn && rectFrom(drawn);
    },
  },
  blit_item: {
    takes: "ioi",
    run(to: number, item: Pointer, reports: number) {
      const length = lengthOf(item);
      if (length < 2 || length > 4) return undefined;
      const [area, flags] = [length > 2 ? itemOf(item, 2) : 0, length > 3 ? itemOf(item, 3) : 0];
      const drawn = blitObjects(surfaceAt(to), itemOf(item, 0), itemOf(item, 1), area, flags);
      return drawn && (reports ? rectFrom(drawn) : true);
    },
  },
  fill: {
    takes: "iooi",
    run(to: number, color: Pointer, area: Pointer, flags: number) {
      const target = surfaceAt(to);
      const [pixel, box] = [pixelOf(color, target), isNone(area) ? wholeOf(target) : boxOf(area)];
      const drawn = box && pixel !== undefined ? fill(target, pixel, box, flags) : undefined;
      return drawn && rectFrom(drawn);
    },
  },
  scroll: {
    takes: "iiii",
    run: (handle: number, dx: number, dy: number, flag: number) =>
      scroll(surfaceAt(handle), dx, dy, flag),
  },
  premultiply: {
    takes: "i",
    run: (handle: number) => convert(surfaceAt(handle), surfaceAt(handle), PREMULTIPLY),
  },
  key_to_alpha: {
    takes: "ii",
    run(to: number, from: number) {
      convert(surfaceAt(to), surfaceAt(from), COPY_CLEAR);
      convert(surfaceAt(to), surfaceAt(from), COPY, true);
    },
  },
};

function clipped(
  target: Pick<Surface, "left" | "top" | "right" | "bottom">,
  left: number,
  top: number,
  right: number,
  bottom: number,
): Box {
  const x = Math.max(left, target.left);
  const y = Math.max(top, target.top);
  const width = Math.min(right, target.right) - x;
  const height = Math.min(bottom, target.bottom) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : { x, y, width: 0, height: 0 };
}

const wholeOf = ({ width, height }: Surface): Box => ({ x: 0, y: 0, width, height });

/** An argument that was left out is 0. Gives nothing if Python must look at them first. */
export function blitObjects(
  target: Surface,
  from: Pointer,
  dest: Pointer,
  area: Pointer,
  given: Pointer,
): Box | undefined {
  const source = surfaceOf(from);
  if (!source || source.locked || target.locked || source.isPartOf(target)) return undefined;
  const place = boxOf(dest, true);
  const part = !area || isNone(area) ? wholeOf(source) : boxOf(area);
  const flags = given ? wholeNumber(given) : 0;
  return place && part && flags !== undefined
    ? blit(target, source, place, part, flags)
    : undefined;
}

/** Gives nothing if the flags are unknown. */
function blit(
  target: Surface,
  source: Surface,
  { x, y }: Box,
  part: Box,
  flags: number,
): Box | undefined {
  const dx = x - part.x;
  const dy = y - part.y;
  const box = clipped(
    target,
    Math.max(x, dx),
    Math.max(y, dy),
    Math.min(x + part.width, dx + source.width),
    Math.min(y + part.height, dy + source.height),
  );
  if (!box.width) return isSdls(flags, target, source) ? { x, y, width: 0, height: 0 } : box;
  const from = sourceAt(source, box.x - dx, box.y - dy, source.keyed && heedsKey(flags));
  const to = target.offset(box.x, box.y);
  const overlaps = from.pitch === target.pitch && overlap(to - from.address, target, box);
  const mix = mixFor(flags, target, source, overlaps);
  if (!mix) return undefined;
  if (source.accelerated) source.markEncoded();
  if (overlaps) withCopy(from, box, (copy) => transfer(target.again(), box, copy, mix));
  else transfer(target, box, from, mix);
  return box;
}

/** Whether a box of this size meets the one that lies `distance` bytes from it. */
function overlap(distance: number, { pitch, bytes }: Surface, { width, height }: Box): boolean {
  const apart = Math.abs(distance);
  const row = width * bytes;
  if (apart >= (height - 1) * pitch + row) return false;
  return apart % pitch < row || apart % pitch > pitch - row;
}

function fill(
  target: Surface,
  pixel: number,
  { x, y, width: w, height: h }: Box,
  flags: number,
): Box | undefined {
  const mix = flags ? arithmeticMix(flags, OF_RGBA) : COPY;
  if (!mix) return undefined;
  const box = clipped(target, x, y, x + w, y + h);
  if (box.width) {
    transfer(target, box, flags ? solid(PALETTE, target.unpack(pixel)) : solid(target, pixel), mix);
  }
  // Without flags, what pygame reports takes no account of the clip.
  const whole = { left: 0, top: 0, right: target.width, bottom: target.height };
  const reported = flags ? box : clipped(whole, x, y, x + w, y + h);
  return reported.width ? reported : { x: 0, y: 0, width: 0, height: 0 };
}

function scroll(surface: Surface, dx: number, dy: number, flag: number): void {
  const whole = clipped(surface, 0, 0, surface.width, surface.height);
  const { x, y, width, height } = whole;
  if (!width) return;
  withCopy(sourceAt(surface, x, y, false), whole, (copy) => {
    const target = surface.again();
    const place = (left: number, top: number) => {
      const box = clipped(target, left, top, left + width, top + height);
      const skipped = (box.y - top) * copy.pitch + (box.x - left) * target.bytes;
      if (box.width) transfer(target, box, { ...copy, address: copy.address + skipped }, COPY);
    };
    if (flag === SCROLL_ERASE) transfer(target, whole, solid(target, 0), COPY);
    if (flag !== SCROLL_REPEAT) return place(x + dx, y + dy);
    for (const across of [-width, 0, width]) {
      for (const down of [-height, 0, height])
        place(x + (dx % width) + across, y + (dy % height) + down);
    }
  });
}
