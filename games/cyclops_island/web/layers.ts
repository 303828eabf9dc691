/** The order of drawing. Whatever is not named here is drawn at 0, and can hide what follows. */

import type { Object3D } from "three";

export const LAYER = {
  /** The parts of the ground's marks that show through scenery and the giant. */
  hiddenMarks: 1,
  heroOutline: 2,
  /** These three come late so that nothing shows through them. */
  greeks: 3,
  grass: 3,
  ground: 4,
} as const;

export function drawAt<Drawn extends Object3D>(layer: number, object: Drawn): Drawn {
  object.renderOrder = layer;
  return object;
}
