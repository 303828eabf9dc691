/** Tripo World's galley: planked walnut hull, bronze ram, painted eyes, sail and rigging. */

import { BoxGeometry, type BufferGeometry } from "three";
import { CLOTH, PLANK, POTTERY, SAILCLOTH, TIMBER } from "../craft/finishes";
import { Kit, type Paint, stain } from "../craft/kit";
import {
  between,
  heading,
  lerp,
  mirror,
  type Point,
  plus,
  ramp,
  SIDES,
  type Side,
  seeded,
  series,
  TURN,
} from "../craft/maths";
import {
  egg,
  inlay,
  lathe,
  lining,
  MEANDER,
  planted,
  type Surface,
  sheet,
  tube,
} from "../craft/shapes";
import { DECK, deck, hull, MAST, OAR_LENGTH, sail, sailSway, strake } from "../hull";
import { PALETTE } from "../palette";
import { omega } from "./emblems";
import { GILT, worn } from "./hero-head";
import { addAmphora } from "./provisions";

const WALNUT: Paint = { color: PALETTE.walnut, finish: TIMBER };
const SPAR: Paint = { color: 0x8a5f36, finish: TIMBER };
const ROPE: Paint = { color: PALETTE.rope, finish: CLOTH };

const painted = (color: number): Paint => ({ color, finish: POTTERY });

export function ship(): BufferGeometry {
  const kit = new Kit();
  for (const side of SIDES) {
    addPlanking(kit, side);
    addEye(kit, side);
    addShields(kit, side);
  }
  addDeck(kit);
  addProw(kit);
  addStern(kit);
  addRigging(kit);
  addSail(kit);
  return kit.build(0.16);
}

export function oar(): BufferGeometry {
  const kit = new Kit();
  kit.add(
    tube(
      [
        [0, -0.2, 0],
        [0, OAR_LENGTH - 0.4, 0],
      ],
      [0.03, 0.024],
      5,
    ),
    { color: PALETTE.pine, finish: TIMBER },
  );
  const blade = lathe(
    [
      [0.03, -0.55],
      [0.085, -0.35],
      [0.095, -0.08],
      [0, 0],
    ],
    6,
  );
  kit.add(blade.scale(0.3, 1, 1).translate(0, OAR_LENGTH, 0), painted(PALETTE.terracotta));
  return kit.build();
}

function addPlanking(kit: Kit, side: Side): void {
  const seams = [0, 0.28, 0.42, 0.54, 0.65, 0.76];
  for (let plank = 0; plank < 5; plank++) {
    // Each plank laps the one below, which draws a line of shade along it.
    const lapped: Surface = (u, v) =>
      strake(side, seams[plank], seams[plank + 1], 0.025 * (1 - v))(u, v);
    kit.add(sheet(28, 2, lapped), {
      color: plank % 2 ? PALETTE.walnut : 0x66422a,
      finish: PLANK,
      tint: (color, at) => stain(color, 0x1c1a14, 0.8 * ramp(at.y, 0.2, 0)),
    });
  }
  const bulwark = sheet(28, 2, strake(side, 0.76, 1));
  kit.add(bulwark, { color: 0x3d2416, finish: PLANK });
  kit.add(lining(bulwark, 0.05), { color: 0x8a6038, finish: PLANK });
  const band = strake(side, 0.79, 0.96, 0.012);
  const amidships = (u: number) => lerp(0.04, 0.8, side > 0 ? 1 - u : u);
  const keys = inlay(MEANDER, 17, (u, v) => band(side > 0 ? 1 - amidships(u) : amidships(u), v));
  kit.add(keys, painted(0xd9a850));
  kit.add(
    tube(
      series(25, (along) => hull(side, along, 1, -0.015)),
      [0.055],
      5,
    ),
    SPAR,
  );
  kit.add(
    tube(
      series(25, (along) => hull(side, along, 0.75, 0.015)),
      [0.035],
      4,
    ),
    painted(PALETTE.terracotta),
  );
}

/** A Greek ship sees her way. */
function addEye(kit: Kit, side: Side): void {
  const layers: [length: number, height: number, color: number][] = [
    [0.062, 0.105, PALETTE.ink],
    [0.052, 0.08, PALETTE.ivory],
    [0.02, 0.075, PALETTE.aegean],
    [0.011, 0.04, PALETTE.ink],
  ];
  layers.forEach(([length, height, color], layer) => {
    const almond = sheet(8, 1, (u, v) => {
      const opening = Math.sin(u * Math.PI) ** (layer < 2 ? 1 : 0.5);
      const along = 0.9 + side * (1 - 2 * u) * length;
      return hull(side, along, 0.87 + (2 * v - 1) * height * opening, 0.02 + layer * 0.008);
    });
    kit.add(almond, painted(color));
  });
}

