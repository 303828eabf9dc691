/** Polyphemus in Tripo World: a sculpted body with great fists and bare feet. */

import type { BufferGeometry } from "three";
import { ball, Clay, hollow, type Lump, limb } from "../craft/clay";
import { SKIN } from "../craft/finishes";
import { Kit, type Paint, stain } from "../craft/kit";
import {
  bell,
  between,
  heading,
  lerp,
  mirror,
  mirrored,
  noise,
  type Point,
  plus,
  profile,
  ramp,
  SIDES,
  type Side,
  series,
  TURN,
} from "../craft/maths";
import { egg, lathe, tube } from "../craft/shapes";
import { GIANT } from "../motion/physiques";
import { type Binding, type BoneName, sided, wristFrame } from "../motion/skeleton";
import { addClub, addFleece, addLoincloth, HIDE, ROPE } from "./giant-gear";
import { addGiantHead, BONE_PAINT, GIANT_SKIN } from "./giant-head";

type Muscle = [BoneName, Lump];

export function polyphemus(): BufferGeometry {
  const kit = new Kit();
  const muscles = [...trunk(), ...SIDES.flatMap((side) => [...arm(side), ...leg(side)])];
  const navel = hollow(ball([0, 2.42, 0.86], [0.06, 0.07, 0.1], 0.06));
  const body = new Clay([...muscles.map(([, lump]) => lump), navel], 0.088);
  const bone = nearestMuscles(muscles);
  kit.add(body.mesh(), weathered, { bone });
  addGiantHead(kit);
  addLoincloth(kit, body);
  addFleece(kit, body, bone);
  addScars(kit, body, bone);
  for (const side of SIDES) {
    addFist(kit, side);
    addToes(kit, side);
  }
  addClub(kit);
  return kit.build(0.09, 0.24);
}

const weathered: Paint = {
  ...GIANT_SKIN,
  tint(color, at, normal) {
    GIANT_SKIN.tint?.(color, at, normal);
    const front = ramp(normal.z, 0.2, 0.8);
    stain(color, 0xb48c54, 0.6 * front * bell(at.y, 2.55, 0.4) * bell(at.x, 0, 0.6));
    stain(color, 0x4a3420, 0.75 * front * bell(at.y, 3.1, 0.3) * bell(at.x, 0, 0.25));
    stain(color, 0x54422a, 0.6 * ramp(at.y + noise(at, 3) * 0.5, 0.7, 0));
  },
};

function trunk(): Muscle[] {
  return [
    ["hips", ball([0, 2.02, -0.04], [0.74, 0.45, 0.58], 0.2)],
    ["spine", ball([0, 2.52, 0.14], [0.8, 0.6, 0.7], 0.2)],
    ["chest", ball([0, 3.2, -0.04], [0.88, 0.68, 0.6], 0.2)],
    ["head", limb([0, 3.7, 0], [0, 4.05, 0.15], [0.42, 0.36], 0.15)],
    ...SIDES.flatMap((side): Muscle[] => [
      ["chest", ball(mirror([0.44, 3.29, 0.35], side), [0.52, 0.34, 0.28], 0.1)],
      [
        "chest",
        limb(
          mirror([0.15, 3.9, -0.14], side),
          mirror([0.85, 3.62, -0.06], side),
          [0.31, 0.26],
          0.2,
        ),
      ],
      ["chest", ball(mirror([0.44, 3.3, -0.42], side), [0.38, 0.45, 0.27], 0.08)],
      [
        "spine",
        limb(mirror([0.2, 2.9, -0.42], side), mirror([0.17, 2.3, -0.4], side), [0.2, 0.17], 0.08),
      ],
    ]),
  ];
}

function arm(side: Side): Muscle[] {
  const [shoulder, elbow, wrist] = mirrored(
    [GIANT.limbs.Arm, GIANT.limbs.Forearm, GIANT.limbs.Hand],
    side,
  );
  const upper = (share: number, ahead: number) =>
    plus(between(shoulder, elbow, share), [0, 0, ahead]);
  const [onArm, onForearm] = [sided(side, "Arm"), sided(side, "Forearm")];
  return [
    [onArm, limb(shoulder, elbow, [0.28, 0.25], 0.2)],
    // The three heads of the deltoid run from the collar and the shoulder blade to one point.
    ...[0.2, 0, -0.2].map((ahead): Muscle => {
      const origin = plus(shoulder, ahead ? [-side * 0.17, 0, ahead] : [0, 0.07, 0]);
      const insertion = plus(upper(0.52, ahead * 0.3), [side * 0.1, 0.11, 0]);
      return [onArm, limb(origin, insertion, [0.24, 0.15], 0.12)];
    }),
    [onArm, limb(upper(0.5, 0.13), upper(0.68, 0.11), [0.25, 0.26], 0.08)],
    [onArm, limb(upper(0.4, -0.14), upper(0.7, -0.1), [0.25, 0.22], 0.08)],
    [onForearm, limb(elbow, wrist, [0.26, 0.2], 0.06)],
    [onForearm, limb(between(elbow, wrist, 0.28), wrist, [0.34, 0.18], 0.08)],
  ];
}

