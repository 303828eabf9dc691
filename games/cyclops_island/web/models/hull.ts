/** The lines of the ship and the places of her oars, which both worlds build on. */

import { Euler, Matrix4, Quaternion, Vector3 } from "three";
import { lerp, type Point, profile, ramp, SIDES, type Side, series, TURN } from "./craft/maths";
import type { Surface } from "./craft/shapes";

export const DECK = 0.55;
export const MAST: Point = [0, 4.6, 0.25];
export const OAR_LENGTH = 1.75;

/** A point of the hull: `along` from stern to bow, `up` from keel to rail. */
export function hull(side: Side, along: number, up: number, lift = 0): Point {
  const beam = Math.sin(Math.PI * along) ** 0.62;
  const rail = profile([1.45, 0.98, 0.84, 0.8, 0.83, 0.95, 1.3], along);
  const keel = profile([0.5, -0.2, -0.32, -0.35, -0.35, -0.32, -0.25], along);
  const rake = lerp(-0.25, 0.18, along) * up * Math.abs(2 * along - 1);
  return [
    side * (0.03 + 0.95 * beam * Math.sin((up * Math.PI) / 2) ** 0.65 + lift),
    lerp(keel, rail, up ** 1.25),
    lerp(-2.75, 2.7, along) + rake,
  ];
}

/** A band of one side, between two heights, facing outward. */
export const strake =
  (side: Side, from: number, to: number, lift = 0): Surface =>
  (u, v) =>
    hull(side, side > 0 ? 1 - u : u, lerp(from, to, v), lift);

/** A point of the deck, which rises with the ends: `across` runs from -1 to 1. */
export function deck(across: number, along: number): Point {
  const [halfWidth, y, z] = hull(1, along, 0.8);
  return [across * halfWidth, Math.max(DECK, y - 0.05), z];
}

/** The sail seen from ahead. Its yard is braced round, so that it shows from the beam too. */
export function sail(u: number, v: number, lift = 0): Point {
  const across = (u - 0.5) * lerp(3, 3.4, v);
  const belly = Math.sin(lerp(0.25, Math.PI - 0.25, u)) * Math.sin(lerp(0.7, Math.PI, v));
  const y = lerp(2.05 + 0.3 * Math.sin(u * Math.PI), 4.25 - 0.5 * (u - 0.5) ** 2, v);
  const ahead = 0.12 + 0.62 * belly + lift;
  const [sine, cosine] = [Math.sin(0.3), Math.cos(0.3)];
  return [across * cosine + ahead * sine, y, MAST[2] + ahead * cosine - across * sine];
}

export const sailSway = ({ x, y }: Vector3) =>
  0.06 * Math.max(0, Math.min(1, 4.1 - y)) * Math.max(0, 1 - (x / 1.5) ** 2);

export const THOLES = SIDES.flatMap((side) =>
  series(7, (share) => ({ side, place: hull(side, lerp(0.24, 0.76, share), 0.82) })),
);

/** The side of the ship that lies by the pier, and the seconds of rowing that take it clear. */
const PIER_SIDE = 1;
const CLEAR_OF_PIER = 4.3;

/**
 * Places an oar that was modelled along +Y from its thole, with its blade across Z. It idles in the
 * swell until the crew have been `rowing` for some seconds. By the pier it trails along the hull.
 */
export function oarMatrix(index: number, time: number, rowing: number): Matrix4 {
  const { side, place } = THOLES[index];
  const swell = time * TURN * 0.2 + place[2];
  const stroke = rowing * TURN * 0.7 + place[2] * 0.15;
  const effort = ramp(rowing, 0, 1);
  const out = side === PIER_SIDE ? ramp(rowing, CLEAR_OF_PIER, CLEAR_OF_PIER + 1) : 1;
  const swing = 0.42 * lerp(0.08 * Math.sin(swell), Math.sin(stroke), effort);
  const sweep = lerp(1.24, 0.2 + swing, out);
  const dip = 0.29 + 0.17 * lerp(0.08 * Math.cos(swell), Math.cos(stroke), effort * out);
  const turn = new Euler(0, side * sweep, -side * (Math.PI / 2 + dip), "YZX");
  return new Matrix4().compose(new Vector3(...place), new Quaternion().setFromEuler(turn), ONE);
}

const ONE = new Vector3(1, 1, 1);
