/** Fits outlines to where FreeType's hinting puts them, as the builder has measured it. */

import type { Face, Outline } from "./face";

export type Box = [left: number, right: number, bottom: number, top: number];

/** In pixels, with y upwards from the baseline. */
export interface Fitted {
  advance: number;
  box: Box;
  outline: Outline;
}

type Knots = [from: number, to: number][];

const [MEASURES, PRECISION, LETTER_X] = [5, 0.25, 120];

export class HintedFace {
  private readonly sizes: number;
  private readonly glyphs: Uint16Array;
  private readonly steps: Int8Array;

  /** make_games/pygame/media/fonts.py describes the table, which may be empty. */
  constructor(
    readonly face: Face,
    table: Uint8Array,
  ) {
    const { buffer } = table.slice();
    const [sizes, count] = table.length ? new Uint16Array(buffer, 0, 2) : [0, 0];
    this.sizes = sizes;
    this.glyphs = count ? new Uint16Array(buffer, 4, count) : new Uint16Array();
    this.steps = new Int8Array(buffer).subarray(4 + 2 * count);
  }

  fit(glyph: number, size: number): Fitted {
    const scale = size / this.face.unitsPerEm;
    const outline = this.face.outline(glyph);
    const [left, right, bottom, top] = boxOf(outline).map((edge) => edge * scale);
    const [advance, ...box] = this.measured(glyph, size) ?? [
      ...[Math.round(this.face.advance(glyph) * scale), left, right],
      ...(top - bottom > 2 ? [bottom, top].map(Math.round) : [bottom, top]),
    ];
    // A font's own hints leave x alone, and the table's rounding must not thicken its stems.
    const keepsX = Math.abs(box[0] - left) < PRECISION && Math.abs(box[1] - right) < PRECISION;
    const across: Knots = [
      [left, keepsX ? left : box[0]],
      [right, keepsX ? right : box[1]],
    ];
    const isInside = ([from, to]: Knots[0]) =>
      from > bottom + size / 12 && from < top - size / 12 && to > box[2] && to < box[3];
    const up: Knots = [[bottom, box[2]], ...this.guides(size).filter(isInside), [top, box[3]]];
    const fitted = outline.map((polygon) =>
      polygon.map((value, index) => through(index % 2 ? up : across, value * scale)),
    );
    return { advance, box: box as Box, outline: fitted };
  }

  /** The baseline, and the top of the small letters. */
  private guides(size: number): Knots {
    const x = this.face.glyphOf(LETTER_X);
    const top = (boxOf(this.face.outline(x))[3] * size) / this.face.unitsPerEm;
    return [
      [0, 0],
      [top, this.measured(x, size)?.[4] ?? Math.round(top)],
    ];
  }

  private measured(glyph: number, size: number): number[] | null {
    const index = this.glyphs.indexOf(glyph);
    if (index < 0 || size > this.sizes || !Number.isInteger(size)) return null;
    return Array.from({ length: MEASURES }, (_, measure) => {
      const start = (index * MEASURES + measure) * this.sizes;
      return PRECISION * this.steps.subarray(start, start + size).reduce((a, b) => a + b, 0);
    });
  }
}

function through(knots: Knots, value: number): number {
  let next = 1;
  while (next < knots.length - 1 && value > knots[next][0]) next++;
  const [[a, toA], [b, toB]] = [knots[next - 1], knots[next]];
  return a === b ? toA : toA + ((value - a) * (toB - toA)) / (b - a);
}

export function boxOf(outline: Outline): Box {
  if (!outline.length) return [0, 0, 0, 0];
  const box: Box = [Infinity, -Infinity, Infinity, -Infinity];
  for (const polygon of outline) {
    for (const [index, value] of polygon.entries()) {
      const axis = 2 * (index % 2);
      box[axis] = Math.min(box[axis], value);
      box[axis + 1] = Math.max(box[axis + 1], value);
    }
  }
  return box;
}
