/** Sets an AnimationMixer from a pose alone, so that no frame depends on the one before. */

import type { Object3D } from "three";
import { type AnimationAction, type AnimationClip, AnimationMixer, LoopOnce } from "three";
import { clamp, lerp } from "../craft/maths";
import type { Moment, Pose } from "../types";

/** A clip that is made when it is first played. */
export interface Reel {
  name: string;
  clip(): AnimationClip;
}

/** A clip, and what moves it on. */
export type Cue = Reel &
  (
    | { by: "time" }
    | { by: "distance"; stride: number }
    | { by: "phase"; from?: number; to?: number }
  );

export type Cues<State extends string> = Partial<Record<State, Cue>>;

export class Player<State extends string> {
  private readonly mixer: AnimationMixer;
  private readonly actions = new Map<State, AnimationAction>();

  /** `offset` puts this actor's loops out of step with the others', as a share of a cycle. */
  constructor(
    root: Object3D,
    private readonly cues: Cues<State>,
    private readonly offset: number,
  ) {
    this.mixer = new AnimationMixer(root);
  }

  pose(pose: Pose<State>): void {
    for (const action of this.actions.values()) action.weight = 0;
    const blend = pose.previous.state === pose.state ? 1 : clamp(pose.blend, 0, 1);
    if (blend < 1) this.set(pose.previous, pose.distance, 1 - blend);
    this.set(pose, pose.distance, blend);
    this.mixer.update(0);
  }

  private set({ state, time, phase }: Moment<State>, distance: number, weight: number): void {
    const cue = this.cues[state];
    if (!cue) return;
    const { duration } = cue.clip();
    const action = this.actions.get(state) ?? this.start(state, cue.clip());
    action.weight = weight;
    if (cue.by === "phase") {
      action.time = duration * lerp(cue.from ?? 0, cue.to ?? 1, clamp(phase, 0, 1));
    } else {
      const cycles = this.offset + (cue.by === "time" ? time / duration : distance / cue.stride);
      action.time = duration * (cycles - Math.floor(cycles));
    }
  }

  private start(state: State, clip: AnimationClip): AnimationAction {
    // Two states may fade between different times of one clip, and a mixer has one action a clip.
    const shared = [...this.actions.values()].some((action) => action.getClip() === clip);
    const action = this.mixer.clipAction(shared ? clip.clone() : clip);
    this.actions.set(state, action.setLoop(LoopOnce, 1).play());
    return action;
  }
}
