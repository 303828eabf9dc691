/** Polyphemus in Tripo World: a sculpted body, a pelt, bare feet and a club of olive wood. */

import type { BufferGeometry } from "three";
import { ball, Clay, hollow, type Lump, limb } from "../craft/clay";
import { BARK, FLEECE, FUR, LEATHER } from "../craft/finishes";
import { Kit, type Paint, stain } from "../craft/kit";
import {
  bell,
  between,
  GOLDEN_ANGLE,
  heading,
  lerp,
  mirror,
  noise,
  type Point,
  plus,
  profile,
  ramp,
  SIDES,
  type Side,
  seeded,
  series,
  TURN,
} from "../craft/maths";
import { egg, lathe, planted, sheet, sleeve, tube } from "../craft/shapes";
import { CLUB, GIANT } from "../motion/physiques";
import { type Binding, type BoneName, sided, skirtBinding, wristFrame } from "../motion/skeleton";
import { PALETTE } from "../palette";
import { addGiantHead, BONE_PAINT, GIANT_SKIN } from "./giant-head";

type Muscle = [BoneName, Lump];

const HIDE: Paint = { color: 0x4a2a18, finish: LEATHER };
const ROPE: Paint = { color: PALETTE.rope, finish: FUR };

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
    stain(color, 0xcfa56c, 0.5 * front * bell(at.y, 2.55, 0.4) * bell(at.x, 0, 0.6));
    stain(color, 0x4a3420, 0.75 * front * bell(at.y, 3.1, 0.3) * bell(at.x, 0, 0.25));
    stain(color, 0x6b5236, 0.6 * ramp(at.y + noise(at, 3) * 0.5, 0.7, 0));
  },
};

