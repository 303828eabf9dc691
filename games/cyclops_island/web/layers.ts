/** The order in which solid things are drawn. Scenery and the giant come first, at 0. */

import type { Object3D } from "three";

export const LAYER = {
  heroOutline: 1,
  grass: 2,
  /** The parts of the ground's marks that show through everything drawn so far. */
  hiddenMarks: 3,
  greeks: 4,
  /** It is costly to paint, and by now much of it is covered. */
  ground: 5,
} as const;

export function drawAt<Drawn extends Object3D>(layer: number, object: Drawn): Drawn {
  object.renderOrder = layer;
  return object;
}
