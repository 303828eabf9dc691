/** Baked shade: a vertex darkens by how much other surface lies just in front of it. */

import { Box3, type BufferGeometry, Triangle, Vector3 } from "three";
import { Volume } from "./volume";

/** Light lost in a crevice. Blue goes first, which keeps the shade warm. */
const ABSORBED = [0.5, 0.56, 0.6];
/** How many cells out to look, so that a flat surface hardly sees itself. */
const REACH = 1.55;

export function bakeOcclusion(geometry: BufferGeometry, crevice: number): void {
  const cover = surfaceDensity(geometry, crevice / REACH);
  const positions = geometry.attributes.position.array;
  const normals = geometry.attributes.normal.array;
  const colors = geometry.attributes.color.array;
  for (let offset = 0; offset < positions.length; offset += 3) {
    const density = cover.sample(
      positions[offset] + normals[offset] * crevice,
      positions[offset + 1] + normals[offset + 1] * crevice,
      positions[offset + 2] + normals[offset + 2] * crevice,
    );
    const shade = 1 - Math.exp(-1.5 * density);
    for (let band = 0; band < 3; band++) colors[offset + band] *= 1 - shade * ABSORBED[band];
  }
}

/** The area of surface in each cell, as a share of the cell's cross-section. */
function surfaceDensity(geometry: BufferGeometry, cell: number): Volume {
  const positions = geometry.attributes.position.array;
  const order = geometry.index?.array ?? [];
  const cover = new Volume(new Box3().setFromArray(positions), cell);
  const triangle = new Triangle();
  const centre = new Vector3();
  // Every other triangle is sample enough, and stands for its neighbour too.
  for (let corner = 0; corner < order.length; corner += 6) {
    triangle.a.fromArray(positions, order[corner] * 3);
    triangle.b.fromArray(positions, order[corner + 1] * 3);
    triangle.c.fromArray(positions, order[corner + 2] * 3);
    const { x, y, z } = triangle.getMidpoint(centre);
    cover.deposit(x, y, z, 2 * Math.min(1, triangle.getArea() / cell ** 2));
  }
  return cover;
}
