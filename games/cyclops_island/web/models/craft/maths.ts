/** Points, seeded chance and noise: every model comes out the same each time it is built. */

import { MathUtils, Vector3 } from "three";
import { ImprovedNoise } from "three/addons/math/ImprovedNoise.js";

export type Point = readonly [x: number, y: number, z: number];
/** 1 is a model's left, on +X, and -1 its right. */
export type Side = 1 | -1;
export const SIDES: readonly Side[] = [1, -1];
export const TURN = Math.PI * 2;
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
export const { clamp, lerp } = MathUtils;

export const vector = (point: Point) => new Vector3(...point);
export const mirror = ([x, y, z]: Point, side: Side): Point => [x * side, y, z];
export const mirrored = (path: readonly Point[], side: Side) =>
  path.map((point) => mirror(point, side));
export const plus = (a: Point, b: Point, times = 1): Point => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
export const between = (a: Point, b: Point, share: number): Point => plus(a, plus(b, a, -1), share);

/** The unit vector at a bearing from +Z toward +X, and an elevation above the ground. */
export const heading = (bearing: number, elevation = 0): Point => [
  Math.sin(bearing) * Math.cos(elevation),
  Math.sin(elevation),
  Math.cos(bearing) * Math.cos(elevation),
];

/** Eases from 0 at `from` to 1 at `to`, whichever is greater. */
export function ramp(value: number, from: number, to: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

export const bell = (value: number, centre: number, width: number) =>
  Math.exp(-(((value - centre) / width) ** 2));

/** A smooth curve through evenly spaced values, read from 0 to 1. */
export function profile(values: readonly number[], share: number): number {
  const last = values.length - 1;
  const index = clamp(Math.floor(share * last), 0, Math.max(0, last - 1));
  const t = share * last - index;
  const b = values[index];
  const c = values[Math.min(last, index + 1)];
  const a = index > 0 ? values[index - 1] : 2 * b - c;
  const d = index + 2 <= last ? values[index + 2] : 2 * c - b;
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/** `count` results of `make`, which is also told how far along it is, from 0 to 1. */
export function series<Item>(count: number, make: (share: number, index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index / Math.max(1, count - 1), index));
}

export type Chance = (low?: number, high?: number) => number;

export function seeded(seed: number): Chance {
  let state = Math.imul(seed, 0x9e3779b1);
  return (low = 0, high = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return lerp(low, high, state / 2 ** 32);
  };
}

const perlin = new ImprovedNoise();

/** Smooth noise of about ±0.6, with `scale` features to the unit. */
export function noise(at: { x: number; y: number; z: number }, scale: number): number {
  return perlin.noise(at.x * scale + 17.3, at.y * scale + 5.7, at.z * scale + 41.1);
}
