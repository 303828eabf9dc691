/** Tripo World's limestone: the shore boulder and the cave's arch. */

import { Box3, BufferGeometry, Color, Vector3 } from "three";
import { Clay, type Lump } from "../craft/clay";
import { STONE } from "../craft/finishes";
import { type Leafy, leafCards, type Spray } from "../craft/foliage";
import { Kit, type Paint, stain } from "../craft/kit";
import {
  type Chance,
  noise,
  type Point,
  ramp,
  SIDES,
  seeded,
  series,
  vector,
} from "../craft/maths";
import { slab, stone } from "../craft/rock";
import { PALETTE } from "../palette";

const limestone = (mossy: number): Paint => ({
  color: PALETTE.limestone,
  finish: STONE,
  tint(color, at, normal) {
    const bed = noise({ x: at.x * 0.12, y: at.y, z: at.z * 0.12 }, 2.2);
    const rain = noise({ x: at.x, y: at.y * 0.12, z: at.z }, 2.4);
    stain(color, 0xad7c48, 0.75 * ramp(bed, 0, 0.45));
    stain(color, 0x6e6558, 0.7 * ramp(rain, 0.05, 0.5) * ramp(normal.y, 0.7, 0.2));
    stain(color, 0xd6c096, 0.6 * ramp(normal.y, 0.4, 0.95));
    stain(color, 0x655640, 0.55 * ramp(at.y, 0.4, -0.1));
    if (!mossy || normal.y < 0.35) return;
    const damp = noise(at, 0.8) + 0.5 * noise(at, 3.1);
    stain(color, PALETTE.moss, mossy * ramp(normal.y, 0.35, 0.8) * ramp(damp, 0.08, 0.26));
  },
});

export function boulder(): BufferGeometry {
  const kit = new Kit();
  const chance = seeded(21);
  kit.add(stone([-0.2, 0.38, -0.1], [0.8, 1.08, 0.8], chance, 0.12).rotateZ(0.12), limestone(0));
  kit.add(stone([0.36, 0.16, 0.08], [0.66, 0.74, 0.76], chance, 0.14), limestone(0));
  kit.add(stone([0.3, 0.02, -0.68], [0.4, 0.4, 0.34], chance), limestone(0));
  kit.add(stone([-0.3, 0.04, 0.66], [0.42, 0.36, 0.32], chance), limestone(0));
  return kit.build(0.3);
}

/** The beds of the arch's left half, from the ground to the crown: x, y, then the three radii. */
const BEDS = [
  [2.85, 0.45, 1.25, 0.75, 1.85],
  [2.7, 1.5, 1.1, 0.6, 1.4],
  [2.75, 2.45, 0.95, 0.55, 1.1],
  [2.55, 3.35, 1.05, 0.55, 1.1],
  [2, 4.2, 1.2, 0.5, 1],
  [1.05, 4.8, 1.35, 0.5, 0.95],
];

export function cave(): Leafy {
  const kit = new Kit();
  const chance = seeded(33);
  const blocks: Lump[] = [
    ...SIDES.flatMap((side) =>
      BEDS.map(([x, y, wide, tall, deep]) =>
        slab([side * x, y + side * 0.08, chance(-0.12, 0.12)], [wide, tall, deep], chance),
      ),
    ),
    slab([-0.35, 5.2, 0], [1.4, 0.5, 1], chance),
    slab([3.3, 1.7, -0.5], [0.65, 0.9, 0.9], chance),
    slab([-2.3, 4.7, -0.1], [0.8, 0.5, 0.8], chance),
  ];
  const passage: Lump = {
    hollow: true,
    blend: 0.2,
    bounds: new Box3(new Vector3(-1.8, -1, -2), new Vector3(1.8, 4.4, 2)),
    distance: (x, y) => Math.sqrt(x * x + Math.max(0, y - 2.55) ** 2) - 1.72,
  };
  const arch = new Clay([...blocks, passage], 0.165, (at) => {
    const bedding = noise({ x: at.x * 0.1, y: at.y + at.x * 0.07, z: at.z * 0.1 }, 1.3);
    return 0.09 * ramp(Math.abs(bedding), 0.1, 0) + 0.07 * noise(at, 1.3);
  });
  kit.add(arch.mesh(), limestone(0.95));
  const fallen: [Point, number][] = [
    [[2.5, 0.25, 1.6], 0.62],
    [[3.35, 0.15, 1.3], 0.5],
    [[-2.9, 0.3, 1.5], 0.75],
    [[-2.05, 0.1, 1.75], 0.34],
    [[-3.5, 0.3, -1.0], 0.55],
  ];
  const rubble = stone([0, 0, 0], [1, 0.9, 1], chance, 0.16);
  for (const [centre, size] of fallen) {
    const piece = new BufferGeometry().copy(rubble).scale(size, size, size).rotateY(chance(0, 7));
    kit.add(piece.translate(...centre), limestone(0.4));
  }
  return { body: kit.build(0.25, 0.7), leaves: leafCards(creepers(arch, chance), () => 0.012) };
}

/** Caper bushes root in the top of the arch and trail down its face. */
function creepers(arch: Clay, chance: Chance): Spray[] {
  const roots: [x: number, y: number, drop: number][] = [
    [-2.2, 4.4, 1.2],
    [-0.7, 5.2, 0.5],
    [2.2, 4.4, 0.8],
    [2.9, 1.7, 0.6],
  ];
  return roots.flatMap(([x, y, drop]) =>
    series(Math.round(drop * 26), (share): Spray => {
      const inside: Point = [x + chance(-0.3, 0.3) * (1 - share), y - drop * share ** 1.5, 0];
      const color = new Color(PALETTE.moss);
      stain(color, PALETTE.sage, chance());
      color.multiplyScalar(chance(0.45, 1.1));
      return {
        root: vector(arch.surface(inside, [0, 0, 1], 0.06)),
        growth: new Vector3(chance(-1, 1), chance(-1, 1 - 2 * share), 0.45).setLength(0.42),
        facing: new Vector3(0, 0.4, 1),
        outward: new Vector3(chance(-0.8, 0.8), 0.7, 0.7).normalize(),
        width: 0.42,
        color,
      };
    }),
  );
}
