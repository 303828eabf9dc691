/** What the landmarks are built from. They are painted like the models, and share their shader. */

import { BufferGeometry, Vector3 } from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
import { BARK, CLOTH, STONE } from "../../models/craft/finishes";
import { type Kit, type Paint, stain } from "../../models/craft/kit";
import { noise, type Point, ramp, SIDES, seeded, series } from "../../models/craft/maths";
import { once } from "../../models/craft/once";
import { addAmphora, type Placing } from "../../models/detailed/provisions";
import { PALETTE } from "../../models/palette";
import { type Chance, choose } from "../../noise";
import { matrixOf, type Placement } from "../batch";
import { block } from "../limestone";

export const ROPE: Paint = { color: PALETTE.rope, finish: { ...CLOTH, mottle: 0.6 } };
export const WOOD: Paint = { color: 0x6b5238, finish: BARK };

/** Stone that darkens toward the ground, and grows moss here and there. */
export const weathered = (color: number): Paint => ({
  color,
  finish: { ...STONE, mottle: 0.35, relief: 0.012, cracks: 0.3, grain: [9, 11, 9] },
  tint(tone, at) {
    stain(tone, 0x655640, 0.5 * ramp(at.y, 0.25, -0.05));
    stain(tone, PALETTE.moss, 0.45 * ramp(noise(at, 1.7), 0.15, 0.5));
  },
});

export const placing = (placement: Placement): Placing => {
  const matrix = matrixOf(placement);
  return (part) => part.applyMatrix4(matrix);
};

/** A copy of a shape, put in place. */
export const placed = (shape: BufferGeometry, placement: Placement) =>
  placing(placement)(new BufferGeometry().copy(shape));

/** A box from -1 to 1 with its edges taken off. */
export const ashlar = once(() => {
  const corners = SIDES.flatMap((x) =>
    SIDES.flatMap((y) => SIDES.map((z) => new Vector3(x, y, z))),
  );
  const insets = [new Vector3(1, 0.8, 0.94), new Vector3(0.96, 1, 0.94), new Vector3(0.96, 0.8, 1)];
  return new ConvexGeometry(corners.flatMap((at) => insets.map((by) => at.clone().multiply(by))));
});

const FIELD_STONES = [0xb8a27c, 0xa08b68, 0xc6b28c, 0x9c917a].map(weathered);
const fieldStones = once(() => series(3, (_, seed) => block(seeded(seed))));

export function addFieldStone(kit: Kit, chance: Chance, placement: Placement): void {
  kit.add(placed(choose(chance, fieldStones()), placement), choose(chance, FIELD_STONES));
}

export function standAmphora(kit: Kit, [x, y, z]: Point, height: number, turn = 0): void {
  addAmphora(kit, placing({ at: [x, y + height / 2, z], size: height / 0.56, turn: [0, turn, 0] }));
}
