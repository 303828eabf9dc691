/** How a colour is laid over another. Each rounds just as its counterpart in pygame-ce or SDL. */

import type { Assembler, Vector } from "./assembler";
import { ALPHA } from "./formats";

export interface Operands {
  v: Assembler;
  /** Four colours each. */
  over: Vector;
  under: Vector;
  /** The source's own alpha, in lanes of 16 bits. */
  opacity: Vector;
}
export interface Mix {
  readonly number: number;
  write(operands: Operands): Vector;
}
type Join = (v: Assembler, over: Vector, under: Vector) => Vector;

let count = 0;
const mix = (write: Mix["write"]): Mix => ({ number: count++, write });

/** Joins channels in lanes of 16 bits, which leaves room for a product. */
function byChannel(
  v: Assembler,
  a: Vector,
  b: Vector,
  join: (a: Vector, b: Vector) => Vector,
): Vector {
  const low = v.each16(255);
  const even = join(v.and(a, low), v.and(b, low));
  return v.or(even, v.left16(join(v.right16(a, 8), v.right16(b, 8)), 8));
}

/** In both 16-bit lanes of each colour. */
const alphaOf = (v: Assembler, colors: Vector): Vector =>
  v.arrange(colors, (at) => (at & 1 ? -1 : at | 3));
const withAlpha = (v: Assembler, colors: Vector, alpha: Vector): Vector =>
  v.or(v.and(colors, v.each32(~ALPHA)), v.left32(alpha, 24));
const by255 = (v: Assembler, value: Vector): Vector =>
  v.right16(v.add16(v.add16(value, v.each16(1)), v.right16(value, 8)), 8);
const scaled = (v: Assembler, value: Vector, alpha: Vector): Vector =>
  by255(v, v.multiply16(value, alpha));
/** 256 times `under`, moved towards `over` by `alpha`. */
const towards = (v: Assembler, over: Vector, under: Vector, alpha: Vector): Vector =>
  v.add16(v.multiply16(v.subtract16(over, under), alpha), v.left16(under, 8));
const together = (v: Assembler, a: Vector, b: Vector): Vector =>
  v.subtract16(v.add16(a, b), scaled(v, a, b));

function ontoOpaque({ v, over, under }: Operands, alpha: Vector): Vector {
  return byChannel(v, over, under, (a, b) => v.right16(v.add16(towards(v, a, b, alpha), a), 8));
}

/** Over what is wholly clear, a colour stays as it is. */
function ontoClear(operands: Operands, alpha: Vector): Vector {
  const { v, over, under } = operands;
  const before = alphaOf(v, under);
  const colors = v.select(over, ontoOpaque(operands, alpha), v.isEqual32(before, v.each32(0)));
  return withAlpha(v, colors, together(v, alpha, before));
}

const ownAlpha = ({ v, over }: Operands): Vector => alphaOf(v, over);
const fadedAlpha = ({ v, over, opacity }: Operands): Vector => scaled(v, alphaOf(v, over), opacity);

export const COPY = mix(({ over }) => over);
/** Copies the colour, with the source's own alpha for an alpha. */
export const COPY_FADED = mix((o) => withAlpha(o.v, o.over, fadedAlpha(o)));
export const COPY_OPAQUE = mix(({ v, over }) => v.or(over, v.each32(ALPHA)));
export const COPY_CLEAR = mix(({ v, over }) => v.and(over, v.each32(~ALPHA)));
export const PREMULTIPLY = mix(({ v, over }) => {
  const alpha = alphaOf(v, over);
  const scale = (a: Vector) => v.right16(v.add16(v.multiply16(a, alpha), alpha), 8);
  return withAlpha(v, byChannel(v, over, over, scale), alpha);
});

