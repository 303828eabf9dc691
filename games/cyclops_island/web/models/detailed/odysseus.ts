/** Odysseus in Tripo World: limbs, tunic, cuirass, cape, sandals, shield and sword. */

import type { BufferGeometry } from "three";
import { BRONZE, CLOTH, LEATHER, POTTERY } from "../craft/finishes";
import { Kit, type Paint, stain } from "../craft/kit";
import {
  bell,
  between,
  heading,
  lerp,
  mirrored,
  type Point,
  plus,
  profile,
  ramp,
  SIDES,
  type Side,
  series,
  TURN,
} from "../craft/maths";
import {
  egg,
  inlay,
  lathe,
  MEANDER,
  planted,
  type Surface,
  sheet,
  sleeve,
  tube,
} from "../craft/shapes";
import { HERO } from "../motion/physiques";
import { downChain, sided, skirtBinding, wristFrame } from "../motion/skeleton";
import { type Outfit, PALETTE } from "../palette";
import { omega } from "./emblems";
import { addHead, GILT, SKIN_PAINT, worn } from "./hero-head";

const LINEN: Paint = { color: PALETTE.ivory, finish: CLOTH };
const HIDE: Paint = { color: PALETTE.leather, finish: LEATHER };
const ON_TRUNK = { bone: downChain(["chest", "spine", "hips"], [0.95, 0.82], 0.06) };

export function odysseus(outfit: Outfit): BufferGeometry {
  const kit = new Kit();
  addHead(kit, outfit);
  addCuirass(kit, outfit);
  addTunic(kit, outfit);
  addCape(kit, outfit);
  for (const side of SIDES) {
    addArm(kit, side, outfit);
    addLeg(kit, side);
  }
  addShield(kit, outfit);
  addSword(kit);
  return kit.build(0.05);
}

/** The cuirass is hammered into the muscles under it. */
function cuirass(bearing: number, height: number, lift = 0): Point {
  const y = lerp(0.765, 1.19, height);
  const width = profile([0.172, 0.15, 0.165, 0.195, 0.205, 0.175, 0.06], height) + lift;
  const depth = profile([0.135, 0.118, 0.122, 0.135, 0.132, 0.105, 0.06], height) + lift;
  const x = Math.sin(bearing) * width;
  const breast =
    0.034 * bell(Math.abs(x), 0.085, 0.07) * ramp(y, 0.975, 1.01) * ramp(y, 1.15, 1.04);
  const belly =
    0.016 * bell(Math.abs(x), 0.042, 0.032) * (bell(y, 0.93, 0.026) + bell(y, 0.86, 0.026));
  return [x, y, Math.cos(bearing) * (depth + (Math.cos(bearing) > 0 ? breast + belly : 0))];
}

function addCuirass(kit: Kit, { armour }: Outfit): void {
  // Columns crowd toward the front, where the muscles are.
  const bearing = (u: number) => u * TURN - 0.5 * Math.sin(u * TURN);
  kit.add(
    sleeve(26, 18, (u, v) => cuirass(bearing(u), v)),
    worn(armour),
    ON_TRUNK,
  );
  kit.add(
    sleeve(18, 1, (u, v) => cuirass(u * TURN, v * 0.11, 0.01)),
    HIDE,
    ON_TRUNK,
  );
  kit.add(egg(cuirass(0, 0.06, 0.008), [0.036, 0.03, 0.014]), GILT, ON_TRUNK);
  const baldric = sleeve(20, 1, (u, v) =>
    cuirass(u * TURN, 0.45 - 0.4 * Math.sin(u * TURN) + v * 0.09, 0.008),
  );
  kit.add(baldric, HIDE, ON_TRUNK);
}

function addTunic(kit: Kit, outfit: Outfit): void {
  const fixing = { bone: skirtBinding(0.78, 0.55, 0.1) };
  const skirt =
    (lift: number, pleat: number): Surface =>
    (u, v) => {
      const fold = pleat * (1 - v) * Math.cos(u * TURN * 14);
      const radius = profile([0.225, 0.205, 0.16], v) + lift + fold;
      return [
        Math.sin(u * TURN) * radius,
        lerp(0.475, 0.78, v),
        Math.cos(u * TURN) * radius * 0.82,
      ];
    };
  kit.addCloth(sleeve(28, 4, skirt(0, 0.011)), LINEN, fixing);
  const border = sleeve(28, 1, (u, v) => skirt(0.006, 0.011)(u, 0.04 + v * 0.08));
  kit.add(border, { color: outfit.cape, finish: CLOTH }, fixing);
  const straps = 13;
  for (let strap = 0; strap < straps; strap++) {
    const flap: Surface = (u, v) =>
      skirt(0.014, 0)(
        (strap + 0.1 + u * 0.8) / straps,
        lerp(0.52 - 0.06 * bell(u, 0.5, 0.3), 1, v),
      );
    kit.add(sheet(2, 2, flap), HIDE, fixing);
    kit.add(egg(flap(0.5, 0.17), [0.012, 0.012, 0.012], 4), GILT, fixing);
  }
}

