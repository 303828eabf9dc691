/** The island's seven model slots, in both worlds. */

import { Matrix4, type Object3D } from "three";
import { wind } from "./craft/materials";
import { Refusal } from "./imports/glb";
import { type Replacement, readReplacement } from "./imports/replacement";
import type { Playbacks } from "./motion/clip-player";
import { giantPlaybacks } from "./motion/giant-clips";
import { heroPlaybacks } from "./motion/hero-clips";
import { type ActorModel, ActorMount, SceneryMount } from "./mounts";
import { HEROES } from "./palette";
import { BUILT_IN } from "./sources";
import {
  type Actor,
  type GiantState,
  type HeroState,
  SCENERY_SLOTS,
  type ScenerySlot,
  SIZES,
  SLOTS,
  type Slot,
  type SlotStatus,
  type View,
} from "./types";

export * from "./types";

export const HERO_NAMES = HEROES.map(({ name }) => name);

const CREW_SCALE = 0.92;
/** Multiples of the golden ratio never fall into step, however many there are. */
const CREW_OFFSET = 0.618;

type Filled = Replacement & Pick<SlotStatus, "source" | "file">;

export class Models {
  private view: View = { world: "tripo", hero: 0, time: 0, rowing: 0 };
  private readonly mounts: { refresh(view: View): void }[] = [];
  private replacements = new Map<Slot, Filled>();
  private readonly errors = new Map<Slot, string>();
  /** The latest request for each slot, so that a slow file cannot land on top of a later one. */
  private readonly requests = new Map<Slot, Blob>();

  /** Reads any `models/<slot>.glb` embedded in the game. */
  static async load(embedded: (path: string) => Uint8Array | undefined): Promise<Models> {
    const models = new Models();
    for (const slot of SLOTS) {
      const path = `models/${slot}.glb`;
      const bytes = embedded(path);
      if (bytes) await models.replace(slot, new File([bytes.slice()], path), "embedded");
    }
    return models;
  }

  /** Chooses the world and the hero, and moves wind, sail and oars to `time`. Call every frame. */
  show(view: View): void {
    this.view = view;
    wind.value = view.time;
    for (const mount of this.mounts) mount.refresh(view);
  }

  /** Odysseus is member 0 and his crew are 1 to 3, each with a skeleton and a phase of his own. */
  hero(member: number): Actor<HeroState> {
    const choose = (): ActorModel => {
      const { heroes, crew, loads } = BUILT_IN[this.view.world];
      const builtIn = member === 0 ? heroes[this.view.hero] : crew;
      // A file takes the first hero's place, so Change hero still leads to the others.
      const replaced = builtIn === heroes[0] || builtIn === crew;
      return {
        figure: (replaced && this.replacement("odysseus")?.figure) || builtIn(),
        load: loads[member % loads.length](),
      };
    };
    const scale = member === 0 ? 1 : CREW_SCALE;
    const bearing = { height: SIZES.odysseus.length, scale, offset: member * CREW_OFFSET };
    return this.mount(new ActorMount<HeroState>(choose, bearing));
  }

  giant(): Actor<GiantState> {
    const choose = (): ActorModel => ({
      figure: this.replacement("polyphemus")?.figure ?? BUILT_IN[this.view.world].giant(),
    });
    const bearing = { height: SIZES.polyphemus.length, scale: 1, offset: 0 };
    return this.mount(new ActorMount<GiantState>(choose, bearing));
  }

  /** One instance for each placement, or a single one at the origin. */
  scenery(slot: ScenerySlot, placements: readonly Matrix4[] = [new Matrix4()]): Object3D {
    const choose = () => this.replacement(slot)?.prop ?? BUILT_IN[this.view.world].props[slot]();
    return this.mount(new SceneryMount(choose, placements)).object;
  }

  /** Makes each model of the present view in turn, and gives a copy that is not kept up to date. */
  *samples(): Generator<Object3D> {
    const spare = new Models();
    spare.view = this.view;
    spare.replacements = this.replacements;
    for (const member of [0, 1, 2]) yield spare.hero(member).object;
    yield spare.giant().object;
    for (const slot of SCENERY_SLOTS) yield spare.scenery(slot);
  }

  /** Replaces a slot of Tripo World. It never rejects: a refusal is in the status. */
  async importFile(slot: Slot, file: File): Promise<SlotStatus> {
    await this.replace(slot, file, "imported");
    return this.statusOf(slot);
  }

  /** Puts the built-in model back. */
  restore(slot: Slot): void {
    this.replacements.get(slot)?.dispose();
    for (const bySlot of [this.replacements, this.errors, this.requests]) bySlot.delete(slot);
  }

  status(): SlotStatus[] {
    return SLOTS.map((slot) => this.statusOf(slot));
  }

  private mount<Mount extends Models["mounts"][number]>(mount: Mount): Mount {
    this.mounts.push(mount);
    mount.refresh(this.view);
    return mount;
  }

  private replacement(slot: Slot): Replacement | undefined {
    return this.view.world === "tripo" ? this.replacements.get(slot) : undefined;
  }

  private async replace(slot: Slot, file: File, source: Filled["source"]): Promise<void> {
    this.requests.set(slot, file);
    try {
      const replacement = await readReplacement(slot, file);
      if (this.requests.get(slot) !== file) return;
      this.restore(slot);
      this.replacements.set(slot, { ...replacement, source, file: file.name });
    } catch (error) {
      if (this.requests.get(slot) !== file) return;
      const cause =
        error instanceof Refusal ? error.message : `could not be read (${error}). Export it again.`;
      this.errors.set(slot, `${file.name} ${cause}`);
    }
  }

  private statusOf(slot: Slot): SlotStatus {
    const filled = this.replacements.get(slot);
    const playbacks = filled ? filled.figure?.playbacks : BUILT_IN_PLAYBACKS[slot]?.();
    const clips = Object.fromEntries(
      Object.entries(playbacks ?? {}).flatMap(([state, playback]) =>
        playback ? [[state, playback.name]] : [],
      ),
    );
    const count = new Set(Object.values(clips)).size;
    return {
      slot,
      source: filled?.source ?? "built-in",
      file: filled?.file ?? "",
      animated: count > 0,
      clips,
      summary: filled?.summary ?? (count > 0 ? `Skinned, ${count} clips` : "Static, textured"),
      error: this.errors.get(slot) ?? "",
    };
  }
}

const BUILT_IN_PLAYBACKS: Partial<Record<Slot, () => Playbacks<string>>> = {
  odysseus: heroPlaybacks,
  polyphemus: giantPlaybacks,
};
