/** The landing: the pier, which runs out along +Z, and the driftwood on the beach. */

import { DECK_HEIGHT } from "../../land";
import { BARK, PLANK, TIMBER } from "../../models/craft/finishes";
import { type Kit, type Paint, stain } from "../../models/craft/kit";
import {
  heading,
  lerp,
  type Point,
  plus,
  profile,
  ramp,
  SIDES,
  series,
  TURN,
} from "../../models/craft/maths";
import { sheet, tube } from "../../models/craft/shapes";
import { thrown } from "../../models/detailed/provisions";
import { choose, seeded } from "../../noise";
import type { Chart } from "../../state";
import { ashlar, placed, ROPE, standAmphora } from "./parts";

const BOARDS = [0xa07e56, 0x8d6e48, 0xab8d66, 0x88704f].map(
  (color): Paint => ({ color, finish: { ...PLANK, grain: [1.6, 26, 26] } }),
);
const PILE: Paint = {
  color: 0x6f5639,
  finish: TIMBER,
  tint: (color, { y }) => stain(color, 0x27301f, ramp(y, 0.4, 0)),
};

export function addPier(kit: Kit, { length, gangplank }: Chart["pier"]): void {
  const chance = seeded(5);
  for (let along = -0.25; along < length; along += 0.27) {
    const slope = Math.min(0, along - 0.5) * 0.3;
    const board = placed(ashlar(), {
      at: [chance(-0.04, 0.04), DECK_HEIGHT - 0.035 + slope, along],
      size: [chance(0.66, 0.73), 0.035, 0.126],
      turn: [slope ? -0.3 : 0, chance(-0.025, 0.025), chance(-0.012, 0.012)],
    });
    kit.add(board, choose(chance, BOARDS));
  }
  const pile = sheet(
    8,
    5,
    thrown([0.1, 0.095, 0.09, 0.09, 0.075, 0], [-0.8, 0, 0.4, 0.9, 0.94, 0.95]),
  );
  const lashing = spiral(3, (along) => [0.105, lerp(0.64, 0.76, along)], 0.022);
  for (const side of SIDES) {
    kit.add(
      tube(
        [
          [side * 0.55, 0.41, 0.5],
          [side * 0.55, 0.41, length - 0.1],
        ],
        [0.08],
        6,
      ),
      PILE,
    );
    for (let along = 0.8; along < length; along += 1.68) {
      const at: Point = [side * 0.72, chance(-0.03, 0.08), along];
      const turn: Point = [chance(-0.05, 0.05), chance(0, 7), chance(-0.05, 0.05)];
      kit.add(placed(pile, { at, turn }), PILE);
      kit.add(placed(lashing, { at, turn }), ROPE);
    }
  }
  for (const offset of SIDES) {
    const at: Point = [-0.95, DECK_HEIGHT + 0.15, gangplank + offset * 0.125];
    kit.add(placed(ashlar(), { at, size: [0.44, 0.025, 0.12], turn: [0, 0, -0.32] }), BOARDS[1]);
  }
  const coil = spiral(4, (along) => [lerp(0.27, 0.07, along), along * 0.05], 0.028);
  kit.add(coil.translate(0.25, DECK_HEIGHT + 0.03, length - 0.5), ROPE);
  standAmphora(kit, [-0.3, DECK_HEIGHT, length - 0.45], 0.72);
  standAmphora(kit, [0.4, DECK_HEIGHT, length - 1.15], 0.62, 1);
}

/** A rope wound round the Y axis. `course` gives its radius and height. */
function spiral(turns: number, course: (along: number) => number[], girth: number) {
  const path = series(turns * 10, (along) => {
    const [radius, y] = course(along);
    return plus([0, y, 0], heading(along * turns * TURN), radius);
  });
  return tube(path, [girth], 4);
}

export function addDriftwood(kit: Kit): void {
  const bleached: Paint = { color: 0xa8977c, finish: BARK };
  const gnarled = (along: number, angle: number) =>
    profile([0, 0.15, 0.11, 0.1, 0.09, 0.07, 0.05, 0], along) *
    (1 + 0.2 * Math.sin(angle * 3 + along * 9));
  kit.add(
    tube(
      [
        [-0.85, 0.08, 0],
        [-0.3, 0.06, 0.1],
        [0.3, 0.1, -0.06],
        [0.9, 0.05, 0.1],
      ],
      gnarled,
      9,
      14,
    ),
    bleached,
  );
  for (const [x, reach, rise, aside] of [
    [0.1, 0.5, 0.36, -0.35],
    [-0.7, -0.35, 0.3, 0.1],
    [-0.7, -0.3, 0.02, -0.3],
  ]) {
    const branch = series(
      3,
      (along): Point => [x + reach * along ** 1.6, 0.08 + rise * along, aside * along],
    );
    kit.add(tube(branch, [0.06, 0.04, 0.008], 5, 4), bleached);
  }
}
