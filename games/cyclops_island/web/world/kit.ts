/** Gathers many coloured shapes into one geometry, and so into one draw call. */

import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Euler,
  type Material,
  Matrix4,
  Mesh,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

export type Triple = [number, number, number];

export interface Placement {
  at?: Triple;
  size?: Triple | number;
  /** Radians about X, Y and Z. The turn about Y comes last. */
  turn?: Triple;
}

/** Each of these fills a cube from -1 to 1, so a `size` is a half-extent. */
export const BOX = new BoxGeometry(2, 2, 2);
export const BALL = new SphereGeometry(1, 10, 7);
export const DRUM = new CylinderGeometry(1, 1, 2, 12);

export function matrixOf({ at = [0, 0, 0], size = 1, turn = [0, 0, 0] }: Placement): Matrix4 {
  return new Matrix4().compose(
    new Vector3(...at),
    new Quaternion().setFromEuler(new Euler(...turn, "YXZ")),
    typeof size === "number" ? new Vector3(size, size, size) : new Vector3(...size),
  );
}

export class Kit {
  private readonly parts: BufferGeometry[] = [];
  private frame = new Matrix4();

  /** `shade` darkens the shape towards its foot, where little light would reach. */
  add(shape: BufferGeometry, colour: number, placement: Placement & { shade?: number } = {}): this {
    const part = shape.index ? shape.toNonIndexed() : shape.clone();
    const { position } = part.attributes;
    const colours = new BufferAttribute(new Float32Array(position.count * 3), 3);
    const { r, g, b } = new Color(colour);
    for (let index = 0; index < position.count; index++) {
      const light = 1 - ((placement.shade ?? 0) * (1 - position.getY(index))) / 2;
      colours.setXYZ(index, r * light, g * light, b * light);
    }
    part.deleteAttribute("uv").setAttribute("color", colours);
    this.parts.push(part.applyMatrix4(matrixOf(placement).premultiply(this.frame)));
    return this;
  }

  /** Whatever `build` adds is placed relative to `placement`. */
  within(placement: Placement, build: () => void): this {
    const outer = this.frame;
    this.frame = matrixOf(placement).premultiply(outer);
    build();
    this.frame = outer;
    return this;
  }

  geometry(): BufferGeometry {
    return mergeGeometries(this.parts);
  }

  mesh(material: Material): Mesh {
    const mesh = new Mesh(this.geometry(), material);
    mesh.castShadow = mesh.receiveShadow = true;
    return mesh;
  }
}
