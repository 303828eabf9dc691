import { type Mesh, Sphere, Vector3 } from "three";

/**
 * For a mesh that spans the island, or whose parts move. Turning culling off is not enough: Three.js
 * would still measure the bounds, vertex by vertex, to sort by them.
 */
export function alwaysDrawn<Drawn extends Mesh>(mesh: Drawn): Drawn {
  return Object.assign(mesh, { boundingSphere: new Sphere(new Vector3(), Infinity) });
}
