/** How each kind of surface takes the light. */

import type { Finish } from "./kit";
import type { Point } from "./maths";

const matte = (roughness: number, mottle: number, relief: number, grain: Point): Finish => ({
  roughness,
  metalness: 0,
  mottle,
  relief,
  grain,
});

export const PLAIN = matte(0.8, 0, 0, [1, 1, 1]);
export const GLOSS = matte(0.2, 0, 0, [1, 1, 1]);
export const SKIN = matte(0.55, 0.2, 0.007, [8, 8, 8]);
export const HAIR = matte(0.6, 0.6, 0.006, [45, 5, 45]);
export const FUR = matte(0.95, 0.8, 0.025, [20, 4, 20]);
export const FLEECE = matte(1, 0.3, 0.012, [16, 16, 16]);
export const CLOTH = matte(0.95, 0.2, 0.002, [30, 12, 30]);
export const SAILCLOTH = matte(0.95, 0.3, 0.012, [7, 3, 7]);
export const LEATHER = matte(0.7, 0.45, 0.004, [18, 18, 18]);
export const POTTERY = matte(0.6, 0.25, 0.002, [14, 14, 14]);
export const TIMBER = matte(0.7, 0.6, 0.008, [24, 2, 24]);
export const PLANK = matte(0.65, 0.7, 0.008, [22, 22, 1.4]);
export const BARK = matte(0.95, 0.9, 0.035, [16, 2.6, 16]);
export const STONE: Finish = { ...matte(0.95, 0.5, 0.045, [4, 7, 4]), cracks: 0.6 };
export const LEAVES = matte(1, 0.9, 0.05, [12, 7, 12]);
export const BRONZE: Finish = { ...matte(0.38, 0.35, 0.0025, [24, 24, 24]), metalness: 0.5 };
