/** Where an import has no clip for a state, the whole model tilts so that play stays readable. */

import type { Object3D } from "three";
import { between, lerp, type Point, ramp, TURN } from "../craft/maths";
import type { GiantState, HeroState, Moment, Pose } from "../types";

/** Pitch forward and roll in radians, then lift as a share of the height. */
type Gesture = (moment: Moment<string>, steps: number) => Point;

const SLUMPED: Point = [-0.35, 0.3, 0];
const UPRIGHT: Point = [0, 0, 0];
const STRUCK = 0.75;

const waddle =
  (lean: number): Gesture =>
  (_, steps) => [lean, 0.08 * Math.sin(steps * TURN), 0.04 * Math.abs(Math.sin(steps * TURN))];
const hop: Gesture = ({ time }) => [-0.1, 0, 0.08 * Math.abs(Math.sin(time * 5))];

const GESTURES: Record<HeroState | GiantState, Gesture> = {
  idle: () => UPRIGHT,
  walk: waddle(0.05),
  run: waddle(0.18),
  carry: waddle(0.18),
  chase: waddle(0.18),
  cower: () => [0.5, 0, -0.1],
  dodge: ({ phase }) => between(UPRIGHT, [0.9, 0, 0.15], Math.sin(phase * Math.PI)),
  hurt: ({ phase }) => between(UPRIGHT, [-0.5, 0, 0.06], Math.sin(phase * Math.PI)),
  fallen: ({ phase }) => between(UPRIGHT, [0, 1.5, 0.1], ramp(phase, 0, 0.6)),
  cheer: hop,
  roar: hop,
  sleep: () => SLUMPED,
  wake: ({ phase }) => between(SLUMPED, UPRIGHT, ramp(phase, 0.1, 0.6)),
  windup: ({ phase }) => [lerp(-0.4 * ramp(phase, 0, 0.7), STRUCK, ramp(phase, 0.88, 1)), 0, 0],
  impact: () => [STRUCK, 0, 0],
  recover: ({ phase }) => [STRUCK * ramp(phase, 1, 0.2), 0, 0],
};

export function tilt(
  body: Object3D,
  pose: Pose<string>,
  tilted: ReadonlySet<string> | undefined,
  height: number,
): void {
  const gesture = (moment: Moment<string>) =>
    tilted?.has(moment.state)
      ? GESTURES[moment.state as keyof typeof GESTURES](moment, pose.distance / height)
      : UPRIGHT;
  const [pitch, roll, lift] = between(gesture(pose.previous), gesture(pose), pose.blend);
  body.rotation.set(pitch, 0, roll);
  body.position.y = lift * height;
}
