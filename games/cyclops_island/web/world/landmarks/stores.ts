/** The supplies that Odysseus comes for, laid out on a stone. They face +Z. */

import { GLOSS, LEATHER, PLAIN, TIMBER } from "../../models/craft/finishes";
import { type Kit, stain } from "../../models/craft/kit";
import {
  GOLDEN_ANGLE,
  heading,
  lerp,
  noise,
  type Point,
  plus,
  ramp,
  seeded,
  series,
  TURN,
} from "../../models/craft/maths";
import { stone } from "../../models/craft/rock";
import { egg, sheet, sleeve, tube } from "../../models/craft/shapes";
import { addCheese, addSack, thrown } from "../../models/detailed/provisions";
import { placed, placing, standAmphora, weathered } from "./parts";

export const TABLE_HEIGHT = 0.34;

export function addTable(kit: Kit): void {
  const chance = seeded(4);
  const edge = thrown([0.8, 0.93, 0.95, 0.88, 0], [0.14, 0.17, 0.29, TABLE_HEIGHT, TABLE_HEIGHT]);
  const slab = sheet(17, 4, (u, v) => {
    const [x, y, z] = edge(u, v);
    const chipped = 1 + 0.2 * noise({ x, y: y * 3, z }, 1.7);
    return [x * chipped, y, z * chipped * 0.88];
  }).toNonIndexed();
  slab.computeVertexNormals();
  kit.add(slab, weathered(0x7f7058));
  for (const bearing of [0.7, 2.6, 4, 5.5]) {
    kit.add(
      stone(plus([0, 0.03, 0], heading(bearing), 0.6), [0.3, 0.22, 0.3], chance),
      weathered(0x8f7d5e),
    );
  }
}

export function addStores(kit: Kit): void {
  standAmphora(kit, [-0.3, 0, -0.36], 1.05, 0.3);
  standAmphora(kit, [0.25, 0, -0.45], 0.85, -0.5);
  addSack(kit, placing({ at: [-0.6, 0.29, 0.08], size: 1.15, turn: [0, 0.4, 0.08] }));
  addCheese(kit, placing({ at: [0.54, 0, 0], size: 0.3 }));
  addCheese(kit, placing({ at: [0.54, 0.18, -0.01], size: 0.26, turn: [0, 0.8, 0] }), 0.8);
  addCheese(kit, placing({ at: [0.36, 0, 0.4], size: 0.26, turn: [0, 1, 0] }), 0.17);
  addGrapes(kit, [-0.02, 0, 0.2]);
  addLoaf(kit, [-0.36, 0.04, 0.54], 0.5);
  addLoaf(kit, [0.14, 0.04, 0.62], -0.2);
}

function addGrapes(kit: Kit, at: Point): void {
  const chance = seeded(9);
  const weave = sleeve(32, 6, (u, v) => {
    const over = 0.011 * Math.cos(u * TURN * 8 + Math.round(v * 6) * Math.PI);
    return plus(plus(at, [0, v * 0.2, 0]), heading(u * TURN), lerp(0.18, 0.26, v ** 0.7) + over);
  });
  const rim = series(33, (u) =>
    plus(plus(at, [0, 0.2 + 0.008 * Math.sin(u * TURN * 8), 0]), heading(u * TURN), 0.26),
  );
  for (const part of [weave, tube(rim, [0.022], 4)])
    kit.add(part, { color: 0xa9803f, finish: TIMBER });
  const grape = egg([0, 0, 0], [0.037, 0.042, 0.037], 6);
  for (const share of series(52, (share) => share)) {
    const heap = plus(at, [0, 0.31 - 0.12 * share + chance(-0.02, 0.02), 0]);
    const place = plus(heap, heading(share * 51 * GOLDEN_ANGLE), Math.sqrt(share) * 0.22);
    const color = chance() < 0.7 ? 0x43204c : 0x70304e;
    kit.add(placed(grape, { at: place }), { color, finish: { ...GLOSS, roughness: 0.4 } });
  }
  const leaf = sheet(15, 1, (u, v) =>
    plus(
      [0, 0.02 * v, 0],
      heading(u * TURN),
      (1 - v) * (0.07 + 0.022 * Math.cos(u * TURN * 5) + 0.02 * Math.cos(u * TURN)),
    ),
  );
  for (const bearing of [0.9, 4.6]) {
    const place = plus(plus(at, [0, 0.29, 0]), heading(bearing), 0.19);
    kit.add(placed(leaf, { at: place, turn: [0.5, bearing, 0] }), {
      color: 0x5f7d32,
      finish: PLAIN,
    });
  }
}

/** A long loaf, slashed across before baking. */
function addLoaf(kit: Kit, at: Point, turn: number): void {
  const slash = (along: number, angle: number) =>
    ramp(Math.sin(along * 22 + Math.sin(angle) * 1.5), 0.3, 1) * ramp(Math.cos(angle), 0, 0.6);
  const girth = (along: number, angle: number) =>
    0.085 * Math.sqrt(Math.abs(Math.sin(along * Math.PI))) * (1 - 0.22 * slash(along, angle));
  const loaf = tube(
    [
      [0, -0.17, 0],
      [0, 0.17, 0],
    ],
    girth,
    10,
    22,
  ).rotateX(-Math.PI / 2);
  kit.add(placed(loaf, { at, turn: [0, turn + Math.PI / 2, 0] }), {
    color: 0xa4622a,
    finish: LEATHER,
    tint: (color, _, normal) =>
      stain(color, 0xe6c489, ramp(Math.abs(normal.x), 0.3, 0.7) * ramp(normal.y, 0.2, 0.6)),
  });
}