function leg(side: Side): Muscle[] {
  const [hip, knee, ankle] = mirrored(
    [GIANT.limbs.Thigh, GIANT.limbs.Shin, GIANT.limbs.Foot],
    side,
  );
  const [thigh, shin, foot] = [sided(side, "Thigh"), sided(side, "Shin"), sided(side, "Foot")];
  const [x] = ankle;
  return [
    [thigh, limb(hip, knee, [0.42, 0.29], 0.08)],
    [thigh, ball(plus(between(hip, knee, 0.55), [side * 0.04, 0, 0.1]), [0.34, 0.42, 0.33], 0.06)],
    [shin, ball(plus(knee, [0, 0, 0.2]), [0.17, 0.18, 0.15], 0.06)],
    [shin, limb(knee, ankle, [0.28, 0.2], 0.06)],
    [shin, ball(plus(between(knee, ankle, 0.35), [0, 0, -0.12]), [0.31, 0.32, 0.3], 0.08)],
    [foot, ball([x, 0.19, -0.06], [0.25, 0.2, 0.26], 0.1)],
    [foot, limb([x, 0.26, 0.05], [x, 0.16, 0.42], [0.21, 0.15], 0.1)],
    [foot, ball([x, 0.13, 0.44], [0.35, 0.13, 0.27], 0.1)],
  ];
}

/** Skin follows the bones of the muscles nearest to it. */
function nearestMuscles(muscles: Muscle[]): Binding {
  const reach = muscles.map(([, lump]) => lump.bounds.clone().expandByScalar(0.25));
  return (at) => {
    const weights: [BoneName, number][] = [];
    muscles.forEach(([bone, lump], index) => {
      if (!reach[index].containsPoint(at)) return;
      const weight = Math.exp(-16 * lump.distance(at.x, at.y, at.z));
      const known = weights.find(([name]) => name === bone);
      if (known) known[1] = Math.max(known[1], weight);
      else weights.push([bone, weight]);
    });
    return weights;
  };
}

/** Old claw marks. */
function addScars(kit: Kit, body: Clay, bone: Binding): void {
  const onChest = (x: number, y: number) => body.surface([x, y, 0], [0, 0, 1]);
  for (const x of [-0.72, -0.6, -0.48]) {
    const scar = series(5, (along) =>
      onChest(x + along * 0.24, 3.5 - along * 0.36 + (x + 0.6) * 0.4),
    );
    kit.add(tube(scar, [0.004, 0.028, 0.004], 4), { color: 0xc79a6c, finish: SKIN }, { bone });
  }
}

function addFist(kit: Kit, side: Side): void {
  const frame = wristFrame(GIANT, side);
  const finger = (z: number, size: number): Point[] => [
    [0.08, -0.26, z],
    [0.12, -0.28 - 0.2 * size, z],
    [-0.06, -0.3 - 0.27 * size, z],
    [-0.22, -0.26 - 0.2 * size, z],
    [-0.2, -0.33, z],
  ];
  const thumb: Point[] = [
    [0, -0.08, 0.1],
    [-0.1, -0.18, 0.26],
    [-0.21, -0.32, 0.26],
    [-0.25, -0.43, 0.17],
  ];
  const digits = [
    finger(0.19, 1),
    finger(0.06, 1.05),
    finger(-0.07, 0.98),
    finger(-0.19, 0.85),
    thumb,
  ];
  const parts = [
    egg([side * 0.02, -0.2, 0], [0.19, 0.29, 0.28], 10),
    ...digits.map((digit) =>
      tube(mirrored(digit, side), [0.09, 0.092, 0.08, 0.078, 0.07, 0.02], 6, 7),
    ),
  ];
  for (const part of parts)
    kit.add(part.applyMatrix4(frame), GIANT_SKIN, { bone: sided(side, "Hand") });
  const onForearm = { bone: sided(side, "Forearm") };
  const bracer = lathe(
    [
      [0.18, -0.02],
      [0.25, 0],
      [0.275, 0.18],
      [0.33, 0.36],
      [0.27, 0.38],
    ],
    12,
  );
  kit.add(bracer.applyMatrix4(frame), HIDE, onForearm);
  const thong = series(25, (along) =>
    plus([0, lerp(0.03, 0.33, along), 0], heading(along * TURN * 2.5), lerp(0.255, 0.32, along)),
  );
  kit.add(tube(thong, [0.024], 4).applyMatrix4(frame), ROPE, onForearm);
}

function addToes(kit: Kit, side: Side): void {
  const fixing = { bone: sided(side, "Foot") };
  for (const share of series(5, (share) => share)) {
    const size = profile([0.115, 0.082, 0.076, 0.07, 0.062], share);
    const x = GIANT.limbs.Foot[0] + profile([-0.22, -0.04, 0.09, 0.2, 0.3], share);
    const place = mirror([x, size, 0.7 - 0.15 * share * share], side);
    kit.add(egg(place, [size, size, size * 1.55], 7), weathered, fixing);
    const nail = egg(plus(place, [0, 0.62, 0.8], size), [size * 0.6, size * 0.3, size * 0.6], 5);
    kit.add(nail, { ...BONE_PAINT, color: 0xcdb383 }, fixing);
  }
}
