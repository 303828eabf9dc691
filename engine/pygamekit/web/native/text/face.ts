/** A font file, as HarfBuzz reads it: which glyphs a text has and where, and their outlines. */

import { type Bytes, Library } from "../library";

/** Closed polygons, each as x and y in turn. */
export type Outline = number[][];

/** In the font's units. `adjustment` is what kerning adds to the advance, or null for no advance. */
export type Shaped = [glyph: number, adjustment: number | null, x: number, y: number];

export interface Shaping {
  /** Kerning and ligatures. */
  joins: boolean;
  rightToLeft: boolean;
  /** Four letters, or none to go by the text. */
  script: string;
}

const [LEFT_TO_RIGHT, RIGHT_TO_LEFT, RECORD_WORDS, CURVE_STEPS] = [4, 5, 5, 12];
const encoder = new TextEncoder();

let harfBuzz: Library;
let buffer: number;
let tracer: number;
let traced: Outline = [];
let scratch: number;
let plainFeatures: number;

export function startHarfBuzz(code: Bytes): void {
  harfBuzz = new Library(code);
  const { c } = harfBuzz;
  [buffer, tracer, scratch] = [c.hb_buffer_create(), c.hb_draw_funcs_create(), c.malloc(4)];
  const turnedOff = ["kern", "liga", "clig"].flatMap((name) => [tag(name), 0, 0, -1]);
  plainFeatures = harfBuzz.put(new Uint8Array(Int32Array.from(turnedOff).buffer));
  const on = (name: string, count: number, draw: (...points: number[]) => void) => {
    const takes = `iii${"ff".repeat(count)}i`;
    const call = harfBuzz.callback(takes, (...values) => draw(...values.slice(3, -1)));
    c[`hb_draw_funcs_set_${name}_to_func`](tracer, call, 0, 0);
  };
  on("move", 1, (x, y) => traced.push([x, y]));
  on("line", 1, (x, y) => traced[traced.length - 1].push(x, y));
  on("quadratic", 2, curve);
  on("cubic", 3, curve);
}

function curve(...controls: number[]): void {
  const polygon = traced[traced.length - 1];
  const points = [...polygon.slice(-2), ...controls];
  for (let step = 1; step <= CURVE_STEPS; step++) {
    const at = [...points];
    for (let end = at.length - 2; end > 0; end -= 2) {
      for (let n = 0; n < end; n++) at[n] += ((at[n + 2] - at[n]) * step) / CURVE_STEPS;
    }
    polygon.push(at[0], at[1]);
  }
}

function tag(name: string): number {
  return [...name].reduce((word, letter) => (word << 8) | letter.charCodeAt(0), 0);
}

export class Face {
  readonly unitsPerEm: number;
  private readonly font: number;
  private readonly outlines = new Map<number, Outline>();
  /** By two glyphs' numbers, as the halves of a word. */
  private readonly kerning = new Map<number, number>();

  constructor(file: Bytes, index: number, pairs: Bytes) {
    const view = new DataView(pairs.buffer, pairs.byteOffset, pairs.length);
    for (let at = 0; at + 6 <= pairs.length; at += 6) {
      this.kerning.set(view.getInt32(at), view.getInt16(at + 4));
    }
    const { c } = harfBuzz;
    const face = c.hb_face_create(
      c.hb_blob_create(harfBuzz.put(file), file.length, 1, 0, 0),
      index,
    );
    this.unitsPerEm = c.hb_face_get_upem(face);
    this.font = c.hb_font_create(face);
  }

  /** 0 if the font lacks it. */
  glyphOf(character: number): number {
    const found = harfBuzz.c.hb_font_get_nominal_glyph(this.font, character, scratch);
    return found ? harfBuzz.words(scratch, 1)[0] : 0;
  }

  advance(glyph: number): number {
    return harfBuzz.c.hb_font_get_glyph_h_advance(this.font, glyph);
  }

  outline(glyph: number): Outline {
    const known = this.outlines.get(glyph);
    if (known) return known;
    traced = [];
    harfBuzz.c.hb_font_draw_glyph(this.font, glyph, tracer, 0);
    this.outlines.set(glyph, traced);
    return traced;
  }

  shape(text: string, { joins, rightToLeft, script }: Shaping): Shaped[] {
    const { c } = harfBuzz;
    const bytes = encoder.encode(text);
    const pointer = harfBuzz.put(bytes);
    c.hb_buffer_clear_contents(buffer);
    c.hb_buffer_add_utf8(buffer, pointer, bytes.length, 0, bytes.length);
    c.free(pointer);
    c.hb_buffer_set_direction(buffer, rightToLeft ? RIGHT_TO_LEFT : LEFT_TO_RIGHT);
    c.hb_buffer_set_script(buffer, tag(script));
    c.hb_buffer_guess_segment_properties(buffer);
    c.hb_shape(this.font, buffer, plainFeatures, joins ? 0 : 3);
    const words = c.hb_buffer_get_length(buffer) * RECORD_WORDS;
    const places = harfBuzz.words(c.hb_buffer_get_glyph_positions(buffer, 0), words).slice();
    const glyphs = harfBuzz.words(c.hb_buffer_get_glyph_infos(buffer, 0), words).slice();
    const shaped: Shaped[] = [];
    for (let at = 0; at < words; at += RECORD_WORDS) {
      const kern = joins ? this.kerning.get((glyphs[at] << 16) | glyphs[at + RECORD_WORDS]) : 0;
      const adjustment = places[at] ? places[at] + (kern ?? 0) - this.advance(glyphs[at]) : null;
      shaped.push([glyphs[at], adjustment, places[at + 2], places[at + 3]]);
    }
    return shaped;
  }
}
