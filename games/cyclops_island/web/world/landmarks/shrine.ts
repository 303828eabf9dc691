/** The corner of a Doric shrine, and the stumps of the rest. */

import type { Kit } from "../../models/craft/kit";
import { heading, type Point, plus, profile, TURN } from "../../models/craft/maths";
import { sheet, sleeve } from "../../models/craft/shapes";
import { thrown } from "../../models/detailed/provisions";
import { ashlar, placed, standAmphora, weathered } from "./parts";

const MARBLE = weathered(0xd6c4a0);
const FLOOR = 0.3;
const COLUMN = 1.8;
const FLUTES = 12;

/** The lowest `height` of a column, which ends in a break unless it is whole. */
function shaft(height: number) {
  const rows = Math.ceil(height * 2) + 1;
  const fluted = sleeve(FLUTES * 3, rows + 1, (u, v) => {
    const row = Math.round(v * (rows + 1));
    const broken =
      height < COLUMN ? 0.07 * Math.sin(u * TURN + height * 9) + 0.025 * Math.sin(u * TURN * 5) : 0;
    if (row > rows) return [0, height, 0];
    const y = (height * row) / rows;
    const groove = Math.round(u * FLUTES * 3) % 3 ? 0.88 : 1;
    const radius = profile([0.21, 0.2, 0.165], y / COLUMN) * groove;
    return plus([0, y + (row === rows ? broken : 0), 0], heading(u * TURN), radius);
  }).toNonIndexed();
  fluted.computeVertexNormals();
  return fluted;
}

export function addShrine(kit: Kit): void {
  const block = (at: Point, size: Point, turn?: Point) =>
    kit.add(placed(ashlar(), { at, size, turn }), MARBLE);
  block([0, 0, 0], [1.1, 0.15, 0.97]);
  for (const x of [-0.62, 0, 0.62]) {
    for (const z of [-0.41, 0.41]) block([x, FLOOR - 0.09 - 0.03 * x * z, z], [0.315, 0.09, 0.415]);
  }
  const top = FLOOR + COLUMN;
  for (const x of [-0.62, 0.62]) {
    kit.add(shaft(COLUMN).translate(x, FLOOR, -0.5), MARBLE);
    const echinus = sleeve(14, 3, thrown([0.16, 0.21, 0.25], [-0.04, 0.03, 0.1]));
    kit.add(echinus.translate(x, top, -0.5), MARBLE);
    block([x, top + 0.14, -0.5], [0.26, 0.045, 0.26]);
    kit.add(shaft(x < 0 ? 1.05 : 0.42).translate(x, FLOOR, 0.5), MARBLE);
  }
  block([0, top + 0.28, -0.5], [0.92, 0.1, 0.2]);
  block([-0.16, top + 0.49, -0.5], [0.74, 0.11, 0.17]);
  for (const x of [-0.78, -0.38, 0.02, 0.42]) {
    for (const bar of [-0.06, 0, 0.06]) block([x + bar, top + 0.49, -0.5], [0.022, 0.11, 0.205]);
  }
  block([-0.3, top + 0.64, -0.5], [0.7, 0.04, 0.27]);
  block([-0.58, top + 0.78, -0.5], [0.46, 0.04, 0.27], [0, 0, 0.3]);
  block([-0.36, top + 0.73, -0.5], [0.16, 0.09, 0.14]);
  kit.add(placed(shaft(0.7), { at: [0.7, 0.2, 1.15], turn: [0, 0.2, 1.57] }), MARBLE);
  kit.add(
    placed(sheet(12, 1, thrown([0, 0.19], [0, 0])), { at: [0.7, 0.2, 1.15], turn: [0, 0.2, 1.57] }),
    MARBLE,
  );
  standAmphora(kit, [0, FLOOR, -0.1], 0.6);
}
