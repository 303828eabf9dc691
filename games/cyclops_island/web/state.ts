/** What Python says each frame. `snapshot.py` builds it. */

import type { GiantState, HeroState, Pose, World } from "./models";

export interface Place {
  x: number;
  z: number;
}

export interface Site extends Place {
  heading: number;
}

export interface Circle extends Place {
  radius: number;
}

export interface Prop extends Circle {
  kind: string;
  scale: number;
}

export interface Chart {
  /** Heights at every whole unit, as rows from north to south, centred on the origin. */
  relief: number[][];
  /** The distance to the last safe footing, at even headings from south through east. */
  coast: number[];
  path: Place[];
  props: Prop[];
  cave: Site;
  bed: Site;
  supplies: Circle;
  dock: Circle;
  pier: Site & { length: number; gangplank: number };
  strikeRadius: number;
  ring: { width: number; reach: number; speed: number };
}

export interface CameraState extends Place {
  y: number;
  yaw: number;
  pitch: number;
  /** CSS pixels to a world unit. */
  scale: number;
  shake: number;
}

export interface Greek extends Site {
  pose: Pose<HeroState>;
  offshore: boolean;
  aboard: boolean;
}

export interface GameEvent extends Place {
  kind: string;
  age: number;
  /** The age at which it is forgotten. */
  life: number;
  seed: number;
}

export type Quality = "high" | "medium" | "low";

export interface State {
  /** A `Chart`, as JSON. */
  chart: string;
  world: World;
  hero: number;
  quality: Quality;
  /** What Python has heard of WebGL, and how many reports on the models. */
  graphics: "working" | "lost" | "missing";
  modelReports: number;
  camera: CameraState;
  /** Seconds of unpaused play. Everything that moves is a function of it. */
  clock: number;
  paused: boolean;
  /** Odysseus, then his crew. */
  greeks: Greek[];
  giant: Site & { pose: Pose<GiantState> };
  ship: Place & { rowing: number };
  immunity: number;
  destination: Place | null;
  suppliesTaken: boolean;
  canCollect: boolean;
  dock: { open: boolean; held: boolean; progress: number };
  strike: (Place & { charged: boolean; progress: number }) | null;
  ring: Circle | null;
  events: GameEvent[];
}
