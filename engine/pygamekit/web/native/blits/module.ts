/** Blits, fills and scrolls, within the target's clip. */

import type { NativeModule } from "../binding";
import { type Surface, surfaceAt } from "../surface";
import { PALETTE } from "./formats";
import { COPY, COPY_CLEAR, OF_RGBA, PREMULTIPLY } from "./mixes";
import { arithmeticMix, heedsKey, isSdls, mixFor } from "./rules";
import { type Box, convert, solid, sourceAt, transfer, withCopy } from "./transfer";

const [SCROLL_REPEAT, SCROLL_ERASE] = [1, 4];

export const blits: NativeModule = {
  blit: {
    takes: "iiiiiiiii",
    run(
      to: number,
      from: number,
      x: number,
      y: number,
      u: number,
      v: number,
      w: number,
      h: number,
      flags: number,
    ) {
      const box = blit(surfaceAt(to), surfaceAt(from), x, y, u, v, w, h, flags);
      return box && [box.x, box.y, box.width, box.height];
    },
  },
  fill: {
    takes: "iiiiiii",
    run(to: number, pixel: number, x: number, y: number, w: number, h: number, flags: number) {
      const box = fill(surfaceAt(to), pixel, x, y, w, h, flags);
      return box && [box.x, box.y, box.width, box.height];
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
  const [x, y] = [Math.max(left, target.left), Math.max(top, target.top)];
  const [width, height] = [Math.min(right, target.right) - x, Math.min(bottom, target.bottom) - y];
  return width > 0 && height > 0 ? { x, y, width, height } : { x, y, width: 0, height: 0 };
}

/** The source's (u, v) lands on (x, y). Gives nothing if the flags are unknown. */
function blit(
  target: Surface,
  source: Surface,
  x: number,
  y: number,
  u: number,
  v: number,
  w: number,
  h: number,
  flags: number,
): Box | undefined {
  const [dx, dy] = [x - u, y - v];
  const box = clipped(
    target,
    Math.max(x, dx),
    Math.max(y, dy),
    Math.min(x + w, dx + source.width),
    Math.min(y + h, dy + source.height),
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
  const [apart, row] = [Math.abs(distance), width * bytes];
  if (apart >= (height - 1) * pitch + row) return false;
  return apart % pitch < row || apart % pitch > pitch - row;
}

function fill(
  target: Surface,
  pixel: number,
  x: number,
  y: number,
  w: number,
  h: number,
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
