/** What the crew steal from the cave. Each load is about half a unit long, round its centre. */

import type { BufferGeometry } from "three";
import { CLOTH, POTTERY } from "../craft/finishes";
import { Kit, stain } from "../craft/kit";
import { mirrored, type Point, profile, SIDES, series } from "../craft/maths";
import { lathe, tube } from "../craft/shapes";
import { PALETTE } from "../palette";

const turned = (radii: number[], length: number, rows: number, sides: number) =>
  lathe(
    series(rows, (share) => [profile(radii, share), (share - 0.5) * length]),
    sides,
  );

export function addAmphora(kit: Kit, place: (part: BufferGeometry) => BufferGeometry): void {
  const body = turned([0, 0.06, 0.115, 0.145, 0.13, 0.05, 0.045, 0.07], 0.56, 12, 10);
  const band = lathe(
    [
      [0.136, -0.09],
      [0.15, -0.03],
      [0.144, 0.02],
    ],
    10,
  );
  const handle: Point[] = [
    [0.11, 0.07, 0],
    [0.135, 0.17, 0],
    [0.1, 0.225, 0],
    [0.04, 0.21, 0],
  ];
  const handles = SIDES.map((side) => tube(mirrored(handle, side), [0.014], 4));
  for (const part of [body, ...handles]) kit.add(place(part), { color: 0xcf6a34, finish: POTTERY });
  for (const part of [
    band,
    lathe(
      [
        [0.066, 0.275],
        [0, 0.27],
      ],
      10,
    ),
  ]) {
    kit.add(place(part), { color: PALETTE.ink, finish: POTTERY });
  }
}

function addCheeses(kit: Kit): void {
  for (const [radius, y] of [
    [0.2, -0.06],
    [0.16, 0.07],
  ]) {
    const wheel = lathe(
      [
        [0, -0.065],
        [radius * 0.9, -0.065],
        [radius, -0.03],
        [radius, 0.03],
        [radius * 0.9, 0.065],
        [0, 0.07],
      ],
      12,
    );
    kit.add(wheel.translate(0, y, 0), {
      color: 0xe6a93a,
      finish: POTTERY,
      tint: (color, _, normal) => stain(color, 0xf8df94, normal.y),
    });
  }
}

function addSack(kit: Kit): void {
  const sack = turned([0, 0.13, 0.155, 0.15, 0.12, 0.035, 0.085], 0.56, 13, 9);
  const cord = lathe(
    [
      [0.04, 0.16],
      [0.06, 0.185],
      [0.04, 0.21],
    ],
    8,
  );
  kit.add(sack.rotateX(1.4), { color: 0xd9c08c, finish: CLOTH });
  kit.add(cord.rotateX(1.4), { color: PALETTE.leather, finish: CLOTH });
}

export function provisions(member: number): BufferGeometry {
  const kit = new Kit();
  const addWine = () => addAmphora(kit, (part) => part.rotateX(1.15));
  [addSack, addWine, addCheeses][member % 3](kit);
  return kit.build(0.06);
}
