/** How a colour is laid over another. Each rounds just as its counterpart in pygame-ce or SDL. */

import type { Assembler, Vector } from "./assembler";
import { ALPHA, type Format } from "./formats";

export interface Operands {
  v: Assembler;
  /** Four colours each. */
  over: Vector;
  under: Vector;
  /** The source's own alpha, in lanes of 16 bits. */
  opacity: Vector;
  target: Format;
}
export interface Mix {
  readonly number: number;
  write(operands: Operands): Vector;
}
type Join = (v: Assembler, over: Vector, under: Vector) => Vector;

let count = 0;
const mix = (write: Mix["write"]): Mix => ({ number: count++, write });

/** The same mix, with every result opaque. */
export const opaque = (plain: Mix): Mix => ({
  number: ~plain.number,
  write: (operands) => operands.v.or(plain.write(operands), operands.v.each32(ALPHA)),
});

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

/** The busiest of all, so it does without `byChannel`'s last two shifts. */
function ontoOpaque({ v, over, under }: Operands, alpha: Vector): Vector {
  const [low, high] = [v.each16(0xff), v.each16(0xff00)];
  const [share, rest] = [v.add16(alpha, v.each16(1)), v.subtract16(v.each16(256), alpha)];
  const sum = (a: Vector, b: Vector) => v.add16(v.multiply16(a, share), v.multiply16(b, rest));
  const even = v.right16(sum(v.and(over, low), v.and(under, low)), 8);
  return v.or(even, v.and(sum(v.right16(over, 8), v.right16(under, 8)), high));
}

/** Over what is wholly clear, a colour stays as it is. */
function ontoClear(operands: Operands, alpha: Vector): Vector {
  const { v, over, under } = operands;
  const before = alphaOf(v, under);
  const colors = v.select(over, ontoOpaque(operands, alpha), v.isEqual32(before, v.each32(0)));
  return withAlpha(v, colors, together(v, alpha, before));
}

/** pygame's loop for unlike formats sets alpha's last bit where the lowest channel falls. */
function ontoUnlike(operands: Operands, alpha: Vector): Vector {
  const { v, under, target } = operands;
  const colors = ontoClear(operands, alpha);
  if (target.bytes < 4) return colors;
  const falls = v.isLess8(colors, under);
  const seen = v.select(v.each32(0), falls, v.isEqual32(alphaOf(v, under), v.each32(0)));
  return v.or(colors, v.and(v.left32(seen, target.blueMask === 255 ? 24 : 8), v.each32(1 << 24)));
}

const ownAlpha = ({ v, over }: Operands): Vector => alphaOf(v, over);
const fadedAlpha = ({ v, over, opacity }: Operands): Vector => scaled(v, alphaOf(v, over), opacity);

export const COPY = mix(({ over }) => over);
export const COPY_RGB = mix(({ v, over, under }) => v.select(under, over, v.each32(ALPHA)));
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
export const ONTO_UNLIKE = mix((o) => ontoUnlike(o, fadedAlpha(o)));
export const PREMULTIPLIED = mix(({ v, over, under }) => {
  const alpha = alphaOf(v, over);
  const hidden = (b: Vector) => v.right16(v.add16(v.multiply16(b, alpha), alpha), 8);
  const rest = byChannel(v, under, under, (b) => v.subtract16(b, hidden(b)));
  return v.addCapped8(over, rest);
});

const roughly = ({ v, over, under }: Operands, alpha: Vector): Vector =>
  byChannel(v, over, under, (a, b) => v.right16(towards(v, a, b, alpha), 8));

/** SDL's, between like formats: it divides by 256. */
export const SDL_QUICK = mix((o) => o.v.or(roughly(o, o.opacity), o.v.each32(ALPHA)));
/** SDL's, between other formats: it rounds the change towards zero. */
export const SDL_EXACT = mix((o) => {
  const { v, over, under } = o;
  const alpha = fadedAlpha(o);
  const [up, down] = [v.subtractCapped8(over, under), v.subtractCapped8(under, over)];
  const part = (change: Vector) => byChannel(v, change, change, (a) => scaled(v, a, alpha));
  const colors = v.subtractCapped8(v.addCapped8(under, part(up)), part(down));
  return withAlpha(v, colors, together(v, alpha, alphaOf(v, under)));
});
/** SDL's, where it has nothing better: it rounds each side by itself. */
export const SDL_GENERAL = mix((o) => {
  const { v, over, under } = o;
  const alpha = fadedAlpha(o);
  const rest = v.subtract16(v.each16(255), alpha);
  const join = (a: Vector, b: Vector) => v.add16(scaled(v, a, alpha), scaled(v, b, rest));
  return byChannel(v, v.or(over, v.each32(ALPHA)), under, join);
});
/** SDL's, for an alpha in each pixel: between like formats, swapped ones, and with RLEACCEL. */
export const SDL_PIXELS = mix((o) => {
  const { v, over, under } = o;
  const part = (value: Vector, share: Vector) => v.right16(v.multiply16(value, share), 8);
  const join = (a: Vector, b: Vector) => v.add16(part(a, ownAlpha(o)), part(b, remainder(o)));
  return unlessExtreme(o, covering(o, byChannel(v, over, under, join)));
});
export const SDL_SWAPPED = mix((o) => unlessExtreme(o, covering(o, roughly(o, ownAlpha(o)))));
export const SDL_ENCODED = mix((o) =>
  unlessExtreme(o, o.v.or(roughly(o, ownAlpha(o)), o.v.each32(ALPHA))),
);

const remainder = (o: Operands): Vector => o.v.subtract16(o.v.each16(255), ownAlpha(o));

function covering(operands: Operands, colors: Vector): Vector {
  const { v, under } = operands;
  const left = v.right16(v.multiply16(alphaOf(v, under), remainder(operands)), 8);
  return withAlpha(v, colors, v.add16(ownAlpha(operands), left));
}

function unlessExtreme({ v, over, under }: Operands, mixed: Vector): Vector {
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
