/** What the rest of the game knows about its models. Models face +Z and stand on y = 0. */

import type { Object3D } from "three";

export const SCENERY_SLOTS = ["ship", "olive", "cave", "cypress", "boulder"] as const;
export const SLOTS = ["odysseus", "polyphemus", ...SCENERY_SLOTS] as const;
export type Slot = (typeof SLOTS)[number];
export type ScenerySlot = (typeof SCENERY_SLOTS)[number];
export type World = "tripo" | "original";

export interface View {
  world: World;
  /** An index into HERO_NAMES. */
  hero: number;
  time: number;
  /** Seconds since the ship cast off. */
  rowing: number;
}

/** The size of each slot in world units along one axis. Imports are scaled to match. */
export const SIZES: Record<Slot, { axis: "x" | "y" | "z"; length: number }> = {
  odysseus: { axis: "y", length: 1.75 },
  polyphemus: { axis: "y", length: 5 },
  ship: { axis: "z", length: 7 },
  olive: { axis: "y", length: 2.7 },
  cave: { axis: "x", length: 8 },
  cypress: { axis: "y", length: 3.6 },
  boulder: { axis: "x", length: 2 },
};

export type HeroState =
  "idle" | "walk" | "run" | "carry" | "cower" | "dodge" | "hurt" | "fallen" | "cheer";

/** The club meets the ground as `windup` ends and `impact` begins. */
export type GiantState =
  "sleep" | "wake" | "idle" | "chase" | "windup" | "impact" | "recover" | "roar";

export interface Moment<State extends string> {
  state: State;
  /** Seconds spent in the state. */
  time: number;
  /** From 0 to 1 through a state that the rules time. */
  phase: number;
}

/** Everything that decides how an actor stands. The same pose always gives the same picture. */
export interface Pose<State extends string> extends Moment<State> {
  /** Ground covered since the start. It turns the legs, so that planted feet stay put. */
  distance: number;
  previous: Moment<State>;
  /** The weight of `state` against `previous`, from 0 to 1. */
  blend: number;
  /** How far ahead a blow is aimed, if there is one. */
  reach?: number | null;
  /** Whether he has a load on his shoulder. */
  laden?: boolean;
}

export interface Actor<State extends string> {
  /** Place and turn this. It stays the same object whichever model fills the slot. */
  readonly object: Object3D;
  pose(pose: Pose<State>): void;
}

export interface SlotStatus {
  slot: Slot;
  /** Where the model that Tripo World shows came from. */
  source: "built-in" | "embedded" | "imported";
  /** The file's name; empty for a built-in model. */
  file: string;
  /** True only when clips move the model in the game. */
  animated: boolean;
  /** The clip that plays in each state, by its real name. */
  clips: Record<string, string>;
  /** One line for the slot panel. */
  summary: string;
  /** Why the last file was refused; empty if it was not. */
  error: string;
}
