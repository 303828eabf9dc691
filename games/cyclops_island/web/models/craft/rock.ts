/** Rock breaks along planes: a stone here is what is left inside a set of them. */

import { Box3, type BufferGeometry, Vector3 } from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
import type { Lump } from "./clay";
import { type Chance, GOLDEN_ANGLE, heading, lerp, type Point, series, vector } from "./maths";

/** A block to sculpt with: level on top and below, like a bed of limestone, and broken all round. */
export function slab(centre: Point, radii: Point, chance: Chance, blend = 0.08): Lump {
  const turn = chance(0, 7);
  const bed = (up: number) => new Vector3(chance(-0.15, 0.15), up, chance(-0.15, 0.15));
  const sides = series(11, (_, index) =>
    vector(
      heading(turn + index * GOLDEN_ANGLE, index < 7 ? chance(-0.15, 0.25) : chance(-0.7, 0.9)),
    ),
  );
  const planes = new Float64Array(
    [bed(1), bed(-1), ...sides].flatMap((normal) => {
      const reach =
        normal.normalize().clone().multiply(vector(radii)).length() * chance(0.82, 0.95);
      return [...normal, reach + normal.dot(vector(centre))];
    }),
  );
  return {
    blend,
    bounds: new Box3().setFromCenterAndSize(vector(centre), vector(radii).multiplyScalar(2.5)),
    distance(x, y, z) {
      let furthest = -1e3;
      for (let at = 0; at < planes.length; at += 4) {
        const beyond = planes[at] * x + planes[at + 1] * y + planes[at + 2] * z - planes[at + 3];
        if (beyond > furthest) furthest = beyond;
      }
      return furthest;
    },
  };
}

/** A flat-topped stone of broad facets. With a `bevel`, its worn edges catch the light. */
export function stone(centre: Point, radii: Point, chance: Chance, bevel = 0): BufferGeometry {
  const turn = chance(0, 7);
  const corners = series(15, (share, index) =>
    vector(
      heading(turn + index * GOLDEN_ANGLE + chance(-0.3, 0.3), Math.asin(lerp(0.9, -0.8, share))),
    )
      .multiplyScalar(chance(0.92, 1.15))
      .min(new Vector3(1, chance(0.68, 0.8), 1))
      .multiply(vector(radii))
      .add(vector(centre)),
  );
  const hull = new ConvexGeometry(corners);
  return bevel ? bevelled(hull, bevel) : hull;
}

/** Shrinks each facet toward its middle and skins the gaps, keeping the facets' normals. */
function bevelled(hull: BufferGeometry, share: number): BufferGeometry {
  const { position, normal } = hull.attributes;
  const normals = new Map<string, Vector3>();
  const points = series(position.count, (_, index) => {
    const first = index - (index % 3);
    const middle = new Vector3();
    for (const corner of [0, 1, 2]) middle.addScaledVector(read(position, first + corner), 1 / 3);
    const point = read(position, index).lerp(middle, share);
    normals.set(key(point), read(normal, index));
    return point;
  });
  const worn = new ConvexGeometry(points);
  for (let index = 0; index < worn.attributes.position.count; index++) {
    const facet = normals.get(key(read(worn.attributes.position, index)));
    if (facet) worn.attributes.normal.setXYZ(index, facet.x, facet.y, facet.z);
  }
  return worn;
}

const read = (attribute: BufferGeometry["attributes"][string], index: number) =>
  new Vector3().fromBufferAttribute(attribute, index);
const key = (point: Vector3) => point.toArray().map(Math.fround).join();
