/** The legs of a walk or a run. A planted foot moves back exactly as fast as the body goes on. */

import { lerp, type Point, ramp, type Side, TURN } from "../craft/maths";
import type { Stance } from "./posing";

export interface Gait {
  /** Ground covered by one cycle of two steps. */
  stride: number;
  /** The share of the cycle that each foot spends on the ground. */
  contact: number;
  /** How far each foot is from the centre line, and how high it swings. */
  track: number;
  lift: number;
  /** How far behind the hips the middle of a step is. */
  trail: number;
}

const HEEL_STRIKE = -0.25;
const TOE_OFF = 0.7;

function step(gait: Gait, cycle: number, side: Side): [ground: Point, ankle: Point] {
  const { stride, contact, track, lift, trail } = gait;
  const front = (stride * contact) / 2 - trail;
  if (cycle <= contact) {
    const roll =
      HEEL_STRIKE * ramp(cycle / contact, 0.2, 0) + TOE_OFF * ramp(cycle / contact, 0.55, 1);
    return [
      [side * track, 0, front - stride * cycle],
      [roll, 0, 0],
    ];
  }
  const swing = (cycle - contact) / (1 - contact);
  // Over the ground the foot starts and ends at rest, so it neither scuffs nor skids.
  const travel = lerp(ramp(swing, 0, 1), swing, 0.6 * Math.sin(swing * Math.PI) ** 0.5);
  return [
    [side * track, lift * Math.sin(swing ** 0.8 * Math.PI), front + stride * (travel - cycle)],
    [lerp(TOE_OFF, HEEL_STRIKE, ramp(swing, 0.25, 0.95)), 0, 0],
  ];
}

export function legs(gait: Gait, cycle: number): Partial<Stance> {
  const [leftFoot, leftAnkle] = step(gait, cycle % 1, 1);
  const [rightFoot, rightAnkle] = step(gait, (cycle + 0.5) % 1, -1);
  return { leftFoot, leftAnkle, rightFoot, rightAnkle };
}

/** A wave that peaks `beats` times a cycle, first at `peak`. */
export const wave = (cycle: number, beats = 1, peak = 0) => Math.cos((cycle - peak) * beats * TURN);
