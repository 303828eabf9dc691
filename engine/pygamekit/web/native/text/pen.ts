/** A face in one size and style: lays out a line, and draws it from glyphs that it keeps. */

import type { Shaping } from "./face";
import type { Box, HintedFace } from "./hints";
import { type Bitmap, embolden, harden, rasterise, stroke } from "./raster";

export interface Style extends Shaping {
  size: number;
  /** Pixels that each glyph gains in width. */
  bold: number;
  slant: number;
  outline: number;
}

/** In whole pixels from the line's origin, with y upwards. The box is that of the upright ink. */
export interface Line {
  extent: [...Box, advance: number];
  places: [glyph: Glyph, x: number, y: number][];
}

interface Glyph {
  number: number;
  advance: number;
  box: Box;
  /** Smooth, and hard. */
  bitmaps: Bitmap[];
}

/** One byte of each pixel of an image. */
export interface Plane {
  bytes: Uint8Array;
  width: number;
  height: number;
  pitch: number;
  step: number;
}

const KEPT = { lines: 200, bytes: 2 ** 24 };
/** Pens that hold bitmaps. They all let go at once, as when a title grows through many sizes. */
const holders = new Set<Pen>();
let heldBytes = 0;

export class Pen {
  private readonly glyphs = new Map<number, Glyph>();
  private readonly lines = new Map<string, Line>();

  constructor(
    readonly hinted: HintedFace,
    private readonly style: Style,
  ) {}

  glyph(number: number): Glyph {
    let glyph = this.glyphs.get(number);
    if (!glyph) {
      const { size, bold } = this.style;
      const { advance, box } = this.hinted.fit(number, size);
      const [left, bottom] = [box[0], box[2]].map(Math.floor);
      const [right, top] = [box[1] + bold, box[3]].map(Math.ceil);
      glyph = { number, advance: advance + bold, box: [left, right, bottom, top], bitmaps: [] };
      this.glyphs.set(number, glyph);
    }
    return glyph;
  }

  line(text: string): Line {
    let line = this.lines.get(text);
    if (!line) {
      if (this.lines.size >= KEPT.lines) this.lines.clear();
      line = this.layOut(text);
      this.lines.set(text, line);
    }
    return line;
  }

  /** `x` and `y` are the origin's place in the plane. Hard ink is written as 1. */
  draw(text: string, plane: Plane, x: number, y: number, hard: number): void {
    for (const [glyph, across, up] of this.line(text).places) {
      glyph.bitmaps[hard] ??= this.bitmap(glyph.number, hard);
      const bitmap = glyph.bitmaps[hard];
      stamp(bitmap, plane, x + across + bitmap.left, y - up - bitmap.top, hard ? 1 : 255);
    }
  }

  private layOut(text: string): Line {
    const { face } = this.hinted;
    const scale = this.style.size / face.unitsPerEm;
    // FreeType counts in 64ths of a pixel.
    const scaled = (units: number) => Math.round(64 * scale * units) / 64;
    const places: Line["places"] = [];
    let [left, right, bottom, top, pen] = [Infinity, -Infinity, Infinity, -Infinity, 0];
    for (const [number, adjustment, dx, dy] of face.shape(text, this.style)) {
      const glyph = this.glyph(number);
      const [x, y] = [Math.floor(pen + scaled(dx)), Math.floor(scaled(dy))];
      places.push([glyph, x, y]);
      left = Math.min(left, x + glyph.box[0]);
      right = Math.max(right, x + glyph.box[1]);
      bottom = Math.min(bottom, y + glyph.box[2]);
      top = Math.max(top, y + glyph.box[3]);
      if (adjustment !== null) pen += glyph.advance + scaled(adjustment);
    }
    const box: Box = places.length ? [left, right, bottom, top] : [0, 0, 0, 0];
    return { extent: [...box, Math.floor(pen)], places };
  }

  private bitmap(number: number, hard: number): Bitmap {
    const { size, bold, slant, outline } = this.style;
    const polygons = this.hinted.fit(number, size).outline;
    for (const polygon of polygons) {
      for (let at = 0; at < polygon.length; at += 2) polygon[at] += slant * polygon[at + 1];
    }
    const bitmap = rasterise(polygons, 1 + Math.ceil(bold) + outline);
    if (outline) stroke(bitmap, outline);
    if (hard) harden(bitmap);
    embolden(bitmap, hard ? Math.round(bold) : bold);
    this.hold(bitmap.cover.length);
    return bitmap;
  }

  private hold(bytes: number): void {
    heldBytes += bytes;
    if (heldBytes > KEPT.bytes) {
      for (const pen of holders) for (const kept of [pen.glyphs, pen.lines]) kept.clear();
      holders.clear();
      heldBytes = 0;
    }
    holders.add(this);
  }
}

function stamp(bitmap: Bitmap, plane: Plane, left: number, top: number, most: number): void {
  const [{ width, cover }, { bytes, pitch, step }] = [bitmap, plane];
  const [first, last] = [Math.max(0, -left), Math.min(width, plane.width - left)];
  for (let y = Math.max(0, -top); y < Math.min(bitmap.height, plane.height - top); y++) {
    let to = (top + y) * pitch + (left + first) * step;
    for (let from = y * width + first; from < y * width + last; from++, to += step) {
      if (cover[from]) bytes[to] = Math.min(most, bytes[to] + cover[from]);
    }
  }
}