function trunk(): Muscle[] {
  return [
    ["hips", ball([0, 2.02, -0.04], [0.74, 0.45, 0.58], 0.2)],
    ["spine", ball([0, 2.52, 0.14], [0.8, 0.6, 0.7], 0.2)],
    ["chest", ball([0, 3.2, -0.04], [0.88, 0.68, 0.6], 0.2)],
    ["head", limb([0, 3.7, 0], [0, 4.05, 0.15], [0.42, 0.36], 0.15)],
    ...SIDES.flatMap((side): Muscle[] => [
      ["chest", ball(mirror([0.42, 3.26, 0.38], side), [0.47, 0.34, 0.3], 0.06)],
      [
        "chest",
        limb(
          mirror([0.15, 3.82, -0.12], side),
          mirror([0.8, 3.62, -0.08], side),
          [0.3, 0.24],
          0.12,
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
  const [shoulder, elbow, wrist] = [GIANT.limbs.Arm, GIANT.limbs.Forearm, GIANT.limbs.Hand].map(
    (point) => mirror(point, side),
  );
  const upper = (share: number, ahead: number) =>
    plus(between(shoulder, elbow, share), [0, 0, ahead]);
  const [onArm, onForearm] = [sided(side, "Arm"), sided(side, "Forearm")];
  return [
    [onArm, ball(plus(shoulder, [side * 0.07, 0.03, 0]), [0.44, 0.42, 0.43], 0.08)],
    [onArm, limb(shoulder, elbow, [0.3, 0.25], 0.06)],
    [onArm, limb(upper(0.5, 0.13), upper(0.68, 0.11), [0.28, 0.26], 0.05)],
    [onArm, limb(upper(0.4, -0.14), upper(0.7, -0.1), [0.27, 0.22], 0.05)],
    [onForearm, limb(elbow, wrist, [0.26, 0.2], 0.06)],
    [onForearm, limb(between(elbow, wrist, 0.28), wrist, [0.34, 0.18], 0.08)],
  ];
}

function leg(side: Side): Muscle[] {
  const [hip, knee, ankle] = [GIANT.limbs.Thigh, GIANT.limbs.Shin, GIANT.limbs.Foot].map((point) =>
    mirror(point, side),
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
  const reach = muscles.map(([, lump]) => lump.bounds.clone().expandByScalar(0.4));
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

function addLoincloth(kit: Kit, body: Clay): void {
  const chance = seeded(2);
  const fixing = { bone: skirtBinding(2.1, 1.3, 0.45) };
  const hang = (bearing: number, y: number, lift = 0): Point => {
    const flare = ramp(y, 2.25, 1.5);
    return [
      Math.sin(bearing) * (lerp(0.8, 1, flare) + lift),
      y,
      Math.cos(bearing) * (lerp(0.66, 0.68, flare) + lift) + lerp(0.07, 0.03, flare),
    ];
  };
  const hem = (bearing: number) => 1.5 - 0.2 * Math.cos(2 * bearing) + 0.08 * Math.sin(bearing);
  const pelt: Paint = {
    color: PALETTE.pelt,
    finish: FUR,
    tint: (color, at) => stain(color, 0xa87c48, ramp(noise(at, 3) + 1.5 - at.y, -0.2, 0.7)),
  };
  kit.addCloth(
    sleeve(24, 4, (u, v) => hang(u * TURN, lerp(hem(u * TURN), 2.18, v))),
    pelt,
    fixing,
  );
  for (let index = 0; index < 90; index++) {
    const bearing = index * GOLDEN_ANGLE;
    const top = lerp(hem(bearing) + 0.14, 2.08, (index / 90) ** 1.6);
    const strand = series(3, (along) =>
      hang(bearing + along * chance(-0.06, 0.06), top - along * 0.34, along * 0.07 - 0.01),
    );
    kit.add(tube(strand, [0.06, 0.085, 0], 4), pelt, fixing);
  }
  for (const twist of [0, Math.PI]) {
    const strand = series(57, (u) => {
      const turn = u * TURN * 11 + twist;
      return body.surface(
        [0, 2.17 + 0.04 * Math.sin(turn), 0],
        heading(u * TURN),
        0.06 + 0.03 * Math.cos(turn),
      );
    });
    kit.add(tube(strand, [0.055], 4), ROPE, { bone: "hips" });
  }
  addRamSkull(kit, [0, 2.08, 0.82]);
}

/** A shepherd's buckle. */
function addRamSkull(kit: Kit, centre: Point): void {
  const fixing = { bone: "hips" } as const;
  const at = (offset: Point) => plus(centre, offset);
  kit.add(
    tube([at([0, 0.14, 0]), at([0, -0.26, 0.05])], [0.02, 0.14, 0.11, 0.075, 0.03], 7, 6),
    BONE_PAINT,
    fixing,
  );
  for (const side of SIDES) {
    kit.add(egg(at([side * 0.07, 0, 0.115]), [0.034, 0.04, 0.025], 5), HIDE, fixing);
    const horn = series(10, (along) => {
      const [angle, radius] = [along * 5.6 - 0.9, lerp(0.15, 0.06, along)];
      return at([side * (0.2 + Math.sin(angle) * radius), Math.cos(angle) * radius, along * 0.1]);
    });
    kit.add(tube(horn, [0.06, 0.05, 0.01], 5), { ...BONE_PAINT, color: 0xc2a46e }, fixing);
  }
}

/** A sheepskin over the left shoulder, held by a strap across the chest. */
function addFleece(kit: Kit, body: Clay, bone: Binding): void {
  const strap = (u: number, v: number) => {
    const [across, , ahead] = heading(u * TURN);
    const offset = (v - 0.5) * 0.2;
    const core: Point = [0.05 - offset * 0.8, 3.05 + offset * 0.6, 0];
    return body.surface(core, [across * 0.62, across * 0.78, ahead], 0.035);
  };
  kit.addCloth(sheet(36, 1, strap), HIDE, { bone }, 0.02);
  const chance = seeded(8);
  const wool: Paint = { color: 0xeadfc2, finish: FLEECE };
  for (let index = 0; index < 46; index++) {
    const spread = Math.sqrt(index / 46);
    const [x, , z] = heading(index * GOLDEN_ANGLE);
    const place = body.surface(
      [0.72 + x * spread * 0.2, 3.4, -0.05],
      heading(Math.PI, Math.PI / 2 - 0.2 - z * spread * 1.45),
    );
    const size = chance(0.1, 0.15);
    kit.add(egg(place, [size, size * 0.85, size], 6), wool, { bone: "chest" });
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
      tube(
        digit.map((point) => mirror(point, side)),
        [0.09, 0.092, 0.08, 0.078, 0.07, 0.02],
        6,
        7,
      ),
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

function addClub(kit: Kit): void {
  const chance = seeded(3);
  const frame = wristFrame(GIANT, -1);
  const hold = (part: BufferGeometry, paint: Paint) =>
    kit.add(planted(part, CLUB.grip, CLUB.axis).applyMatrix4(frame), paint, { bone: "rightHand" });
  const girth = (y: number) =>
    profile([0.12, 0.115, 0.15, 0.22, 0.33, 0.37], (y + 0.45) / (CLUB.length + 0.45));
  const wood: Paint = {
    color: 0x6b4a2c,
    finish: BARK,
    tint: (color, at) => stain(color, 0x9a7648, ramp(noise(at, 2.5), -0.1, 0.5)),
  };
  const shaft = tube(
    [
      [0, -0.45, 0],
      [0.03, 0.85, 0.02],
      [0, CLUB.length, 0],
    ],
    (along, angle) => {
      const y = lerp(-0.45, CLUB.length, along);
      const gnarl = 1 + 0.1 * Math.sin(angle * 3 + y * 3) + 0.06 * Math.sin(angle * 5 - y * 6);
      return girth(y) * gnarl * Math.sqrt(Math.min(1, along * 30, (1 - along) * 9));
    },
    14,
    24,
  );
  hold(shaft, wood);
  for (let knot = 0; knot < 10; knot++) {
    const y = lerp(1.05, 1.95, knot / 9);
    const outward = heading(knot * GOLDEN_ANGLE, 0.25);
    const [size, root] = [chance(0.08, 0.115), plus([0, y, 0], outward, girth(y) * 0.75)];
    hold(
      planted(
        lathe(
          [
            [size * 1.6, 0],
            [size, 0.1],
            [size * 0.8, 0.2],
          ],
          6,
        ),
        root,
        outward,
      ),
      wood,
    );
    const cut = planted(
      lathe(
        [
          [size * 0.8, 0.2],
          [0, 0.215],
        ],
        6,
      ),
      root,
      outward,
    );
    hold(cut, { color: 0xd8b47c, finish: LEATHER });
  }
  const binding = series(29, (along) => {
    const y = lerp(0.5, 0.82, along);
    return plus([0.03, y, 0.02], heading(along * TURN * 4), girth(y) + 0.015);
  });
  hold(tube(binding, [0.035], 4), ROPE);
}
