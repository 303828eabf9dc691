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
    const end = written + counts[shape];
    // Copied first: a loop that reads several kinds of array is many times slower.
    if (index) corners.set(index.array, written);
    for (let corner = 0; written < end; corner++, written++) {
      corners[written] = start + (index ? corners[written] : corner);
    }
    start += attributes.position.count;
  });
  return new BufferAttribute(corners, 1);
}
