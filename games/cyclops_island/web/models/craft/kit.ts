/** Gathers painted parts into one geometry, so that a whole model is one draw call. */

import { BufferAttribute, BufferGeometry, Color, Vector3 } from "three";
import { joinedTriangles, vertexCount } from "../../joining";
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

const dyes = new Map<number, Color>();

/** Moves `color` toward another by `share`. */
export function stain(color: Color, toward: number, share: number): void {
  if (share <= 0) return;
  // Converting from sRGB each time would cost more than all the rest of a vertex.
  let dye = dyes.get(toward);
  if (!dye) {
    dye = new Color(toward);
    dyes.set(toward, dye);
  }
  color.lerp(dye, Math.min(1, share));
}

interface Part {
  shape: BufferGeometry;
  paint: Paint;
  fixing: Fixing;
}

export class Kit {
  private readonly parts: Part[] = [];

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
    const shapes = this.parts.map(({ shape }) => shape);
    const vertices = new Vertices(vertexCount(shapes));
    for (const part of this.parts) vertices.add(part);
    const geometry = vertices.geometry().setIndex(joinedTriangles(shapes));
    for (const width of crevices) bakeOcclusion(geometry, width);
    return geometry;
  }
}

const [color, at, normal] = [new Color(), new Vector3(), new Vector3()];

class Vertices {
  private readonly arrays;
  private written = 0;
  private skinned = false;

  constructor(private readonly count: number) {
    const floats = (size: number) => new Float32Array(count * size);
    this.arrays = {
      position: floats(3),
      normal: floats(3),
      color: floats(3),
      finish: floats(4),
      grain: floats(4),
      sway: floats(1),
      skinIndex: new Uint8Array(count * 4),
      skinWeight: floats(4),
    };
  }

  add({ shape, paint, fixing }: Part): void {
    const { position, normal, fibre = position } = shape.attributes;
    const start = this.written;
    this.written += position.count;
    this.arrays.position.set(position.array, start * 3);
    this.arrays.normal.set(normal.array, start * 3);
    this.colour(start, paint);
    this.polish(start, paint.finish, fibre.array);
    if (fixing.sway) this.loosen(start, fixing.sway);
    if (fixing.bone) this.bind(start, fixing.bone);
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    for (const [name, array] of Object.entries(this.arrays)) {
      if (name.startsWith("skin") && !this.skinned) continue;
      geometry.setAttribute(name, new BufferAttribute(array, array.length / this.count));
    }
    return geometry;
  }

  private colour(start: number, paint: Paint): void {
    const { arrays } = this;
    const base = new Color(paint.color);
    for (let offset = start * 3; offset < this.written * 3; offset += 3) {
      color.copy(base);
      paint.tint?.(
        color,
        at.fromArray(arrays.position, offset),
        normal.fromArray(arrays.normal, offset),
      );
      arrays.color[offset] = color.r;
      arrays.color[offset + 1] = color.g;
      arrays.color[offset + 2] = color.b;
    }
  }

  private polish(start: number, of: Finish, fibres: ArrayLike<number>): void {
    const { finish, grain } = this.arrays;
    const [across, along, deep] = of.grain;
    for (let to = start * 4, from = 0; from < fibres.length; to += 4, from += 3) {
      finish[to] = of.roughness;
      finish[to + 1] = of.metalness;
      finish[to + 2] = of.mottle;
      finish[to + 3] = of.relief;
      grain[to] = fibres[from] * across;
      grain[to + 1] = fibres[from + 1] * along;
      grain[to + 2] = fibres[from + 2] * deep;
      grain[to + 3] = of.cracks ?? 0;
    }
  }

  private loosen(start: number, sway: (at: Vector3) => number): void {
    for (let vertex = start; vertex < this.written; vertex++) {
      this.arrays.sway[vertex] = sway(at.fromArray(this.arrays.position, vertex * 3));
    }
  }

  private bind(start: number, bone: BoneName | Binding): void {
    const { position, skinIndex, skinWeight } = this.arrays;
    const rigid: ReturnType<Binding> = typeof bone === "string" ? [[bone, 1]] : [];
    this.skinned = true;
    for (let vertex = start; vertex < this.written; vertex++) {
      const weights = typeof bone === "string" ? rigid : bone(at.fromArray(position, vertex * 3));
      if (weights.length > 4) weights.sort((a, b) => b[1] - a[1]).length = 4;
      let total = 0;
      for (let slot = 0; slot < weights.length; slot++) total += weights[slot][1];
      for (let slot = 0; slot < weights.length; slot++) {
        skinIndex[vertex * 4 + slot] = BONES.indexOf(weights[slot][0]);
        skinWeight[vertex * 4 + slot] = weights[slot][1] / total;
      }
    }
  }
}
