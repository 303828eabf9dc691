import type { Surface } from "../surface";

/** Left, top, width and height. */
export type Box = [number, number, number, number];

/** Writes one pixel value within a surface's clip, and notes where it has been. */
export class Pen {
  private left = 1 << 30;
  private top = 1 << 30;
  private right = -1;
  private bottom = -1;

  constructor(
    readonly surface: Surface,
    readonly pixel: number,
  ) {}

  get touched(): Box | undefined {
    const { left, top, right, bottom } = this;
    return right < 0 ? undefined : [left, top, right - left + 1, bottom - top + 1];
  }

  dot(x: number, y: number): void {
    if (!this.surface.inClip(x, y)) return;
    this.note(x, y, x, y);
    this.run(x, y, 1);
  }

  /** Both ends are drawn, and either may come first. */
  span(x1: number, x2: number, y: number): void {
    this.box(Math.min(x1, x2), y, Math.max(x1, x2), y);
  }

  /** All four edges are drawn. One that is inside out is empty. */
  box(x1: number, y1: number, x2: number, y2: number): void {
    const surface = this.surface;
    // First, as an end that is far outside may not fit in 32 bits.
    if (x2 < surface.left || x1 >= surface.right || y2 < surface.top || y1 >= surface.bottom)
      return;
    const left = Math.max(x1, surface.left) | 0;
    const right = Math.min(x2, surface.right - 1) | 0;
    const top = Math.max(y1, surface.top) | 0;
    const bottom = Math.min(y2, surface.bottom - 1) | 0;
    if (left > right || top > bottom) return;
    this.note(left, top, right, bottom);
    for (let y = top; y <= bottom; y++) this.run(left, y, right - left + 1);
  }

  /** Covers a share of a pixel. Alpha is mixed like any other channel. */
  shade(x: number, y: number, share: number): void {
    const surface = this.surface;
    if (!surface.inClip(x, y)) return;
    const [ink, ground] = [surface.unpack(this.pixel), surface.unpack(surface.get(x, y))];
    const [over, under] = [single(share), single(1 - single(share))];
    let mixed = 0;
    for (let shift = 0; shift < 32; shift += 8) {
      const kept = single(under * ((ground >>> shift) & 255));
      mixed |= (single(single(over * ((ink >>> shift) & 255)) + kept) & 255) << shift;
    }
    this.note(x, y, x, y);
    surface.set(x, y, surface.pack(mixed));
  }

  protected run(x: number, y: number, count: number): void {
    this.surface.setRun(x, y, count, this.pixel);
  }

  private note(left: number, top: number, right: number, bottom: number): void {
    if (left < this.left) this.left = left;
    if (top < this.top) this.top = top;
    if (right > this.right) this.right = right;
    if (bottom > this.bottom) this.bottom = bottom;
  }
}

/** pygame works in C floats, and their rounding shows in its pixels. */
export const single = Math.fround;

/** x, y, x, y and so on, from the bytes of an `array("d")`. */
export const pointsIn = (bytes: Uint8Array): Float64Array =>
  new Float64Array(bytes.buffer, bytes.byteOffset, bytes.length >> 3);

export type Segment = (x1: number, y1: number, x2: number, y2: number) => void;

export function eachSegment(points: ArrayLike<number>, closed: boolean, visit: Segment): void {
  const last = points.length - 2;
  for (let at = 0; at < last; at += 2) {
    visit(points[at], points[at + 1], points[at + 2], points[at + 3]);
  }
  if (closed && last > 2) visit(points[last], points[last + 1], points[0], points[1]);
}
