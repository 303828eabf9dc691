/** The Original world's ship, trees and rocks: a few flat facets each. */

import { BoxGeometry, type BufferGeometry } from "three";
import { PLAIN } from "../craft/finishes";
import { Kit, type Paint, stain } from "../craft/kit";
import { heading, lerp, type Point, plus, ramp, SIDES, seeded, series } from "../craft/maths";
import { stone } from "../craft/rock";
import { egg, lathe, planted, sheet, tube } from "../craft/shapes";
import { DECK, deck, hull, MAST, OAR_LENGTH, sail, sailSway, strake } from "../hull";
import { PALETTE } from "../palette";

const flat = (color: number): Paint => ({ color, finish: PLAIN });
const capped = (color: number, top: number): Paint => ({
  ...flat(color),
  tint: (tone, _, normal) => stain(tone, top, ramp(normal.y, 0.3, 1)),
});
const IN_WIND = { sway: ({ y }: { y: number }) => 0.05 * ramp(y, 0.8, 3.2) };
const LIMESTONE = capped(PALETTE.limestone, 0xcdbb96);

export function toyShip(): BufferGeometry {
  const kit = new Kit();
  const [walnut, pine] = [flat(PALETTE.walnut), flat(PALETTE.pine)];
  for (const side of SIDES) {
    kit.add(sheet(10, 3, strake(side, 0, 0.76)), walnut);
    kit.addCloth(sheet(10, 1, strake(side, 0.76, 1)), flat(PALETTE.terracotta), {}, 0.05);
    kit.add(
      tube(
        series(11, (along) => hull(side, along, 1)),
        [0.06],
        4,
      ),
      pine,
    );
    const eye = (radius: number, lift: number) =>
      planted(egg([0, 0, 0], [radius, 0.04, radius], 6), hull(side, 0.88, 0.8, lift), [
        side,
        0,
        0.4,
      ]);
    kit.add(eye(0.17, 0.02), flat(PALETTE.ivory));
    kit.add(eye(0.08, 0.05), flat(PALETTE.ink));
    for (const rope of [
      [MAST, hull(side, 0.45, 1)],
      [sail(side > 0 ? 1 : 0, 0), hull(side, 0.3, 1)],
    ]) {
      kit.add(tube(rope, [0.018], 3), flat(PALETTE.rope));
    }
  }
  kit.add(
    sheet(1, 10, (u, v) => deck(2 * u - 1, 1 - v)),
    pine,
  );
  kit.add(
    tube(
      [
        [0, -0.2, 2.7],
        [0, 1.2, 2.88],
        [0, 1.9, 3.1],
        [0, 2.15, 2.85],
      ],
      [0.14, 0.15, 0.06],
      4,
      5,
    ),
    walnut,
  );
  kit.add(
    tube(
      [
        [0, 0.4, -2.6],
        [0, 1.4, -2.98],
        [0, 2.1, -3.2],
        [0, 2.4, -2.7],
      ],
      [0.12, 0.16, 0.04],
      4,
      5,
    ),
    walnut,
  );
  kit.add(
    tube(
      [
        [0, 0.17, 2.5],
        [0, 0.17, 3.6],
      ],
      [0.32, 0.05],
      4,
    ),
    flat(PALETTE.bronze),
  );
  kit.add(tube([[0, DECK, MAST[2]], MAST], [0.1, 0.07], 5), pine);
  kit.add(
    tube(
      series(3, (share) => sail(lerp(-0.05, 1.05, share), 1)),
      [0.06],
      4,
    ),
    pine,
  );
  for (const end of [
    [0, 2, 3.05],
    [0, 2, -3.15],
  ] as const)
    kit.add(tube([MAST, end], [0.018], 3), flat(PALETTE.rope));
  for (let stripe = 0; stripe < 5; stripe++) {
    const cloth = sheet(1, 3, (u, v) => sail((stripe + u) / 5, v));
    kit.addCloth(cloth, flat(stripe % 2 ? 0xc0663a : PALETTE.terracotta), { sway: sailSway });
  }
  return kit.build();
}

