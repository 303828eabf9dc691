/** The Cyclops' head: one great eye under one brow, tusks, and a mane and beard of curls. */

import { SphereGeometry, Vector3 } from "three";
import { ball, Clay, hollow, limb } from "../craft/clay";
import { GLOSS, HAIR, PLAIN, SKIN } from "../craft/finishes";
import { type Fixing, type Kit, type Paint, stain } from "../craft/kit";
import {
  bell,
  type Chance,
  GOLDEN_ANGLE,
  heading,
  lerp,
  mirror,
  mirrored,
  noise,
  type Point,
  plus,
  ramp,
  SIDES,
  seeded,
  series,
  TURN,
} from "../craft/maths";
import { egg, lathe, planted, tube } from "../craft/shapes";
import { EYE } from "../motion/physiques";
import type { Binding } from "../motion/skeleton";
import { PALETTE } from "../palette";

const ON_HEAD = { bone: "head" } as const;
const ON_JAW = { bone: "jaw" } as const;
const SKULL: Point = [0, 4.38, 0.2];
const MOUTH = 3.96;
const EYE_RADIUS = 0.235;
const LID_TILT = -1;

export const GIANT_SKIN: Paint = {
  color: PALETTE.giantSkin,
  finish: SKIN,
  tint(color, at, normal) {
    stain(color, 0x7c7844, 0.6 * ramp(noise(at, 1.1), -0.1, 0.5));
    stain(color, 0xb47c4a, 0.4 * ramp(normal.y, 0.2, 1));
    stain(color, 0x5c4226, 0.5 * ramp(normal.y, -0.1, -0.9));
  },
};
export const BONE_PAINT: Paint = { color: 0xeadbb4, finish: { ...SKIN, roughness: 0.45 } };

const jawBinding: Binding = ({ y, z }) => {
  const jaw = ramp(y, MOUTH + 0.03, MOUTH - 0.03) * ramp(z, 0.1, 0.4);
  return [
    ["head", 1 - jaw],
    ["jaw", jaw],
  ];
};

export function addGiantHead(kit: Kit): void {
  addFace(kit);
  addEye(kit);
  addTeeth(kit);
  addHair(kit, seeded(4));
  addBeard(kit, seeded(6));
}

function addFace(kit: Kit): void {
  const skull = ball(SKULL, [0.52, 0.52, 0.52], 0.1);
  const jaw = ball([0, 4.0, 0.34], [0.46, 0.33, 0.44], 0.15);
  const cheeksAndBrow = SIDES.flatMap((side) => [
    ball(mirror([0.29, 4.2, 0.56], side), [0.17, 0.13, 0.16], 0.08),
    limb(mirror([0.36, 4.6, 0.54], side), [0, 4.66, 0.68], [0.08, 0.1], 0.08),
    ball(mirror([0.58, 4.33, 0.2], side), [0.1, 0.17, 0.075], 0.04),
    hollow(ball(mirror([0.61, 4.33, 0.28], side), [0.05, 0.1, 0.06], 0.03)),
  ]);
  const nose = [
    limb([0, 4.22, 0.72], [0, 4.15, 0.83], [0.07, 0.095], 0.05),
    ...SIDES.map((side) => ball(mirror([0.115, 4.12, 0.77], side), [0.08, 0.065, 0.08], 0.03)),
  ];
  const lip = limb([-0.15, MOUTH - 0.08, 0.76], [0.15, MOUTH - 0.08, 0.76], [0.06, 0.06], 0.04);
  const mouth = hollow(ball([0, MOUTH, 0.72], [0.27, 0.045, 0.25], 0.03));
  const face = new Clay([skull, jaw, ...cheeksAndBrow, ...nose, lip, mouth], 0.042);
  const flushed: Paint = {
    ...GIANT_SKIN,
    tint(color, at) {
      stain(color, 0xa05434, 0.55 * ramp(at.z, 0.62, 0.95));
      stain(color, 0x4a2c1c, 0.8 * ramp(at.distanceTo(new Vector3(...EYE)), 0.34, 0.22));
      stain(color, PALETTE.giantHair, ramp(at.y - 1.1 * at.x * at.x, 3.9, 3.82));
      stain(color, 0x300a08, 1.3 * bell(at.y, MOUTH, 0.055) * ramp(Math.abs(at.x), 0.32, 0.24));
    },
  };
  kit.add(face.mesh(), flushed, { bone: jawBinding });
}

function addEye(kit: Kit): void {
  const gaze: Point = [0, 0.12, 1];
  const rings: [from: number, to: number, color: number][] = [
    [1.7, 0.56, 0xfff6e0],
    [0.56, 0.49, 0x4a2408],
    [0.49, 0.25, PALETTE.iris],
    [0.25, 0, 0x080504],
  ];
  for (const [from, to, color] of rings) {
    const outline = series(from > 1 ? 5 : 3, (share): [number, number] => {
      const angle = lerp(from, to, share);
      return [Math.sin(angle) * EYE_RADIUS, Math.cos(angle) * EYE_RADIUS];
    });
    kit.add(planted(lathe(outline, 16), EYE, gaze), { color, finish: GLOSS }, ON_HEAD);
  }
  const glint = egg(plus(EYE, heading(0.2, 0.3), EYE_RADIUS), [0.022, 0.022, 0.008], 6);
  kit.add(glint, { color: 0xffffff, finish: PLAIN }, ON_HEAD);
  addLashes(kit);
  addLid(kit, LID_TILT, 0.02, { color: PALETTE.giantHair, finish: HAIR }, { bone: "eyelid" });
  addLid(kit, Math.PI + 0.5, 0.008, GIANT_SKIN, ON_HEAD);
}

