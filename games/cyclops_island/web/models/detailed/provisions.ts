/** What the crew steal from the cave. Each load is about half a unit long, round its centre. */

import { BufferGeometry } from "three";
import { CLOTH, LEATHER, POTTERY } from "../craft/finishes";
import { Kit, type Paint, stain } from "../craft/kit";
import {
  heading,
  lerp,
  mirrored,
  noise,
  type Point,
  plus,
  profile,
  ramp,
  SIDES,
  series,
  TURN,
} from "../craft/maths";
import { once } from "../craft/once";
import { inlay, MEANDER, type Surface, sheet, sleeve, tube } from "../craft/shapes";
import { PALETTE } from "../palette";

/** Moves a part from where it was made to where it belongs. */
export type Placing = (part: BufferGeometry) => BufferGeometry;

const GLAZE: Paint = { color: 0x241813, finish: { ...POTTERY, roughness: 0.35 } };
const CLAY: Paint = {
  color: 0xbf6434,
  finish: POTTERY,
  tint: (color, at) => stain(color, 0xd9a577, 0.6 * ramp(noise(at, 6), 0, 0.6)),
};
const RIND: Paint = {
  color: 0xcf9638,
  finish: LEATHER,
  tint: (color, at, { y }) => stain(color, 0xe9c878, y * 0.6 + noise(at, 9)),
};
const CURD: Paint = { color: 0xffdf8e, finish: LEATHER };

/** A potter's shape: its radii and their heights, from the foot up. */
export const thrown =
  (radii: number[], heights: number[], lift = 0): Surface =>
  (u, v) =>
    plus([0, profile(heights, v), 0], heading(u * TURN), profile(radii, v) + lift);

const amphora = (lift: number) =>
  thrown(
    [0.075, 0.04, 0.1, 0.143, 0.145, 0.085, 0.046, 0.066, 0.03],
    [-0.28, -0.24, -0.14, -0.02, 0.07, 0.145, 0.19, 0.278, 0.25],
    lift,
  );

const amphoraParts = once(() => {
  const band = (from: number, to: number, lift: number): Surface => {
    const shape = amphora(lift);
    return (u, v) => shape(u, lerp(from, to, v));
  };
  const handle: Point[] = [
    [0.115, 0.11, 0],
    [0.128, 0.19, 0],
    [0.1, 0.235, 0],
    [0.045, 0.225, 0],
  ];
  const bare = [sleeve(12, 12, band(0, 0.75, 0)), inlay(MEANDER, 7, band(0.385, 0.485, 0.008), 3)];
  const glazed = [
    sleeve(12, 4, band(0.75, 1, 0)),
    sleeve(12, 2, band(0.36, 0.51, 0.003)),
    sleeve(12, 1, band(0.235, 0.25, 0.003)),
    sheet(12, 1, thrown([0.031, 0], [0.251, 0.25])),
    ...SIDES.map((side) => tube(mirrored(handle, side), [0.013], 4, 6)),
  ];
  return { bare, glazed };
});

export function addAmphora(kit: Kit, place: Placing): void {
  const { bare, glazed } = amphoraParts();
  for (const part of [...bare, ...glazed]) {
    kit.add(place(new BufferGeometry().copy(part)), bare.includes(part) ? CLAY : GLAZE);
  }
}

/** A wheel of radius 1 standing on y = 0, or a `share` of one. */
export function addCheese(kit: Kit, place: Placing, share = 1): void {
  const wheel = thrown([0, 0.88, 1, 0.96, 0.8, 0], [0, 0, 0.26, 0.5, 0.6, 0.62]);
  const rind = sheet(Math.ceil(18 * share), 10, (u, v) => wheel(u * share, v));
  kit.add(place(rind), RIND);
  if (share === 1) return;
  for (const end of [0, 1]) {
    const face = sheet(1, 10, (u, v) => (u === end ? [0, 0.3, 0] : wheel(end * share, v)));
    kit.add(place(face), CURD);
  }
}

/** It slumps at the foot, and gathers into folds at the cord. */
export function addSack(kit: Kit, place: Placing): void {
  const bag = (lift: number) =>
    thrown(
      [0, 0.15, 0.175, 0.155, 0.11, 0.036, 0.085, 0],
      [-0.26, -0.255, -0.15, -0.02, 0.09, 0.17, 0.26, 0.21],
      lift,
    );
  const cloth = sleeve(28, 14, (u, v) => {
    const fold = Math.sin(u * TURN * 7 + v * 4 + Math.sin(u * TURN * 2));
    return plus(bag(fold * profile([0, 0.005, 0.013, 0.016, 0.014], v))(u, v), [
      0.04 * v * v,
      0,
      0,
    ]);
  });
  kit.add(place(cloth), { color: 0xbfa06a, finish: { ...CLOTH, mottle: 0.5 } });
  const cord = series(15, (along) =>
    plus([0.02, 0.155 + along * 0.03, 0], heading(along * TURN * 2), 0.052),
  );
  kit.add(place(tube([...cord, [0.04, 0.1, 0.125], [0.02, 0.02, 0.165]], [0.011], 4)), {
    color: PALETTE.leather,
    finish: CLOTH,
  });
}

export function provisions(member: number): BufferGeometry {
  const kit = new Kit();
  if (member % 3 === 0) addSack(kit, (part) => part.rotateX(1.4));
  else if (member % 3 === 1) addAmphora(kit, (part) => part.rotateX(1.15));
  else {
    addCheese(kit, (part) => part.scale(0.2, 0.2, 0.2).translate(0, -0.125, 0));
    addCheese(kit, (part) => part.scale(0.16, 0.2, 0.16));
  }
  return kit.build(0.06);
}