function addCape(kit: Kit, outfit: Outfit): void {
  const cloth: Paint = { color: outfit.cape, finish: CLOTH };
  const fixing = { bone: downChain(["chest", "cape", "hem"], [1.11, 0.76], 0.09) };
  const drape: Surface = (u, v) => {
    const across = 1 - 2 * u;
    const fold = Math.cos(across * 11 + v * 1.5) * lerp(0.028, 0.004, v);
    const wrap = profile([0.1, 0.1, 0.09, 0.1, 0.13], v) * across * across;
    return [
      across * profile([0.31, 0.28, 0.245, 0.22, 0.15], v),
      lerp(0.36 + 0.06 * across * across, 1.185, v),
      -profile([0.29, 0.255, 0.22, 0.19, 0.115], v) + wrap + fold,
    ];
  };
  kit.addCloth(sheet(22, 8, drape), cloth, fixing);
  const trim = inlay(MEANDER, 7, (u, v) => plus(drape(u, 0.025 + v * 0.1), [0, 0, -0.009]), 2);
  kit.add(trim, LINEN, fixing);
  for (const [radius, y, sag] of [
    [0.115, 1.19, 0.035],
    [0.155, 1.16, 0.045],
  ]) {
    const cowl = series(13, (u): Point => {
      const [x, , z] = heading(u * TURN + Math.PI);
      return [x * radius * 1.1, y - sag * Math.max(0, z), z * radius * 0.9];
    });
    kit.add(tube(cowl, [0.03], 5), cloth, { bone: "chest" });
  }
  kit.add(egg([-0.125, 1.135, 0.125], [0.032, 0.032, 0.018]), GILT, { bone: "chest" });
}

function addArm(kit: Kit, side: Side, { armour }: Outfit): void {
  const [shoulder, elbow, wrist] = mirrored(
    [HERO.limbs.Arm, HERO.limbs.Forearm, HERO.limbs.Hand],
    side,
  );
  const [arm, forearm, hand] = [sided(side, "Arm"), sided(side, "Forearm"), sided(side, "Hand")];
  const girth = [0.06, 0.066, 0.062, 0.048, 0.056, 0.046, 0.036];
  kit.add(tube([shoulder, elbow, wrist], girth, 8, 9), SKIN_PAINT, {
    bone: downChain([arm, forearm], [elbow[1]], 0.035),
  });
  const upper = (share: number) => between(shoulder, elbow, share);
  const cuff = tube([upper(-0.22), upper(0.62)], [0.02, 0.062, 0.068, 0.072, 0.078], 10, 4);
  kit.addCloth(cuff, LINEN, { bone: arm });
  // Three plates lap down from the collar, over the top of the sleeve.
  for (const plate of [0, 1, 2]) {
    const guard = sheet(6, 1, (u, v) => {
      const along = plate + 1.2 * (1 - v);
      const radius = profile([0.062, 0.074, 0.078, 0.08], along / 3.2) + 0.012 * (1 - v);
      const slope = profile([0.1, 0.5, 0.85, 1.05], along / 3.2);
      const [round, ahead] = [Math.cos((u - 0.5) * 3), -side * Math.sin((u - 0.5) * 3)];
      const centre = plus(
        upper(0.36 * ramp(along, 0.8, 3.6)),
        [-side * 0.1, 0, 0],
        ramp(along, 1.8, -0.6),
      );
      return plus(centre, [side * round * Math.sin(slope), round * Math.cos(slope), ahead], radius);
    });
    kit.addCloth(guard, plate === 2 ? HIDE : worn(armour), { bone: plate ? arm : "chest" });
  }
  const bracer = tube([between(elbow, wrist, 0.45), wrist], [0.06, 0.053, 0.046], 8, 2);
  kit.add(bracer, HIDE, { bone: forearm });
  const frame = wristFrame(HERO, side);
  const fist = [
    egg([0, -0.045, 0], [0.042, 0.058, 0.052]),
    egg([-side * 0.02, -0.04, 0.045], [0.02, 0.035, 0.02], 5),
    ...series(3, (share) =>
      egg([-side * 0.012, -0.085, lerp(-0.028, 0.028, share)], [0.036, 0.025, 0.018], 5),
    ),
  ];
  for (const part of fist) kit.add(part.applyMatrix4(frame), SKIN_PAINT, { bone: hand });
}