/** pygame's own blending. */
export const ONTO_OPAQUE = mix((o) => ontoOpaque(o, ownAlpha(o)));
export const ONTO_CLEAR = mix((o) => ontoClear(o, ownAlpha(o)));
export const FADED_ONTO_OPAQUE = mix((o) => ontoOpaque(o, fadedAlpha(o)));
export const FADED_ONTO_CLEAR = mix((o) => ontoClear(o, fadedAlpha(o)));
export const PREMULTIPLIED = mix(({ v, over, under }) => {
  const alpha = alphaOf(v, over);
  const hidden = (b: Vector) => v.right16(v.add16(v.multiply16(b, alpha), alpha), 8);
  const rest = byChannel(v, under, under, (b) => v.subtract16(b, hidden(b)));
  return v.addCapped8(over, rest);
});

/** SDL's, between like formats: it divides by 256. */
export const SDL_QUICK = mix((o) => {
  const { v, over, under } = o;
  const alpha = o.opacity;
  const colors = byChannel(v, over, under, (a, b) => v.right16(towards(v, a, b, alpha), 8));
  return v.or(colors, v.each32(ALPHA));
});
/** SDL's, between other formats. */
export const SDL_EXACT = mix((o) => {
  const { v, over, under } = o;
  const alpha = fadedAlpha(o);
  const join = (a: Vector, b: Vector) => by255(v, v.subtract16(towards(v, a, b, alpha), b));
  return byChannel(v, v.or(over, v.each32(ALPHA)), under, join);
});
/** SDL's, where it has nothing better: it rounds each side by itself. */
export const SDL_GENERAL = mix((o) => {
  const { v, over, under } = o;
  const alpha = fadedAlpha(o);
  const rest = v.subtract16(v.each16(255), alpha);
  const join = (a: Vector, b: Vector) => v.add16(scaled(v, a, alpha), scaled(v, b, rest));
  return byChannel(v, v.or(over, v.each32(ALPHA)), under, join);
});
/** SDL's, for an alpha in each pixel between like formats. */
export const SDL_PIXELS = mix(({ v, over, under }) => {
  const alpha = alphaOf(v, over);
  const rest = v.subtract16(v.each16(255), alpha);
  const part = (value: Vector, share: Vector) => v.right16(v.multiply16(value, share), 8);
  const colors = byChannel(v, over, under, (a, b) => v.add16(part(a, alpha), part(b, rest)));
  const cover = v.add16(part(alpha, v.each16(255)), part(alphaOf(v, under), rest));
  return unlessExtreme(v, over, under, withAlpha(v, colors, cover));
});
/** SDL's, for an alpha in each pixel and RLEACCEL. */
export const SDL_ENCODED = mix(({ v, over, under }) => {
  const alpha = alphaOf(v, over);
  const colors = byChannel(v, over, under, (a, b) => v.right16(towards(v, a, b, alpha), 8));
  return unlessExtreme(v, over, under, v.or(colors, v.each32(ALPHA)));
});

function unlessExtreme(v: Assembler, over: Vector, under: Vector, mixed: Vector): Vector {
  const is = (alpha: number) => v.isEqual32(alphaOf(v, over), v.each16(alpha));
  return v.select(under, v.select(over, mixed, is(255)), is(0));
}

const JOINS: Join[] = [
  (v, over, under) => v.addCapped8(under, over),
  (v, over, under) => v.subtractCapped8(under, over),
  (v, over, under) =>
    byChannel(v, over, under, (a, b) => v.right16(v.add16(v.multiply16(a, b), v.each16(255)), 8)),
  (v, over, under) => v.least8(under, over),
  (v, over, under) => v.most8(under, over),
];
/** Add, subtract, multiply, least and most: of the colour alone, and with its alpha. */
export const OF_RGB = JOINS.map((join) =>
  mix(({ v, over, under }) => v.select(under, join(v, over, under), v.each32(ALPHA))),
);
export const OF_RGBA = JOINS.map((join) => mix(({ v, over, under }) => join(v, over, under)));
/** With a source whose alpha does not count. */
export const OF_OPAQUE_RGBA = JOINS.map((join) =>
  mix(({ v, over, under }) => join(v, v.or(over, v.each32(ALPHA)), under)),
);
