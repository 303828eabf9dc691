/** Several shapes laid end to end in one geometry. */

import { BufferAttribute, type BufferGeometry } from "three";

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

export const vertexCount = (shapes: BufferGeometry[]) =>
  sum(shapes.map((shape) => shape.attributes.position.count));

export function joinedTriangles(shapes: BufferGeometry[]): BufferAttribute {
  const counts = shapes.map(({ index, attributes }) => (index ?? attributes.position).count);
  const corners = new Uint32Array(sum(counts));
  let written = 0;
  let start = 0;
  shapes.forEach(({ index, attributes }, shape) => {
    const order = index?.array;
    for (let corner = 0; corner < counts[shape]; corner++) {
      corners[written++] = start + (order ? order[corner] : corner);
    }
    start += attributes.position.count;
  });
  return new BufferAttribute(corners, 1);
}
