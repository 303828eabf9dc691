/** Filters that change each pixel's colour by itself. */

import { type Rgba, rgba, type Surface } from "../surface";

const single = Math.fround;

function recolor(
  target: Surface,
  source: Surface,
  change: (r: number, g: number, b: number, a: number) => Rgba,
): void {
  for (let y = 0; y < source.height; y++) {
    for (let x = 0; x < source.width; x++) {
      const color = source.unpack(source.get(x, y));
      target.set(
        x,
        y,
        target.pack(change(color & 255, (color >> 8) & 255, (color >> 16) & 255, color >>> 24)),
      );
    }
  }
}

export function invert(target: Surface, source: Surface): void {
  recolor(target, source, (r, g, b, a) => rgba(255 - r, 255 - g, 255 - b, a));
}

export function grayscale(target: Surface, source: Surface): void {
  recolor(target, source, (r, g, b, a) => {
    const gray = ((76 * r + 255) >> 8) + ((150 * g + 255) >> 8) + ((29 * b + 255) >> 8);
    return rgba(gray, gray, gray, a);
  });
}

/** Paints over every pixel that has alpha above 0. `pixel` is a value of the source's. */
export function solidOverlay(
  target: Surface,
  source: Surface,
  pixel: number,
  keepAlpha: number,
): void {
  if (!source.alphaMask) return;
  const ink = source.unpack(pixel);
  for (let y = 0; y < source.height; y++) {
    for (let x = 0; x < source.width; x++) {
      const alpha = source.unpack(source.get(x, y)) >>> 24;
      if (alpha) target.set(x, y, target.pack(keepAlpha ? (ink & 0xffffff) | (alpha << 24) : ink));
    }
  }
}

const unit = (value: number): number => Math.min(Math.max(value, 0), 1);

/** `turn` is a share of the colour wheel. The other two are from -1 to 1. */
export function hsl(
  target: Surface,
  source: Surface,
  turn: number,
  saturate: number,
  lighten: number,
): void {
  recolor(target, source, (r, g, b, a) => {
    const most = Math.max(r, g, b);
    const least = Math.min(r, g, b);
    const range = most - least;
    const sixths =
      most === r ? (g - b) / range : most === g ? 2 + (b - r) / range : 4 + (r - g) / range;
    const twelfths = 2 * (sixths || 0) + 12 * turn + 24;
    const saturation = unit((range / (255 - Math.abs(most + least - 255)) || 0) * (1 + saturate));
    const old = (most + least) / 510;
    const lightness = old + lighten * (lighten < 0 ? old : 1 - old);
    const reach = saturation * Math.min(lightness, 1 - lightness);
    const channel = (offset: number) => {
      const place = (twelfths + offset) % 12;
      return single(255 * (lightness - reach * Math.max(Math.min(place - 3, 9 - place, 1), -1)));
    };
    return rgba(channel(0), channel(8), channel(4), a);
  });
}