function addLeg(kit: Kit, side: Side): void {
  const [hip, knee, ankle] = mirrored([HERO.limbs.Thigh, HERO.limbs.Shin, HERO.limbs.Foot], side);
  const [thigh, shin, foot] = [sided(side, "Thigh"), sided(side, "Shin"), sided(side, "Foot")];
  const girth = [0.05, 0.072, 0.074, 0.058, 0.067, 0.05, 0.04];
  const calf = (share: number) => between(knee, ankle, share);
  kit.add(tube([hip, knee, ankle], girth, 8, 10), SKIN_PAINT, {
    bone: downChain([thigh, shin], [knee[1]], 0.05),
  });
  const greave = sheet(6, 6, (u, v) => {
    const radius = profile([0.052, 0.06, 0.076, 0.07, 0.07], v) + 0.008 * bell(u, 0.5, 0.12);
    const top = lerp(0.1, -0.14, Math.sin(u * Math.PI));
    return plus(calf(lerp(0.72, top, v)), heading((u - 0.5) * 3), radius);
  });
  kit.add(greave, worn(PALETTE.bronze), { bone: shin });
  const lace = series(22, (share) =>
    plus(calf(lerp(1, 0.3, share)), heading(share * TURN * 3), lerp(0.042, 0.066, share)),
  );
  kit.add(tube(lace, [0.008], 3), HIDE, { bone: shin });
  const [x] = ankle;
  const instep: Point[] = [
    [x, 0.06, -0.055],
    [x, 0.062, 0],
    [x, 0.048, 0.08],
    [x, 0.036, 0.155],
  ];
  kit.add(tube(instep, [0, 0.047, 0.046, 0.042, 0.036, 0.012], 7, 6), SKIN_PAINT, { bone: foot });
  const sole = lathe(
    [
      [0, 0],
      [1, 0],
      [1, 0.02],
      [0, 0.022],
    ],
    10,
  ).scale(0.06, 1, 0.12);
  kit.add(sole.translate(x, 0, 0.05), HIDE, { bone: foot });
  for (const [z, rise] of [
    [0.05, 0.082],
    [0.11, 0.06],
  ]) {
    const strap = series(
      5,
      (share): Point => [
        x + 0.05 * Math.cos(share * Math.PI),
        0.02 + rise * Math.sin(share * Math.PI) ** 0.7,
        z,
      ],
    );
    kit.add(tube(strap, [0.01], 4), HIDE, { bone: foot });
  }
}

function addShield(kit: Kit, outfit: Outfit): void {
  const radius = 0.185;
  const bulge = (reach: number) => 0.05 * (1 - (reach / radius) ** 2);
  const face = series(5, (share): [number, number] => [
    radius * (1 - share),
    bulge(radius * (1 - share)),
  ]);
  const rim = lathe(
    [
      [0.2, -0.012],
      [0.208, 0.002],
      [0.19, 0.02],
      [0.165, 0.012],
    ],
    18,
  );
  const sign = omega((u, v) => {
    const [x, z] = [(v - 0.5) * 0.22, (u - 0.5) * 0.22];
    return [x, bulge(Math.hypot(x, z)) + 0.004, z];
  });
  const parts: [BufferGeometry, Paint][] = [
    [lathe(face, 18), { color: outfit.shield, finish: POTTERY }],
    [
      lathe(
        [
          [0, 0],
          [0.2, -0.012],
        ],
        18,
      ),
      HIDE,
    ],
    [rim, worn(PALETTE.bronze)],
    [sign, GILT],
  ];
  for (const [part, paint] of parts) {
    part
      .rotateY(-2.2)
      .rotateZ(-Math.PI / 2)
      .translate(0.068, 0.06, 0);
    kit.add(part.applyMatrix4(wristFrame(HERO, 1)), paint, { bone: "leftForearm" });
  }
}

/** A leaf-bladed xiphos in its scabbard, on the hip that the shield leaves free. */
function addSword(kit: Kit): void {
  const banded: Paint = {
    color: 0x3a2016,
    finish: LEATHER,
    tint: (color, at) => stain(color, PALETTE.gold, ramp(at.z, -0.2, -0.22)),
  };
  const parts: [BufferGeometry, Paint][] = [
    [
      lathe(
        [
          [0, -0.42],
          [0.03, -0.38],
          [0.04, -0.27],
          [0.03, -0.12],
          [0.034, 0],
        ],
        6,
      ),
      banded,
    ],
    [egg([0, 0.005, 0], [0.035, 0.016, 0.065], 6), GILT],
    [
      lathe(
        [
          [0.022, 0],
          [0.022, 0.1],
        ],
        6,
      ),
      LINEN,
    ],
    [egg([0, 0.11, 0], [0.04, 0.024, 0.028], 6), { color: PALETTE.gold, finish: BRONZE }],
  ];
  for (const [part, paint] of parts) {
    planted(part.scale(0.6, 1, 1), [-0.205, 0.77, 0.09], [0.16, 0.6, 0.8]);
    kit.add(part, paint, { bone: "hips" });
  }
}
