/** Gathers painted parts into one geometry, so that a whole model is one draw call. */

import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Uint8BufferAttribute,
  Vector3,
} from "three";
import { type Binding, BONES, type BoneName } from "../motion/skeleton";
import type { Point } from "./maths";
import { bakeOcclusion } from "./occlusion";
import { lining } from "./shapes";

export interface Finish {
  roughness: number;
  metalness: number;
  /** How much the grain darkens and lightens the colour. */
  mottle: number;
  /** The height of the grain, in world units. */
  relief: number;
  /** How dark the cracks in it are; none by default. */
  cracks?: number;
  /** Features to the unit along each axis; along Y on a tube. */
  grain: Point;
}

export interface Paint {
  color: number;
  finish: Finish;
  /** Varies the colour from place to place. */
  tint?(color: Color, at: Vector3, normal: Vector3): void;
}

export interface Fixing {
  bone?: BoneName | Binding;
  /** How far the wind moves a point. */
  sway?(at: Vector3): number;
}

const blended = new Color();

/** Moves `color` toward another by `share`. */
export function stain(color: Color, toward: number, share: number): void {
  if (share > 0) color.lerp(blended.setHex(toward), Math.min(1, share));
}

export class Kit {
  private readonly parts: { shape: BufferGeometry; paint: Paint; fixing: Fixing }[] = [];

  add(shape: BufferGeometry, paint: Paint, fixing: Fixing = {}): void {
    this.parts.push({ shape, paint, fixing });
  }

  /** Adds a sheet that can be seen from both sides. */
  addCloth(shape: BufferGeometry, paint: Paint, fixing: Fixing = {}, thickness = 0.008): void {
    this.add(shape, paint, fixing);
    this.add(lining(shape, thickness), paint, fixing);
  }

  /** `crevices` are the widths of the gaps that baked shade should darken. */
  build(...crevices: number[]): BufferGeometry {
    const count = this.parts.reduce((sum, { shape }) => sum + shape.attributes.position.count, 0);
    const geometry = new BufferGeometry();
    const layout = { position: 3, normal: 3, color: 3, finish: 4, grain: 4, sway: 1 };
    for (const [name, size] of Object.entries(layout)) {
      geometry.setAttribute(name, new Float32BufferAttribute(count * size, size));
    }
    if (this.parts.some(({ fixing }) => fixing.bone)) {
      geometry.setAttribute("skinIndex", new Uint8BufferAttribute(count * 4, 4));
      geometry.setAttribute("skinWeight", new Float32BufferAttribute(count * 4, 4));
    }
    const triangles: number[] = [];
    let start = 0;
    for (const { shape, paint, fixing } of this.parts) {
      const vertices = shape.attributes.position.count;
      const order = shape.index?.array;
      for (let corner = 0; corner < (order?.length ?? vertices); corner++) {
        triangles.push(start + (order ? order[corner] : corner));
      }
      writePart(geometry, start, shape, paint, fixing);
      start += vertices;
    }
    geometry.setIndex(triangles);
    for (const width of crevices) bakeOcclusion(geometry, width);
    return geometry;
  }
}

function writePart(
  target: BufferGeometry,
  start: number,
  shape: BufferGeometry,
  paint: Paint,
  { bone, sway }: Fixing,
): void {
  const to = target.attributes;
  const positions = shape.attributes.position.array;
  const normals = shape.attributes.normal.array;
  const fibres = shape.attributes.fibre?.array ?? positions;
  const { roughness, metalness, mottle, relief, grain, cracks = 0 } = paint.finish;
  const finish = new Float32Array([roughness, metalness, mottle, relief]);
  const base = new Color(paint.color);
  const [color, at, normal] = [new Color(), new Vector3(), new Vector3()];
  to.position.array.set(positions, start * 3);
  to.normal.array.set(normals, start * 3);
  for (let offset = 0, vertex = start; offset < positions.length; offset += 3, vertex++) {
    at.fromArray(positions, offset);
    color.copy(base);
    paint.tint?.(color, at, normal.fromArray(normals, offset));
    color.toArray(to.color.array, vertex * 3);
    to.finish.array.set(finish, vertex * 4);
    for (let axis = 0; axis < 3; axis++) {
      to.grain.array[vertex * 4 + axis] = fibres[offset + axis] * grain[axis];
    }
    to.grain.array[vertex * 4 + 3] = cracks;
    if (sway) to.sway.array[vertex] = sway(at);
    if (typeof bone === "function") writeWeights(target, vertex, bone(at));
    else if (bone) {
      to.skinIndex.array[vertex * 4] = BONES.indexOf(bone);
      to.skinWeight.array[vertex * 4] = 1;
    }
  }
}

function writeWeights(target: BufferGeometry, vertex: number, weights: ReturnType<Binding>): void {
  const { skinIndex, skinWeight } = target.attributes;
  if (weights.length > 4) weights.sort((a, b) => b[1] - a[1]).length = 4;
  let total = 0;
  for (const weight of weights) total += weight[1];
  for (let slot = 0; slot < weights.length; slot++) {
    skinIndex.array[vertex * 4 + slot] = BONES.indexOf(weights[slot][0]);
    skinWeight.array[vertex * 4 + slot] = weights[slot][1] / total;
  }
}
