/** The proportions of the two figures. Both worlds use them, so both take the same clips. */

import { heading, type Point } from "../craft/maths";
import type { Physique } from "./skeleton";

export const HERO: Physique = {
  trunk: {
    hips: [0, 0.72, 0],
    spine: [0, 0.82, 0],
    chest: [0, 0.97, 0],
    head: [0, 1.2, 0],
    cape: [0, 1.14, -0.13],
    hem: [0, 0.78, -0.22],
  },
  limbs: {
    Arm: [0.215, 1.1, 0],
    Forearm: [0.335, 0.905, -0.015],
    Hand: [0.42, 0.72, 0.02],
    Thigh: [0.095, 0.7, 0],
    Shin: [0.105, 0.39, 0.015],
    Foot: [0.11, 0.08, 0],
  },
  heel: 0.06,
  toe: 0.16,
};

export const EYE: Point = [0, 4.45, 0.6];

export const GIANT: Physique = {
  trunk: {
    hips: [0, 2, 0],
    spine: [0, 2.4, 0],
    chest: [0, 3, 0],
    head: [0, 3.9, 0.15],
    jaw: [0, 4.1, 0.25],
    eyelid: EYE,
  },
  limbs: {
    Arm: [1.02, 3.55, 0],
    Forearm: [1.72, 2.92, -0.08],
    Hand: [2.17, 2.18, 0.08],
    Thigh: [0.47, 1.95, 0],
    Shin: [0.58, 1.12, 0.08],
    Foot: [0.64, 0.3, -0.02],
  },
  heel: 0.28,
  toe: 0.8,
};

/** The club in the frame of the right wrist: where the fist closes on it, and how it points. */
export const CLUB = {
  grip: [0.06, -0.38, 0] as Point,
  axis: heading(0, -0.35),
  length: 2.15,
};
