/** Blits, fills and scrolls, within the target's clip. */

import type { NativeModule } from "../binding";
import { type Surface, surfaceAt } from "../surface";
import { PALETTE } from "./formats";
import { COPY, COPY_CLEAR, PREMULTIPLY } from "./mixes";
import { arithmeticMix, BLEND_ALPHA_SDL2, flaggedMix, plainMix } from "./rules";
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

function clipped(target: Surface, left: number, top: number, right: number, bottom: number): Box {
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
  if (!box.width) return box;
  const plain = flags === 0 || flags === BLEND_ALPHA_SDL2;
  const from = sourceAt(source, box.x - dx, box.y - dy, plain && source.keyed);
  const to = target.offset(box.x, box.y);
  const overlaps =
    to < from.address + box.height * source.pitch && from.address < to + box.height * target.pitch;
  const mix = plain ? plainMix(flags, target, source, overlaps) : flaggedMix(flags, target, source);
  if (!mix) return undefined;
  if (overlaps) withCopy(from, box, (copy) => transfer(target.again(), box, copy, mix));
  else transfer(target, box, from, mix);
  return box;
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
  const box = clipped(target, x, y, x + w, y + h);
  const mix = flags ? arithmeticMix(flags, target, true) : COPY;
  if (!mix) return undefined;
  if (box.width) {
    transfer(target, box, flags ? solid(PALETTE, target.unpack(pixel)) : solid(target, pixel), mix);
  }
  return box;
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