/** They make a shut eye read as shut from across the island. */
function addLashes(kit: Kit): void {
  for (const bearing of series(7, (share) => lerp(-0.9, 0.9, share))) {
    const lash = [0.25, 0.32].map((reach) =>
      plus([0, (0.25 - reach) * 0.5, 0], heading(bearing), reach),
    );
    const shape = tube(lash, [0.022, 0.002], 3)
      .rotateX(LID_TILT)
      .translate(...EYE);
    kit.add(shape, { color: PALETTE.giantHair, finish: HAIR }, { bone: "eyelid" });
  }
}

/** Half a shell round the eye, tilted about the line through its corners. */
function addLid(kit: Kit, tilt: number, gap: number, edge: Paint, fixing: Fixing): void {
  const radius = EYE_RADIUS + gap;
  const shell = new SphereGeometry(radius, 14, 5, 0, TURN, 0, Math.PI / 2);
  const rim = tube(
    series(17, (u) => plus([0, 0, 0], heading(u * TURN), radius)),
    [0.022],
    4,
  );
  kit.add(shell.rotateX(tilt).translate(...EYE), { color: 0xb8925a, finish: SKIN }, fixing);
  kit.add(rim.rotateX(tilt).translate(...EYE), edge, fixing);
}

function addTeeth(kit: Kit): void {
  for (const x of [-0.135, -0.045, 0.045, 0.135]) {
    kit.add(
      egg([x, MOUTH + 0.02, 0.745 - x * x * 2], [0.044, 0.05, 0.025], 6),
      BONE_PAINT,
      ON_HEAD,
    );
  }
  for (const side of SIDES) {
    const tusk: Point[] = [
      [0.19, MOUTH - 0.08, 0.76],
      [0.225, MOUTH + 0.02, 0.84],
      [0.25, MOUTH + 0.14, 0.85],
    ];
    kit.add(tube(mirrored(tusk, side), [0.05, 0.04, 0], 6, 4), BONE_PAINT, ON_JAW);
  }
}

const darkHair = (chance: Chance): Paint => {
  const sunned = chance() ** 2;
  return {
    color: PALETTE.giantHair,
    finish: HAIR,
    tint: (color) => stain(color, 0x5a3c26, sunned),
  };
};

/** A snail-shell curl, as on archaic statues. */
export function curl(place: Point, outward: Point, size: number, chance: Chance) {
  const start = chance(0, TURN);
  const spiral = series(9, (along) =>
    plus(
      [0, size * (along * 0.85 - 0.2), 0],
      heading(start + along * TURN * 1.25),
      size * lerp(0.85, 0.15, along),
    ),
  );
  return planted(
    tube(spiral, [size * 0.3, size * 0.52, size * 0.46, size * 0.12], 4),
    place,
    outward,
  );
}

function addHair(kit: Kit, chance: Chance): void {
  kit.add(egg([0, 4.42, 0.04], [0.57, 0.56, 0.56], 12), darkHair(chance), ON_HEAD);
  const places = 88;
  for (let index = 0; index < places; index++) {
    const outward = heading(index * GOLDEN_ANGLE, Math.asin(1 - (1.75 * (index + 0.5)) / places));
    const [x, y, z] = outward;
    const onFace = z > 0.3 && y < 0.72;
    const onEar = Math.abs(x) > 0.88 && y < 0.2 && z > -0.15;
    if (onFace || onEar || (z > 0 && y < -0.3)) continue;
    const place = plus([0, 4.4, 0.1], outward, chance(0.55, 0.62));
    kit.add(curl(place, outward, chance(0.13, 0.17), chance), darkHair(chance), ON_HEAD);
  }
  const brow = series(9, (share): Point => {
    const x = lerp(-0.42, 0.42, share);
    return [x, 4.75 - 0.9 * x * x - 0.085 * bell(x, 0, 0.12), 0.79 - 1.25 * x * x];
  });
  const shaggy = (along: number, angle: number) =>
    0.07 * Math.sin(lerp(0.1, 3.04, along)) ** 0.5 * (1 + 0.2 * Math.sin(along * 60 + angle));
  kit.add(tube(brow, shaggy, 6, 20), { color: PALETTE.giantHair, finish: HAIR }, ON_HEAD);
}

function addBeard(kit: Kit, chance: Chance): void {
  kit.add(egg([0, 3.68, 0.56], [0.4, 0.26, 0.28], 10), darkHair(chance), ON_JAW);
  const tiers = [
    { y: 3.74, radius: 0.5, ahead: 0.32, spread: 1.5, curls: 13, climb: 0.42 },
    { y: 3.62, radius: 0.46, ahead: 0.38, spread: 1.7, curls: 10, climb: 0.32 },
    { y: 3.48, radius: 0.33, ahead: 0.55, spread: 1.7, curls: 7, climb: 0.22 },
    { y: 3.36, radius: 0.14, ahead: 0.72, spread: 1.2, curls: 3, climb: 0 },
  ];
  for (const { y, radius, ahead, spread, curls, climb } of tiers) {
    for (const across of series(curls, (share) => share * 2 - 1)) {
      const place = plus([0, y + climb * across * across, ahead], heading(across * spread), radius);
      const ringlet = curl(place, heading(across * spread, -0.1), chance(0.105, 0.13), chance);
      kit.add(ringlet, darkHair(chance), place[1] > MOUTH ? ON_HEAD : ON_JAW);
    }
  }
  for (const side of SIDES) {
    const moustache: Point[] = [
      [0.02, 4.05, 0.8],
      [0.2, 4.04, 0.76],
      [0.34, 3.95, 0.7],
      [0.36, 3.8, 0.72],
    ];
    const whisker = tube(mirrored(moustache, side), [0.03, 0.055, 0.06, 0.02], 5, 6);
    kit.add(whisker, darkHair(chance), ON_HEAD);
  }
}
