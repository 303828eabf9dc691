/** Gathers many coloured shapes into one geometry, and so into one draw call. */

import {
  BufferAttribute,
  BufferGeometry,
  Color,
  Euler,
  type Material,
  Matrix3,
  Matrix4,
  Mesh,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";
import { alwaysDrawn } from "../culling";
import { joinedTriangles, vertexCount } from "../joining";

export type Triple = readonly [number, number, number];

export interface Placement {
  at?: Triple;
  size?: Triple | number;
  /** Radians about X, Y and Z. The turn about Y comes last. */
  turn?: Triple;
}

/** It fills a cube from -1 to 1, so a `size` is a half-extent. */
export const BALL = new SphereGeometry(1, 10, 7);

/** A flat shape, as a fan of triangles from its first corner. */
export function polygon(...corners: Triple[]): BufferGeometry {
  const shape = new BufferGeometry()
    .setFromPoints(corners.map((corner) => new Vector3(...corner)))
    .setIndex(corners.slice(2).flatMap((_, index) => [0, index + 1, index + 2]));
  shape.computeVertexNormals();
  return shape;
}

const [position, rotation, angles, scale] = [
  new Vector3(),
  new Quaternion(),
  new Euler(),
  new Vector3(),
];

export function matrixOf({ at = [0, 0, 0], size = 1, turn = [0, 0, 0] }: Placement): Matrix4 {
  return new Matrix4().compose(
    position.set(at[0], at[1], at[2]),
    rotation.setFromEuler(angles.set(turn[0], turn[1], turn[2], "YXZ")),
    typeof size === "number" ? scale.setScalar(size) : scale.set(size[0], size[1], size[2]),
  );
}

/** `toArray` is ten times slower here, since it also meets other kinds of array. */
function write(array: Float32Array, at: number, { x, y, z }: Vector3): void {
  array[at] = x;
  array[at + 1] = y;
  array[at + 2] = z;
}

interface Part {
  shape: BufferGeometry;
  matrix: Matrix4;
  colour: Color;
  shade: number;
}

export class Batch {
  private readonly parts: Part[] = [];
  private frame = new Matrix4();

  /** `shade` darkens the shape towards its foot, where little light would reach. */
  add(shape: BufferGeometry, colour: number, placement: Placement & { shade?: number } = {}): this {
    const matrix = matrixOf(placement).premultiply(this.frame);
    this.parts.push({ shape, matrix, colour: new Color(colour), shade: placement.shade ?? 0 });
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
    const shapes = this.parts.map(({ shape }) => shape);
    const size = vertexCount(shapes) * 3;
    const [positions, normals, colours] = [0, 1, 2].map(() => new Float32Array(size));
    const [point, turn] = [new Vector3(), new Matrix3()];
    let written = 0;
    for (const { shape, matrix, colour, shade } of this.parts) {
      const { position, normal } = shape.attributes;
      turn.getNormalMatrix(matrix);
      for (let read = 0; read < position.array.length; read += 3, written += 3) {
        const light = 1 - (shade * (1 - position.array[read + 1])) / 2;
        write(positions, written, point.fromArray(position.array, read).applyMatrix4(matrix));
        write(normals, written, point.fromArray(normal.array, read).applyNormalMatrix(turn));
        write(colours, written, point.setFromColor(colour).multiplyScalar(light));
      }
    }
    return new BufferGeometry()
      .setIndex(joinedTriangles(shapes))
      .setAttribute("position", new BufferAttribute(positions, 3))
      .setAttribute("normal", new BufferAttribute(normals, 3))
      .setAttribute("color", new BufferAttribute(colours, 3));
  }

  mesh(material: Material): Mesh {
    const mesh = new Mesh(this.geometry(), material);
    mesh.castShadow = mesh.receiveShadow = true;
    return alwaysDrawn(mesh);
  }
}
