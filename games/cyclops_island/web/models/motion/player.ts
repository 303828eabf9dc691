/** Sets an AnimationMixer from a pose alone, so that no frame depends on the one before. */

import {
  type AnimationAction,
  type AnimationClip,
  AnimationMixer,
  LoopOnce,
  MathUtils,
  type Object3D,
} from "three";
import { clamp, lerp } from "../craft/maths";
import type { Moment, Pose } from "../types";

/** A clip that is made when it is first played. */
export interface Reel {
  name: string;
  clip(): AnimationClip;
}

/** A second take of a blow, for a target too near for the first. The two are mixed by distance. */
export interface CloseBlow extends Reel {
  /** How far ahead this take lands, and how far the first does. */
  reaches: [near: number, far: number];
}

/** A clip, and what moves it on. */
export type Cue = Reel &
  (
    | { by: "time" }
    | { by: "distance"; stride: number }
    | { by: "phase"; from?: number; to?: number; close?: CloseBlow }
  );

export type Cues<State extends string> = Partial<Record<State, Cue>>;

export class Player<State extends string> {
  private readonly mixer: AnimationMixer;
  private readonly actions = new Map<Reel, AnimationAction>();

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
    if (blend < 1) this.set(pose.previous, pose, 1 - blend);
    this.set(pose, pose, blend);
    this.mixer.update(0);
  }

  private set({ state, time, phase }: Moment<State>, pose: Pose<State>, weight: number): void {
    const cue = this.cues[state];
    if (!cue) return;
    if (cue.by !== "phase") {
      const run = cue.by === "time" ? time / cue.clip().duration : pose.distance / cue.stride;
      this.seek(cue, MathUtils.euclideanModulo(this.offset + run, 1), weight);
      return;
    }
    const { from = 0, to = 1, close } = cue;
    const share = lerp(from, to, clamp(phase, 0, 1));
    const far =
      close && pose.reach ? clamp(MathUtils.inverseLerp(...close.reaches, pose.reach), 0, 1) : 1;
    this.seek(cue, share, weight * far);
    if (close && far < 1) this.seek(close, share, weight * (1 - far));
  }

  private seek(reel: Reel, share: number, weight: number): void {
    const action = this.actions.get(reel) ?? this.start(reel);
    action.time = reel.clip().duration * share;
    action.weight = weight;
  }

  private start(reel: Reel): AnimationAction {
    // Two states may fade between different times of one clip, and a mixer has one action a clip.
    const clip = reel.clip();
    const shared = [...this.actions.values()].some((action) => action.getClip() === clip);
    const action = this.mixer.clipAction(shared ? clip.clone() : clip);
    this.actions.set(reel, action.setLoop(LoopOnce, 1).play());
    return action;
  }
}