export function toyOar(): BufferGeometry {
  const kit = new Kit();
  kit.add(
    tube(
      [
        [0, -0.2, 0],
        [0, OAR_LENGTH, 0],
      ],
      [0.03],
      4,
    ),
    flat(PALETTE.pine),
  );
  kit.add(new BoxGeometry(0.04, 0.45, 0.16).translate(0, OAR_LENGTH - 0.2, 0), flat(PALETTE.pine));
  return kit.build();
}

export function toyOlive(): BufferGeometry {
  const kit = new Kit();
  const bark = flat(PALETTE.oliveBark);
  const chance = seeded(3);
  const fork: Point = [0.08, 1, 0];
  kit.add(tube([[0, -0.1, 0], [-0.1, 0.5, 0.05], fork], [0.27, 0.17, 0.17], 5), bark);
  for (const bearing of [0.4, 2, 3.6, 5.1]) {
    kit.add(
      tube([[0, 0.25, 0], plus([0, -0.05, 0], heading(bearing), 0.55)], [0.13, 0.05], 4),
      bark,
    );
  }
  const clouds: [Point, number][] = [
    [[0, 2.2, -0.05], 0.66],
    [[0.68, 1.75, 0.2], 0.54],
    [[-0.62, 1.82, 0.35], 0.52],
    [[-0.15, 1.7, -0.7], 0.52],
    [[0.1, 1.6, 0.72], 0.36],
    [[0.62, 2.0, -0.5], 0.4],
  ];
  for (const [centre, radius] of clouds) {
    kit.add(tube([plus(fork, [0, -0.1, 0]), centre], [0.12, 0.06], 4), bark, IN_WIND);
    const crown = stone([0, 0, 0], [radius * 1.2, radius * 0.85, radius * 1.2], chance);
    kit.add(crown.translate(...centre), capped(0x5a7044, 0x80935e), IN_WIND);
  }
  return kit.build();
}

export function toyCypress(): BufferGeometry {
  const kit = new Kit();
  kit.add(
    lathe(
      [
        [0.14, -0.1],
        [0.09, 0.5],
      ],
      5,
    ),
    flat(PALETTE.oliveBark),
  );
  const tiers = [
    [0.3, 0.46, 1.9, 0x2c5230],
    [1.15, 0.38, 1.7, 0x345e36],
    [2, 0.27, 1.6, 0x3f6b3c],
  ];
  for (const [base, radius, height, color] of tiers) {
    const cone = lathe(
      [
        [0, base],
        [radius, base + height * 0.25],
        [0, base + height],
      ],
      6,
    );
    kit.add(cone.rotateY(base), flat(color), IN_WIND);
  }
  return kit.build();
}

export function toyBoulder(): BufferGeometry {
  const kit = new Kit();
  kit.add(stone([0, 0.45, 0], [1.05, 0.9, 0.95], seeded(21)), LIMESTONE);
  return kit.build();
}

export function toyCave(): BufferGeometry {
  const kit = new Kit();
  const chance = seeded(7);
  // The stones of the left half, from the ground up: x, y, then the three radii.
  const half = [
    [2.85, 0.55, 1.25, 1.3, 1.8],
    [2.75, 2.1, 1.05, 1.3, 1.25],
    [2.45, 3.5, 1.05, 1.15, 1.1],
    [1.4, 4.65, 1.2, 0.9, 1.05],
  ];
  for (const side of SIDES) {
    for (const [x, y, wide, tall, deep] of half)
      kit.add(stone([side * x, y, 0], [wide, tall, deep], chance), LIMESTONE);
    kit.add(stone([side * 2.7, 0.15, 1.6], [0.6, 0.55, 0.5], chance), LIMESTONE);
  }
  kit.add(stone([0, 5.1, 0], [1.25, 0.85, 1.15], chance), LIMESTONE);
  for (const centre of [
    [-0.3, 5.66, 0.1],
    [2.55, 4.25, 0.2],
    [-3.1, 1.4, 0.7],
  ] as const) {
    kit.add(stone(centre, [0.55, 0.2, 0.5], chance), flat(PALETTE.moss));
  }
  return kit.build();
}