function addShields(kit: Kit, side: Side): void {
  const colors = [PALETTE.terracotta, PALETTE.ivory, PALETTE.aegean];
  for (let index = 0; index < 6; index++) {
    const place = plus(hull(side, lerp(0.283, 0.717, index / 5), 1, 0.05), [0, 0.07, 0]);
    const hang = (part: BufferGeometry) => planted(part, place, [side, 0.3, 0]);
    kit.add(
      hang(
        lathe(
          [
            [0, -0.02],
            [0.18, -0.01],
            [0.18, 0.02],
            [0.145, 0.03],
          ],
          12,
        ),
      ),
      worn(PALETTE.bronze),
    );
    kit.add(
      hang(
        lathe(
          [
            [0.15, 0.025],
            [0.09, 0.05],
            [0, 0.06],
          ],
          12,
        ),
      ),
      painted(colors[index % 3]),
    );
    kit.add(hang(egg([0, 0.055, 0], [0.045, 0.03, 0.045], 6)), GILT);
  }
}

function addDeck(kit: Kit): void {
  const chance = seeded(5);
  const planks = 9;
  kit.add(
    sheet(1, 20, (u, v) => plus(deck(2 * u - 1, 1 - v), [0, -0.015, 0])),
    painted(PALETTE.ink),
  );
  for (let plank = 0; plank < planks; plank++) {
    const bleached = chance(0, 0.7);
    const board = sheet(1, 20, (u, v) =>
      deck(lerp(-1, 1, (plank + 0.04 + 0.92 * u) / planks), 1 - v),
    );
    kit.add(board, {
      color: 0xa87c4a,
      finish: PLANK,
      tint: (color) => stain(color, PALETTE.pine, bleached),
    });
  }
  for (const along of series(6, (share) => lerp(0.26, 0.74, share))) {
    for (const side of SIDES) {
      kit.add(
        new BoxGeometry(0.34, 0.12, 0.17).translate(
          ...plus(deck(side * 0.78, along), [0, 0.08, 0]),
        ),
        WALNUT,
      );
    }
  }
  for (const [across, along] of [
    [-0.4, 0.85],
    [0.35, 0.84],
    [0, 0.9],
  ]) {
    addAmphora(kit, (part) =>
      planted(part, plus(deck(across, along), [0, 0.22, 0]), [across * 0.4, 1, 0.1]),
    );
  }
  const coil = series(30, (share) =>
    plus(
      deck(0, 0.14),
      plus([0, 0.04 + share * 0.05, 0], heading(share * TURN * 3.5), lerp(0.24, 0.07, share)),
    ),
  );
  kit.add(tube(coil, [0.03], 4), ROPE);
}

function addProw(kit: Kit): void {
  const stem: Point[] = [
    [0, -0.2, 2.7],
    [0, 0.6, 2.8],
    [0, 1.3, 2.92],
    [0, 1.85, 3.12],
    [0, 2.2, 3.05],
    [0, 2.2, 2.84],
    [0, 2.04, 2.88],
  ];
  kit.add(tube(stem, [0.13, 0.14, 0.15, 0.12, 0.09, 0.06, 0.04], 8, 22).scale(0.7, 1, 1), WALNUT);
  kit.add(egg([0, 2.08, 2.93], [0.09, 0.1, 0.1]), GILT);
  for (const [y, z] of [
    [1.42, 2.955],
    [1.56, 3.01],
  ]) {
    kit.add(
      planted(
        lathe(
          [
            [0.14, -0.03],
            [0.16, 0],
            [0.135, 0.03],
          ],
          8,
        ),
        [0, y, z],
        [0, 1, 0.35],
      ).scale(0.75, 1, 1),
      GILT,
    );
  }
  const bronze = worn(PALETTE.bronze);
  kit.add(
    tube(
      [
        [0, 0.2, 2.35],
        [0, 0.17, 3.0],
        [0, 0.17, 3.5],
      ],
      [0.36, 0.27, 0.15, 0.13],
      8,
      6,
    ).scale(0.7, 1, 1),
    bronze,
  );
  for (const y of [0.04, 0.17, 0.3]) {
    const fin = tube(
      [
        [0, y, 2.75],
        [0, y, 3.6],
      ],
      [0.2, 0.15, 0.17, 0.02],
      4,
      6,
    );
    kit.add(fin.translate(0, -y, 0).scale(1.15, 0.22, 1).translate(0, y, 0), GILT);
  }
  kit.add(new BoxGeometry(0.05, 0.38, 0.24).translate(0, 0.17, 3.42), bronze);
}

