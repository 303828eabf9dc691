/** The skeleton that heroes and giant share, each in his own proportions. */

import {
  Bone,
  type BufferGeometry,
  Group,
  type Material,
  Matrix4,
  Skeleton,
  SkinnedMesh,
  Vector3,
} from "three";
import { mirror, type Point, ramp, type Side, vector } from "../craft/maths";

const PARENTS = {
  hips: undefined,
  spine: "hips",
  chest: "spine",
  head: "chest",
  jaw: "head",
  eyelid: "head",
  cape: "chest",
  hem: "cape",
  leftArm: "chest",
  leftForearm: "leftArm",
  leftHand: "leftForearm",
  rightArm: "chest",
  rightForearm: "rightArm",
  rightHand: "rightForearm",
  leftThigh: "hips",
  leftShin: "leftThigh",
  leftFoot: "leftShin",
  rightThigh: "hips",
  rightShin: "rightThigh",
  rightFoot: "rightShin",
} as const;

export type BoneName = keyof typeof PARENTS;
export type Limb = "Arm" | "Forearm" | "Hand" | "Thigh" | "Shin" | "Foot";
export const BONES = Object.keys(PARENTS) as BoneName[];

/** Which bones move a point of the skin, and how strongly. */
export type Binding = (at: Vector3) => [BoneName, number][];

export interface Physique {
  /** Where each bone starts in the neutral pose. A joint left out sits on its parent's. */
  trunk: Partial<Record<BoneName, Point>>;
  /** The left side; the right mirrors it. */
  limbs: Record<Limb, Point>;
  /** How far the sole reaches behind and ahead of the ankle. */
  heel: number;
  toe: number;
}

export const sided = (side: Side, limb: Limb): BoneName => `${side > 0 ? "left" : "right"}${limb}`;

export function joint(physique: Physique, name: BoneName): Point {
  const [, side, limb] = /^(left|right)(.*)/.exec(name) ?? [];
  if (side) return mirror(physique.limbs[limb as Limb], side === "left" ? 1 : -1);
  return physique.trunk[name] ?? joint(physique, PARENTS[name] ?? "hips");
}

/** A frame at the wrist in which to model a hand: +Y runs up the forearm and +Z forward. */
export function wristFrame({ limbs }: Physique, side: Side): Matrix4 {
  const wrist = vector(mirror(limbs.Hand, side));
  const up = vector(mirror(limbs.Forearm, side)).sub(wrist).normalize();
  const across = up
    .clone()
    .cross(new Vector3(0, 0, 1))
    .normalize();
  return new Matrix4().makeBasis(across, up, across.clone().cross(up)).setPosition(wrist);
}

export function makeBones(physique: Physique): Record<BoneName, Bone> {
  const bones = {} as Record<BoneName, Bone>;
  for (const name of BONES) {
    const bone = new Bone();
    const parent = PARENTS[name];
    bone.name = name;
    bone.position.set(...joint(physique, name));
    if (parent) {
      bone.position.sub(vector(joint(physique, parent)));
      bones[parent].add(bone);
    }
    bones[name] = bone;
  }
  bones.hips.updateMatrixWorld(true);
  return bones;
}

/** Hands the skin from each bone to the next at the given heights, listed from the top. */
export function downChain(bones: BoneName[], heights: number[], softness: number): Binding {
  return ({ y }) => {
    let remaining = 1;
    return bones.map((bone, index) => {
      const height = heights[index] ?? -1e3;
      const weight = remaining * ramp(y, height - softness, height + softness);
      remaining -= weight;
      return [bone, weight];
    });
  };
}

/** A skirt hangs from the hips at `waist` and follows the nearer thigh at its `hem`. */
export function skirtBinding(waist: number, hem: number, halfWidth: number): Binding {
  return ({ x, y }) => {
    const follow = 0.85 * ramp(y, waist, hem);
    const left = ramp(x, -halfWidth, halfWidth);
    return [
      ["hips", 1 - follow],
      ["leftThigh", follow * left],
      ["rightThigh", follow * (1 - left)],
    ];
  };
}

export function rigged(physique: Physique, geometry: BufferGeometry, material: Material): Group {
  const bones = makeBones(physique);
  const mesh = new SkinnedMesh(geometry, material);
  mesh.bind(new Skeleton(Object.values(bones)), new Matrix4());
  return new Group().add(bones.hips, mesh);
}
