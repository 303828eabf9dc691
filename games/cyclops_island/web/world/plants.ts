/** The shapes that the meadow is sown with. What is grey here takes each plant's own colour. */

import { type BufferGeometry, Color, OctahedronGeometry } from "three";
import type { Chance } from "../noise";
import { Batch, polygon, type Triple } from "./batch";

const WHITE = 0xffffff;
const STEM = 0x6d8a3c;
const POLLEN = 0xd9940f;
const PETALS = 5;

/** It stands from -1 to 1, and bows toward +Z. */
const BLADE = polygon([-0.8, 0.15, 0.25], [-1, -1, 0], [1, -1, 0], [0.8, 0.15, 0.25], [0, 1, 1]);
const PETAL = polygon(
  [0, 0, 0],
  [-0.45, 0.2, 0.68],
  [-0.22, 0.3, 1],
  [0.22, 0.3, 1],
  [0.45, 0.2, 0.68],
);
const LEAF = polygon([0, 0, -1], [-0.42, 0.14, 0.1], [0, 0, 1], [0.42, 0.14, 0.1]);

/** Points every normal at the sky, so that a plant is lit like the ground it grows from. */
function skyward(geometry: BufferGeometry): BufferGeometry {
  const { normal } = geometry.attributes;
  for (let index = 0; index < normal.count; index++) normal.setXYZ(index, 0, 1, 0);
  return geometry;
}

export function tuft(chance: Chance): BufferGeometry {
  const batch = new Batch();
  for (let count = 0; count < 6; count++) {
    const height = chance(0.09, 0.18);
    batch.within({ turn: [chance(0, 0.45), count + chance(), 0] }, () => {
      const size: Triple = [0.017, height, chance(0.05, 0.15)];
      batch.add(BLADE, WHITE, { at: [0, height, 0.04], size, shade: 0.5 });
    });
  }
  return skyward(batch.geometry());
}

export function flowers(chance: Chance): BufferGeometry {
  const batch = new Batch();
  const heart = polygon(
    ...[0, 1, 2, 3, 4].map((at): Triple => [Math.sin(at * 1.26), 0, Math.cos(at * 1.26)]),
  );
  for (let count = 0; count < 3; count++) {
    const height = chance(0.1, 0.18);
    batch.within({ turn: [chance(0.1, 0.45), count * 2.1 + chance(), 0] }, () => {
      batch.add(BLADE, STEM, { at: [0, height, 0.03], size: [0.009, height, 0.04], shade: 0.4 });
      batch.within({ at: [0, height * 2, 0.07], size: chance(0.055, 0.075) }, () => {
        batch.add(heart, POLLEN, { at: [0, 0.14, 0], size: 0.27 });
        for (let petal = 0; petal < PETALS; petal++) {
          batch.add(PETAL, petal % 2 ? WHITE : 0xececec, {
            turn: [0, (petal / PETALS) * 2 * Math.PI, 0],
          });
        }
      });
    });
  }
  return skyward(batch.geometry());
}

/** Sprigs that spring from a dark heart. */
export function shrub(chance: Chance): BufferGeometry {
  const batch = new Batch().add(new OctahedronGeometry(1, 1), 0x9a9a9a, { size: 0.27 });
  for (let sprig = 0; sprig < 26; sprig++) {
    const length = chance(0.36, 0.56);
    batch.within({ turn: [Math.acos(1 - sprig / 29), sprig * 2.4, 0] }, () => {
      for (let leaf = 0; leaf < 6; leaf++) {
        const tone = new Color().setScalar(0.55 + leaf * 0.09).getHex();
        const at: Triple = [0, length - (5 - leaf) * 0.035, 0];
        batch.within({ at, turn: [chance(-0.7, -0.2), leaf * 2.4, 0] }, () =>
          batch.add(LEAF, tone, { at: [0, 0, 0.07], size: chance(0.06, 0.085) }),
        );
      }
    });
  }
  return batch.geometry();
}
