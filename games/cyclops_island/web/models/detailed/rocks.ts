/** Tripo World's limestone: the shore boulder and the cave's arch. */

import type { BufferGeometry } from "three";
import { Clay, hollow, type Lump, limb } from "../craft/clay";
import { STONE } from "../craft/finishes";
import { Kit, type Paint, stain } from "../craft/kit";
import { mirror, noise, type Point, ramp, SIDES, seeded } from "../craft/maths";
import { slab, stone } from "../craft/rock";
import { PALETTE } from "../palette";

const limestone = (mossy: number): Paint => ({
  color: PALETTE.limestone,
  finish: STONE,
  tint(color, at, normal) {
    const bed = noise({ x: at.x * 0.12, y: at.y, z: at.z * 0.12 }, 2.2);
    const rain = noise({ x: at.x, y: at.y * 0.12, z: at.z }, 2.4);
    stain(color, 0xc2945c, 0.7 * ramp(bed, 0, 0.45));
    stain(color, 0x877c6c, 0.6 * ramp(rain, 0.05, 0.5) * ramp(normal.y, 0.7, 0.2));
    stain(color, 0xeadcbc, 0.6 * ramp(normal.y, 0.4, 0.95));
    stain(color, 0x7d6c50, 0.55 * ramp(at.y, 0.4, -0.1));
    const damp = noise(at, 0.8) + 0.5 * noise(at, 3.1);
    stain(color, PALETTE.moss, mossy * ramp(normal.y, 0.35, 0.8) * ramp(damp, 0.08, 0.26));
  },
});

export function boulder(): BufferGeometry {
  const kit = new Kit();
  const chance = seeded(21);
  kit.add(stone([-0.1, 0.48, -0.05], [0.92, 0.85, 0.85], chance, 0.16), limestone(0));
  kit.add(stone([0.5, 0.2, 0.35], [0.55, 0.52, 0.55], chance, 0.16), limestone(0));
  kit.add(stone([-0.55, 0.05, 0.62], [0.3, 0.26, 0.28], chance), limestone(0));
  return kit.build(0.3);
}

/** The blocks of the arch's left half, from the ground to the crown: centre and radii. */
export const ARCH: [Point, Point][] = [
  [
    [2.8, 0.6, 0],
    [1.25, 0.95, 1.8],
  ],
  [
    [2.65, 1.9, -0.05],
    [1.15, 0.85, 1.65],
  ],
  [
    [2.25, 3.05, 0],
    [1.2, 0.8, 1.7],
  ],
  [
    [1.35, 4.05, -0.1],
    [1.3, 0.75, 1.6],
  ],
];
export const KEYSTONE: [Point, Point] = [
  [-0.15, 4.55, 0.1],
  [1.35, 0.85, 1.7],
];

export function cave(): BufferGeometry {
  const kit = new Kit();
  const chance = seeded(33);
  const blocks: Lump[] = [
    ...SIDES.flatMap((side) =>
      ARCH.map(([centre, radii]) => slab(mirror(centre, side), radii, chance)),
    ),
    slab(...KEYSTONE, chance),
    slab([3.15, 2.75, -0.5], [0.7, 0.75, 0.9], chance),
    slab([-2.3, 4.0, -0.5], [0.8, 0.6, 0.95], chance),
    slab([1.0, 4.95, -0.6], [0.85, 0.45, 0.9], chance),
  ];
  const passage = [0.4, 1.85].map((y) => hollow(limb([0, y, -3], [0, y, 3], [1.62, 1.7], 0.25)));
  const arch = new Clay([...blocks, ...passage], 0.15, (at) => {
    const bedding = noise({ x: at.x * 0.1, y: at.y + at.x * 0.07, z: at.z * 0.1 }, 2.3);
    return 0.13 * ramp(Math.abs(bedding), 0.14, 0) + 0.12 * noise(at, 1.3);
  });
  kit.add(arch.mesh(), limestone(0.95));
  const fallen: [Point, number][] = [
    [[2.5, 0.25, 1.6], 0.62],
    [[3.35, 0.15, 1.3], 0.5],
    [[-2.9, 0.3, 1.5], 0.75],
    [[-2.05, 0.1, 1.75], 0.34],
    [[-3.5, 0.3, -1.0], 0.55],
  ];
  for (const [centre, size] of fallen) {
    kit.add(stone(centre, [size, size * 0.9, size], chance, 0.16), limestone(0.4));
  }
  return kit.build(0.25, 0.7);
}
