/** From surfaces to masks of the same size, and back. */

import type { Rgba, Surface } from "../surface";
import type { Bits } from "./bits";

/** Sets what is not the colour key, or with no key what has more alpha than `threshold`. */
export function fromSurface(mask: Bits, surface: Surface, threshold: number): void {
  const { keyed, key, words } = surface;
  if (!surface.aligned || !(keyed || surface.alphaMask === 0xff << 24)) {
    mask.choose((x, y) =>
      keyed ? surface.get(x, y) !== key : surface.unpack(surface.get(x, y)) >>> 24 > threshold,
    );
    return;
  }
  mask.write((x, y, count) => {
    const at = surface.offset(x, y) >>> 2;
    let word = 0;
    if (keyed) for (let bit = 0; bit < count; bit++) word |= +(words[at + bit] !== key) << bit;
    else for (let bit = 0; bit < count; bit++) word |= +(words[at + bit] >>> 24 > threshold) << bit;
    return word;
  });
}

function nearer(a: Rgba, b: Rgba, limits: Rgba): boolean {
  for (let shift = 0; shift < 24; shift += 8) {
    const apart = Math.abs(((a >> shift) & 255) - ((b >> shift) & 255));
    if (apart >= ((limits >> shift) & 255)) return false;
  }
  return true;
}

/** `pixel` and `limit` are values of the surface's. With `other`, its pixels stand for `pixel`. */
export function fromThreshold(
  mask: Bits,
  surface: Surface,
  pixel: number,
  limit: number,
  other: Surface | undefined,
  byColor: boolean,
): void {
  const [color, limits] = [surface.unpack(pixel), surface.unpack(limit)];
  const byIndex = !byColor && surface.bytes === 1 && other?.bytes === 1;
  mask.choose((x, y) => {
    const own = surface.get(x, y);
    if (!other) return nearer(surface.unpack(own), color, limits);
    if (x >= other.width || y >= other.height) return false;
    if (byIndex) return Math.abs(own - other.get(x, y)) < (limits & 255);
    return nearer(surface.unpack(own), other.unpack(other.get(x, y)), limits);
  });
}

/** A part of a mask, and how far it is moved. */
export type Placing = [
  left: number,
  top: number,
  right: number,
  bottom: number,
  dx: number,
  dy: number,
];

/** Where the mask's bit is `wanted`, writes the pixel of `image`, or past its edge `pixel` unless that is -1. */
export function paint(
  target: Surface,
  mask: Bits,
  wanted: boolean,
  image: Surface | undefined,
  pixel: number,
  [left, top, right, bottom, dx, dy]: Placing,
): void {
  for (let y = Math.max(top, -dy); y < Math.min(bottom, target.height - dy); y++) {
    for (let x = Math.max(left, -dx), end = Math.min(right, target.width - dx); x < end; x++) {
      if (mask.has(x, y) !== wanted) continue;

      if (image && x < image.width && y < image.height) target.set(x + dx, y + dy, image.get(x, y));
      else if (pixel >= 0) target.set(x + dx, y + dy, pixel);
    }
  }
}
