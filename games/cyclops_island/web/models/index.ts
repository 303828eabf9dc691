/** The island's seven model slots, in both worlds. */

import {
  CapsuleGeometry,
  Group,
  InstancedMesh,
  type Matrix4,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
} from "three";
import {
  type Actor,
  type GiantState,
  type HeroState,
  type ScenerySlot,
  SIZES,
  SLOTS,
  type Slot,
  type SlotStatus,
  type World,
} from "./types";

export * from "./types";

export const HERO_NAMES = ["King of Ithaca", "Sea Wanderer", "Sacker of Troy"];

export class Models {
  /** Reads any `models/<slot>.glb` embedded in the game. */
  static async load(_file: (path: string) => Uint8Array | undefined): Promise<Models> {
    return new Models();
  }

  /** Chooses the world and the hero, and moves wind, sail and oars to `time`. Call every frame. */
  show(_view: { world: World; hero: number; time: number; rowing?: boolean }): void {}

  /** Odysseus is member 0 and his crew are 1 to 3, each with a skeleton and a phase of its own. */
  hero(_member: number): Actor<HeroState> {
    return rough("odysseus");
  }

  giant(): Actor<GiantState> {
    return rough("polyphemus");
  }

  /** One instance for each placement, or a single one at the origin. */
  scenery(slot: ScenerySlot, placements?: readonly Matrix4[]): Object3D {
    const mesh = new InstancedMesh(
      shape(slot),
      new MeshStandardMaterial(),
      placements?.length ?? 1,
    );
    for (const [index, matrix] of (placements ?? []).entries()) mesh.setMatrixAt(index, matrix);
    return mesh;
  }

  /** Replaces a slot of Tripo World. It never rejects: a refusal is in the status. */
  async importFile(slot: Slot, _file: File): Promise<SlotStatus> {
    return this.status()[SLOTS.indexOf(slot)];
  }

  /** Puts the built-in model back. */
  restore(_slot: Slot): void {}

  status(): SlotStatus[] {
    return SLOTS.map((slot) => ({
      slot,
      source: "built-in",
      file: "",
      animated: false,
      clips: {},
      summary: "Built in",
      error: "",
    }));
  }
}

function shape(slot: Slot) {
  const { axis, length } = SIZES[slot];
  const height = axis === "y" ? length : 1.5;
  return new CapsuleGeometry(height / 5, height * 0.6).translate(0, height / 2, 0);
}

function rough(slot: Slot) {
  return { object: new Group().add(new Mesh(shape(slot), new MeshStandardMaterial())), pose() {} };
}
