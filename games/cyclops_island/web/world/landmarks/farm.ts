/** The giant's household: his fold, his hearth, his bed and the inside of his den. */

import { CLOTH, FUR, TIMBER } from "../../models/craft/finishes";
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
import { inlay, sheet, sleeve, tube } from "../../models/craft/shapes";
import { addCheese, addSack, thrown } from "../../models/detailed/provisions";
import { choose, seeded } from "../../noise";
import { LAMP } from "../den";
import { addFieldStone, ashlar, placed, placing, standAmphora, WOOD } from "./parts";

const STRAWS = [0xcfa845, 0xb08636, 0xdcbd66].map((color): Paint => ({ color, finish: CLOTH }));
const GATE = { bearing: -0.6, halfAngle: 0.33 };

/** A dry-stone wall, closed by a wattle gate. */
export function addFold(kit: Kit, radius: number): void {
  const chance = seeded(6);
  const round = (bearing: number, y: number) =>
    plus([0, y, 0], heading(GATE.bearing + bearing), radius);
  for (let course = 0; course < 3; course++) {
    for (let bearing = GATE.halfAngle; bearing < TURN - GATE.halfAngle - 0.1; ) {
      const length = chance(0.2, 0.34);
      const half = (length * 0.8) / radius;
      addFieldStone(kit, chance, {
        at: round(bearing + half, 0.08 + course * 0.18),
        size: [length, chance(0.095, 0.12), 0.24 - course * 0.025],
        turn: [chance(-0.1, 0.1), GATE.bearing + bearing + half, chance(-0.1, 0.1)],
      });
      bearing += 2 * half;
    }
  }
  const across = (share: number) => lerp(-GATE.halfAngle, GATE.halfAngle, share);
  for (const share of series(4, (share) => share)) {
    kit.add(
      tube(
        [-0.1, 0.4, 0.75].map((y) => round(across(share), y)),
        [0.04, 0.035, 0.015],
        5,
      ),
      WOOD,
    );
  }
  for (let rod = 0; rod < 6; rod++) {
    const path = series(4, (share, stake) =>
      plus(
        round(across(share), 0.12 + rod * 0.09),
        heading(GATE.bearing),
        (stake + rod) % 2 ? 0.05 : -0.05,
      ),
    );
    kit.add(tube(path, [0.025], 4, 9), { color: 0x9a7848, finish: TIMBER });
  }
}

export function addHearth(kit: Kit, radius: number): void {
  const chance = seeded(7);
  const ash = sheet(12, 2, thrown([radius, radius * 0.5, 0], [0.02, 0.07, 0.09]));
  kit.add(ash, { color: 0x2b2622, finish: { ...CLOTH, mottle: 1.2 } });
  for (const bearing of series(11, (_, stone) => (stone / 11) * TURN)) {
    addFieldStone(kit, chance, {
      at: plus([0, 0.05, 0], heading(bearing), radius),
      size: [chance(0.15, 0.2), chance(0.1, 0.14), 0.13],
      turn: [0, bearing, 0],
    });
  }
  const charred: Paint = {
    ...WOOD,
    tint: (color, { y }) => stain(color, 0x0c0908, ramp(y, 0, 0.25)),
  };
  for (const bearing of series(6, (_, log) => log * 1.05 + chance(-0.2, 0.2))) {
    const ends = [
      plus([0, 0.05, 0], heading(bearing), 0.46),
      plus([0, 0.42, 0], heading(bearing + 1), 0.06),
    ];
    kit.add(tube(ends, [0, 0.06, 0.055, 0.05, 0.03], 6, 4), charred);
  }
}

/** Straw, swept round into a nest by the sleeper. */
export function addBed(kit: Kit): void {
  const chance = seeded(8);
  const mat = sleeve(28, 5, (u, v) => {
    const reach = (1 - v) * (1.5 + 0.12 * Math.sin(u * TURN * 5) + 0.06 * Math.sin(u * TURN * 9));
    return plus([0, profile([-0.02, 0.1, 0.06, 0.03, 0.03], v), 0], heading(u * TURN), reach);
  });
  kit.add(mat, { color: 0x9c7a30, finish: { ...FUR, mottle: 0.6, grain: [4, 4, 34] } });
  for (let count = 0; count < 75; count++) {
    const [start, reach] = [chance(0, TURN), lerp(0.45, 1.6, chance())];
    const [drift, rise] = [chance(-0.4, 0.4), chance(0.03, 0.1)];
    const stalks = inlay(
      ["#", ".", ".", "#", ".", "#", ".", ".", "#"],
      1,
      (u, v) => {
        const radius = reach + drift * (u - 0.5) - (v - 0.5) * lerp(0.16, 0.3, u);
        return plus(
          [0, 0.04 + rise * Math.sin(u * Math.PI), 0],
          heading(start + (u * (0.6 + v * 0.2)) / reach),
          radius,
        );
      },
      0.34,
    );
    kit.add(stalks, choose(chance, STRAWS));
  }
}

/** Cheeses ripening on a rack, jars and a lamp. The den opens toward +Z. */
export function addLarder(kit: Kit): void {
  const lamp = sleeve(10, 6, thrown([0.16, 0.05, 0.06, 0.2, 0], [0, 0.08, 0.25, 0.38, 0.33]));
  kit.add(lamp.translate(LAMP.left, 0, LAMP.forward), { color: 0x7a5a30, finish: TIMBER });
  for (const y of [0.16, 0.62]) {
    kit.add(placed(ashlar(), { at: [0.55, y, 0.75], size: [0.6, 0.03, 0.25] }), WOOD);
    for (const x of [0.2, 0.58, 0.94])
      addCheese(kit, placing({ at: [x, y + 0.03, 0.78], size: [0.17, 0.24, 0.17] }));
  }
  for (const side of SIDES) {
    kit.add(
      tube(
        [0, 1.1].map((y): Point => [0.55 + side * 0.6, y, 0.98]),
        [0.04],
        5,
      ),
      WOOD,
    );
  }
  standAmphora(kit, [-0.95, 0, 1.0], 0.9, 0.5);
  addSack(kit, placing({ at: [-0.85, 0.3, 1.6], size: 1.15 }));
}