function addStern(kit: Kit): void {
  const root: Point = [0, 1.9, -3.2];
  const post: Point[] = [[0, -0.1, -2.1], [0, 0.5, -2.78], [0, 1.3, -3.05], root];
  kit.add(tube(post, [0.1, 0.13, 0.15, 0.11], 8, 12).scale(0.7, 1, 1), WALNUT);
  // The aphlaston: the planks run on past the stern and fan out like a bird's tail.
  for (const share of series(4, (share) => share)) {
    const bend = plus(root, [0, lerp(0.3, 0.5, share), lerp(0.08, -0.1, share)]);
    const tip = plus(root, [0, lerp(0.36, 0.95, share), lerp(0.7, 0.2, share)]);
    kit.add(tube([plus(root, [0, -0.1, 0]), bend, tip], [0.07, 0.065, 0.035], 5, 7), SPAR);
    kit.add(egg(tip, [0.055, 0.055, 0.055], 6), GILT);
  }
  kit.add(egg(root, [0.13, 0.15, 0.15]), GILT);
  for (const side of SIDES) {
    const [grip, tip] = [mirror([0.45, 1.55, -1.9], side), mirror([0.95, -0.3, -3.0], side)];
    kit.add(tube([grip, tip], [0.04], 5), SPAR);
    const blade = lathe(
      [
        [0, 0],
        [0.19, 0.06],
        [0.16, 0.6],
        [0.04, 0.85],
      ],
      6,
    ).scale(0.25, 1, 1);
    kit.add(planted(blade, tip, plus(grip, tip, -1)), painted(PALETTE.terracotta));
  }
}

function addRigging(kit: Kit): void {
  const foot: Point = [0, DECK, MAST[2]];
  const hounds = between(foot, MAST, 0.95);
  kit.add(tube([foot, MAST], [0.1, 0.085, 0.06], 8, 6), SPAR);
  kit.add(egg(MAST, [0.09, 0.11, 0.09]), GILT);
  for (const share of [0.03, 0.25, 0.9]) {
    kit.add(
      lathe(
        [
          [0.09, -0.07],
          [0.115, -0.05],
          [0.115, 0.05],
          [0.07, 0.07],
        ],
        8,
      ).translate(...between(foot, MAST, share)),
      ROPE,
    );
  }
  const yard = series(7, (share) => plus(sail(lerp(-0.05, 1.05, share), 1), [0, 0.04, 0]));
  kit.add(tube(yard, [0.035, 0.065, 0.035], 6, 10), SPAR);
  const line = (from: Point, to: Point, sag: number) =>
    kit.add(tube([from, plus(between(from, to, 0.5), [0, -sag, 0]), to], [0.016], 3, 5), ROPE);
  line(plus(MAST, [0, 0.05, 0]), [0, 2.2, 3.02], -0.02);
  line(hounds, [0, 1.85, -3.15], 0.12);
  for (const side of SIDES) {
    const edge = side > 0 ? 1 : 0;
    line(MAST, sail(edge, 1), 0.02);
    line(sail(edge, 1), hull(side, 0.12, 1), 0.15);
    line(sail(edge, 0), hull(side, 0.3, 1), 0.06);
    for (const along of [0.41, 0.5]) line(hounds, hull(side, along, 1), 0);
  }
  const pennant = sheet(8, 1, (u, v) =>
    plus(MAST, [u * 0.55 + 0.06 * Math.sin(u * 9), 0.26 + (v - 0.5) * 0.2 * (1 - u), u * 0.8]),
  );
  kit.add(tube([MAST, plus(MAST, [0, 0.38, 0])], [0.018], 4), SPAR);
  kit.addCloth(pennant, painted(PALETTE.ivory), { sway: ({ z }) => (z - MAST[2]) * 0.2 });
}

function addSail(kit: Kit): void {
  const fixing = { sway: sailSway };
  const panels = 8;
  const cloth: Surface = (u, v) =>
    sail(u, v, -0.04 * (1 - Math.abs(Math.sin(u * panels * Math.PI))));
  for (let panel = 0; panel < panels; panel++) {
    const paint: Paint = { color: panel % 2 ? PALETTE.terracotta : 0x953a22, finish: SAILCLOTH };
    kit.addCloth(
      sheet(4, 10, (u, v) => cloth((panel + u) / panels, v)),
      paint,
      fixing,
    );
    kit.add(egg(plus(sail((panel + 0.5) / panels, 1), [0, 0.03, 0]), [0.03, 0.09, 0.08], 5), ROPE);
  }
  const cream: Paint = { color: PALETTE.ivory, finish: SAILCLOTH };
  for (const [lift, flip] of [
    [0.014, false],
    [-0.058, true],
  ] as const) {
    const face: Surface = (u, v) => sail(flip ? 1 - u : u, v, lift);
    kit.add(
      inlay(MEANDER, 10, (u, v) => face(lerp(0.02, 0.99, u), lerp(0.05, 0.17, v))),
      cream,
      fixing,
    );
    kit.add(
      sheet(16, 1, (u, v) => face(u, lerp(0.9, 0.925, v))),
      cream,
      fixing,
    );
    kit.add(
      omega((u, v) => face(lerp(0.31, 0.69, u), lerp(0.24, 0.84, v))),
      cream,
      fixing,
    );
  }
}
