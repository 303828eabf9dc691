/** Code that turns four pixels of any format into colours, and back. A colour is 0xAARRGGBB. */

import { shiftOf } from "../surface";
import type { Assembler, Vector } from "./assembler";

export interface Format {
  readonly layout: number;
  readonly bytes: number;
  readonly redMask: number;
  readonly greenMask: number;
  readonly blueMask: number;
  readonly alphaMask: number;
}

export const ALPHA = 0xff000000 | 0;
/** That of a palette's entries. Its number is one that no surface has. */
export const PALETTE: Format = {
  layout: 63,
  bytes: 4,
  redMask: 0xff,
  greenMask: 0xff00,
  blueMask: 0xff0000,
  alphaMask: ALPHA,
};

/** In the order of a colour's bytes. */
const masksOf = (f: Format): number[] => [f.blueMask, f.greenMask, f.redMask, f.alphaMask];
const isLikeColors = (f: Format): boolean => f.redMask === 0xff0000 && f.blueMask === 0xff;

/** Gives each pixel a lane of 32 bits. */
export function spread(v: Assembler, packed: Vector, { bytes }: Format): Vector {
  if (bytes === 4) return packed;
  return v.arrange(packed, (at) => ((at & 3) < bytes ? (at >> 2) * bytes + (at & 3) : -1));
}

export function gather(v: Assembler, pixels: Vector, { bytes }: Format): Vector {
  if (bytes === 4) return pixels;
  return v.arrange(pixels, (at) => Math.floor(at / bytes) * 4 + (at % bytes));
}

export function toColors(v: Assembler, pixels: Vector, format: Format): Vector {
  const masks = masksOf(format);
  let colors = pixels;
  if (format.bytes < 3) {
    const channels = masks.map((mask, byte) => v.left32(widen(v, pixels, mask), 8 * byte));
    colors = channels.reduce((all, channel) => v.or(all, channel));
  } else if (!isLikeColors(format)) {
    colors = v.arrange(pixels, (at) => (at & ~3) + (shiftOf(masks[at & 3] || 1) >> 3));
  }
  return format.alphaMask ? colors : v.or(colors, v.each32(ALPHA));
}

export function toPixels(v: Assembler, colors: Vector, format: Format): Vector {
  const masks = masksOf(format);
  if (format.bytes < 3) {
    const channels = masks.map((mask, byte) => {
      const highest = v.left32(colors, 24 - 8 * byte);
      return v.and(v.right32(highest, Math.clz32(mask)), v.each32(mask));
    });
    return channels.reduce((all, channel) => v.or(all, channel));
  }
  if (isLikeColors(format)) return format.alphaMask ? colors : v.and(colors, v.each32(~ALPHA));
  return v.arrange(colors, (at) => {
    const byte = masks.indexOf(255 << (8 * (at & 3)));
    return byte < 0 ? -1 : (at & ~3) + byte;
  });
}

/** From 0 to 255, rounded down. */
function widen(v: Assembler, pixels: Vector, mask: number): Vector {
  if (!mask) return v.each32(0);
  const most = mask >>> shiftOf(mask);
  const level = v.and(v.right32(pixels, shiftOf(mask)), v.each32(most));
  return v.right32(v.multiply32(level, v.each32(Math.ceil((255 << 16) / most))), 16);
}
