/** Sculpting: lumps are blended into one distance field, which surface nets turn into a mesh. */

import { Box3, BufferGeometry, Float32BufferAttribute, Vector3 } from "three";
import { type Point, vector } from "./maths";
import { Volume } from "./volume";

export interface Lump {
  distance(x: number, y: number, z: number): number;
  bounds: Box3;
  /** The width of the fillet where it meets what is already there. */
  blend: number;
  /** Whether it is cut out of the clay. */
  hollow?: boolean;
}

export function ball(centre: Point, radii: Point, blend: number): Lump {
  const [centreX, centreY, centreZ] = centre;
  const [wide, tall, deep] = radii;
  return {
    blend,
    bounds: new Box3().setFromCenterAndSize(vector(centre), vector(radii).multiplyScalar(2)),
    distance(x, y, z) {
      const u = (x - centreX) / wide;
      const v = (y - centreY) / tall;
      const w = (z - centreZ) / deep;
      const reach = Math.sqrt(u * u + v * v + w * w);
      const slope = Math.sqrt((u / wide) ** 2 + (v / tall) ** 2 + (w / deep) ** 2);
      return slope === 0 ? -wide : (reach * (reach - 1)) / slope;
    },
  };
}

/** A capsule that tapers from one radius to another. */
export function limb(from: Point, to: Point, radii: [number, number], blend: number): Lump {
  const start = vector(from);
  const span = vector(to).sub(start);
  const lengthSquared = span.lengthSq();
  const [first, last] = radii;
  return {
    blend,
    bounds: new Box3().setFromPoints([start, vector(to)]).expandByScalar(Math.max(first, last)),
    distance(x, y, z) {
      const u = x - start.x;
      const v = y - start.y;
      const w = z - start.z;
      const t = Math.max(0, Math.min(1, (u * span.x + v * span.y + w * span.z) / lengthSquared));
      const squared = (u - span.x * t) ** 2 + (v - span.y * t) ** 2 + (w - span.z * t) ** 2;
      return Math.sqrt(squared) - first - (last - first) * t;
    },
  };
}

export const hollow = (lump: Lump): Lump => ({ ...lump, hollow: true });

function smoothMinimum(a: number, b: number, width: number): number {
  const overlap = Math.max(0, width - Math.abs(a - b)) / width;
  return Math.min(a, b) - (overlap * overlap * width) / 4;
}

export class Clay {
  private readonly field: Volume;

  /** `erode` says how deep to wear the surface away at a point; it may be up to one cell. */
  constructor(lumps: readonly Lump[], cell: number, erode?: (at: Vector3) => number) {
    const bounds = new Box3();
    for (const lump of lumps) if (!lump.hollow) bounds.union(lump.bounds);
    this.field = new Volume(bounds, cell);
    this.field.values.fill(8 * cell);
    for (const { bounds, blend, distance, hollow } of lumps) {
      const sign = hollow ? -1 : 1;
      this.field.update(
        bounds.clone().expandByScalar(blend + cell),
        (x, y, z, value) => sign * smoothMinimum(sign * value, distance(x, y, z), blend),
      );
    }
    if (!erode) return;
    const at = new Vector3();
    this.field.update(bounds.expandByScalar(cell), (x, y, z, value) =>
      Math.abs(value) < 2 * cell ? value + erode(at.set(x, y, z)) : value,
    );
  }

  /** Where a ray from a point inside leaves the clay, moved on by `lift`. */
  surface(inside: Point, direction: Point, lift = 0): Point {
    const step = vector(direction).setLength(this.field.cell / 4);
    const at = vector(inside);
    while (this.field.sample(at.x, at.y, at.z) < 0) at.add(step);
    return at.add(step.setLength(lift)).toArray();
  }

  mesh(): BufferGeometry {
    const { values, width, height, depth } = this.field;
    const strides = [1, width, width * height];
    const vertexOf = new Int32Array(values.length);
    const positions: number[] = [];
    const triangles: number[] = [];
    for (let layer = 0; layer < depth - 1; layer++) {
      for (let row = 0; row < height - 1; row++) {
        for (let column = 0; column < width - 1; column++) {
          const here = this.field.index(column, row, layer);
          if (Math.abs(values[here]) > 2.5 * this.field.cell) continue;
          if (!this.addCrossing(column, row, layer, positions)) continue;
          vertexOf[here] = positions.length / 3 - 1;
          for (let axis = 0; axis < 3; axis++) {
            const inside = values[here] < 0;
            if (inside === values[here + strides[axis]] < 0) continue;
            const first = strides[(axis + (inside ? 1 : 2)) % 3];
            const second = strides[(axis + (inside ? 2 : 1)) % 3];
            const opposite = vertexOf[here - first - second];
            triangles.push(vertexOf[here], vertexOf[here - first], opposite);
            triangles.push(vertexOf[here], opposite, vertexOf[here - second]);
          }
        }
      }
    }
    return new BufferGeometry()
      .setIndex(triangles)
      .setAttribute("position", new Float32BufferAttribute(positions, 3))
      .setAttribute("normal", new Float32BufferAttribute(this.normals(positions), 3));
  }

  /** Adds the mean of the points where the surface crosses a cell's edges, if it does. */
  private addCrossing(column: number, row: number, layer: number, positions: number[]): boolean {
    const { field } = this;
    let inside = 0;
    for (let corner = 0; corner < 8; corner++) {
      const index = field.index(
        column + (corner & 1),
        row + ((corner >> 1) & 1),
        layer + (corner >> 2),
      );
      corners[corner] = field.values[index];
      if (corners[corner] < 0) inside++;
    }
    if (inside === 0 || inside === 8) return false;
    let x = 0;
    let y = 0;
    let z = 0;
    let crossings = 0;
    for (let corner = 0; corner < 8; corner++) {
      for (let edge = 1; edge < 8; edge *= 2) {
        if (corner & edge || corners[corner] < 0 === corners[corner | edge] < 0) continue;
        const share = corners[corner] / (corners[corner] - corners[corner | edge]);
        x += edge === 1 ? share : corner & 1;
        y += edge === 2 ? share : (corner >> 1) & 1;
        z += edge === 4 ? share : corner >> 2;
        crossings++;
      }
    }
    positions.push(
      field.origin.x + (column + x / crossings) * field.cell,
      field.origin.y + (row + y / crossings) * field.cell,
      field.origin.z + (layer + z / crossings) * field.cell,
    );
    return true;
  }

  /** The field's slope is smoother than the normals of the triangles. */
  private normals(positions: number[]): Float32Array {
    const { field } = this;
    const step = field.cell * 0.5;
    const normals = new Float32Array(positions.length);
    const at = new Vector3();
    for (let offset = 0; offset < positions.length; offset += 3) {
      const { x, y, z } = at.fromArray(positions, offset);
      at.set(
        field.sample(x + step, y, z) - field.sample(x - step, y, z),
        field.sample(x, y + step, z) - field.sample(x, y - step, z),
        field.sample(x, y, z + step) - field.sample(x, y, z - step),
      );
      at.normalize().toArray(normals, offset);
    }
    return normals;
  }
}

const corners = new Float32Array(8);
