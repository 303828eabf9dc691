/** The Original figures: painted wooden toys, each rigid piece turning on a ball joint. */

import { BoxGeometry, type BufferGeometry, IcosahedronGeometry, SphereGeometry } from "three";
import { PLAIN } from "../craft/finishes";
import { Kit } from "../craft/kit";
import {
  between,
  GOLDEN_ANGLE,
  heading,
  lerp,
  mirror,
  mirrored,
  type Point,
  plus,
  SIDES,
  series,
  TURN,
} from "../craft/maths";
import { egg, lathe, planted, sheet, sleeve, tube } from "../craft/shapes";
import { CLUB, EYE, GIANT, HERO } from "../motion/physiques";
import { type BoneName, type Limb, type Physique, sided, wristFrame } from "../motion/skeleton";
import { type Outfit, PALETTE } from "../palette";

class Toy {
  readonly kit = new Kit();

  constructor(private readonly physique: Physique) {}

  piece(bone: BoneName, color: number, ...shapes: BufferGeometry[]): void {
    for (const shape of shapes) this.kit.add(shape, { color, finish: PLAIN }, { bone });
  }

  cloth(bone: BoneName, color: number, shape: BufferGeometry): void {
    this.kit.addCloth(shape, { color, finish: PLAIN }, { bone }, 0.02);
  }

  /** A ball and a peg on each side, from one joint to the next. */
  limbs(from: Limb, to: Limb, color: number, girth: number[]): void {
    for (const side of SIDES) {
      const [start, end] = [from, to].map((limb) => mirror(this.physique.limbs[limb], side));
      const peg = tube([start, end], girth, 6, girth.length - 1);
      this.piece(
        sided(side, from),
        color,
        knob(start, girth[0] * (from === "Arm" ? 1 : 1.12)),
        peg,
      );
    }
  }
}

const knob = (centre: Point, radius: number, detail = 1) =>
  new IcosahedronGeometry(radius, detail).translate(...centre);
const block = (centre: Point, size: Point) => new BoxGeometry(...size).translate(...centre);
/** The slope from the neck to a shoulder, which covers the top of the joint. */
const yoke = (neck: Point, shoulder: Point, radius: number) =>
  tube(
    [neck, between(neck, shoulder, 1.35)],
    [radius, radius, radius * 0.95, radius * 0.85, 0],
    6,
    4,
  );
const spike = (root: Point, direction: Point, radius: number, length: number) =>
  planted(
    lathe(
      [
        [0, 0],
        [radius, length * 0.25],
        [0, length],
      ],
      5,
    ),
    root,
    direction,
  );

export function toyOdysseus(outfit: Outfit): BufferGeometry {
  const toy = new Toy(HERO);
  const { heroSkin, ivory, leather, gold, bronze } = PALETTE;
  toy.limbs("Arm", "Forearm", heroSkin, [0.06, 0.048]);
  toy.limbs("Forearm", "Hand", heroSkin, [0.046, 0.04]);
  toy.limbs("Thigh", "Shin", heroSkin, [0.06, 0.055]);
  toy.limbs("Shin", "Foot", bronze, [0.055, 0.062, 0.042]);
  for (const side of SIDES) {
    const [shoulder, elbow] = mirrored([HERO.limbs.Arm, HERO.limbs.Forearm], side);
    const cuff = [-0.3, 0.6].map((share) => between(shoulder, elbow, share));
    toy.cloth(sided(side, "Arm"), ivory, tube(cuff, [0, 0.07, 0.076, 0.084], 6, 3));
    toy.piece("chest", outfit.armour, yoke([side * 0.06, 1.15, 0], shoulder, 0.085));
    toy.piece(
      sided(side, "Hand"),
      heroSkin,
      knob([0, -0.035, 0], 0.058).applyMatrix4(wristFrame(HERO, side)),
    );
    toy.piece(sided(side, "Foot"), leather, block([side * 0.11, 0.012, 0.05], [0.11, 0.024, 0.22]));
    toy.piece(
      sided(side, "Foot"),
      heroSkin,
      egg([side * 0.11, 0.05, 0.045], [0.05, 0.045, 0.105], 6),
    );
  }
  const trunk = (...outline: [number, number][]) => lathe(outline, 8).scale(1, 1, 0.78);
  toy.piece("hips", ivory, trunk([0, 0.58], [0.25, 0.55], [0.17, 0.78]));
  toy.piece("hips", leather, trunk([0.18, 0.74], [0.172, 0.81], [0, 0.84]));
  toy.piece(
    "chest",
    outfit.armour,
    trunk([0, 0.76], [0.15, 0.8], [0.21, 1.06], [0.17, 1.15], [0, 1.19]),
  );
  toy.piece("chest", outfit.cape, trunk([0.17, 1.14], [0.15, 1.2], [0, 1.21]));
  const cape = (top: Point, bottom: Point) =>
    sheet(4, 1, (u, v) => {
      const [width, y, z] = between(bottom, top, v);
      return [width * (1 - 2 * u), y, z + 0.035 * Math.cos(u * 2 * TURN)];
    });
  toy.cloth("cape", outfit.cape, cape([0.15, 1.17, -0.15], [0.24, 0.76, -0.235]));
  toy.cloth("hem", outfit.cape, cape([0.235, 0.8, -0.225], [0.3, 0.42, -0.29]));
  const onForearm = (part: BufferGeometry) =>
    planted(part, [0.06, 0.06, 0], [1, 0, 0]).applyMatrix4(wristFrame(HERO, 1));
  toy.piece(
    "leftForearm",
    gold,
    onForearm(
      lathe(
        [
          [0, 0],
          [0.2, 0],
          [0.2, 0.025],
          [0, 0.03],
        ],
        10,
      ),
    ),
  );
  toy.piece(
    "leftForearm",
    outfit.shield,
    onForearm(
      lathe(
        [
          [0.16, 0.025],
          [0, 0.075],
        ],
        10,
      ),
    ),
  );
  toy.piece("leftForearm", gold, onForearm(knob([0, 0.06, 0], 0.045, 0)));
  const onHip = (part: BufferGeometry) => planted(part, [-0.21, 0.77, 0.09], [0.16, 0.6, 0.8]);
  toy.piece("hips", leather, onHip(block([0, -0.19, 0], [0.03, 0.38, 0.06])));
  toy.piece(
    "hips",
    gold,
    onHip(block([0, 0, 0], [0.04, 0.03, 0.13])),
    onHip(block([0, 0.06, 0], [0.03, 0.12, 0.03])),
  );
  addToyHead(toy, outfit);
  return toy.kit.build();
}

function addToyHead(toy: Toy, { headgear, plume }: Outfit): void {
  toy.piece("head", PALETTE.heroSkin, knob([0, 1.35, 0.01], 0.165));
  toy.piece("head", PALETTE.heroBeard, egg([0, 1.225, 0.085], [0.105, 0.1, 0.1], 6));
  toy.piece("head", PALETTE.heroSkin, knob([0, 1.31, 0.18], 0.03, 0));
  toy.piece(
    "head",
    PALETTE.ink,
    ...SIDES.map((side) => knob([side * 0.062, 1.355, 0.158], 0.022, 0)),
  );
  if (headgear === "cap") {
    toy.piece("head", PALETTE.heroBeard, knob([0, 1.35, -0.04], 0.165));
    toy.piece(
      "head",
      PALETTE.ivory,
      lathe(
        [
          [0.175, 1.44],
          [0.11, 1.6],
          [0, 1.71],
        ],
        8,
      ),
    );
    toy.piece(
      "head",
      plume,
      lathe(
        [
          [0.185, 1.4],
          [0.18, 1.45],
          [0, 1.46],
        ],
        8,
      ),
    );
    return;
  }
  const dome = lathe(
    [
      [0.19, 1.4],
      [0.17, 1.49],
      [0.1, 1.555],
      [0, 1.575],
    ],
    10,
  );
  const guard = sheet(8, 1, (u, v) =>
    plus([0, lerp(1.21, 1.4, v), 0], heading(lerp(0.63, TURN - 0.63, u)), 0.19),
  );
  toy.piece("head", PALETTE.bronze, dome, block([0, 1.36, 0.182], [0.03, 0.12, 0.02]));
  toy.cloth("head", PALETTE.bronze, guard);
  const reach = headgear === "low crest" ? 0.28 : 0.39;
  const sweep = headgear === "cross crest" ? [1.2, -1.2] : [0.75, -1.7];
  const crest = sheet(3, 6, (u, v) => {
    const [angle, radius] = [lerp(sweep[0], sweep[1], v), u > 0 && u < 1 ? reach : 0.16];
    const thickness = v > 0 && v < 1 ? 0.06 : 0;
    return [
      Math.sign(u - 0.5) * thickness,
      1.39 + Math.cos(angle) * radius,
      Math.sin(angle) * radius,
    ];
  });
  toy.piece("head", plume, crest.rotateY(headgear === "cross crest" ? Math.PI / 2 : 0));
}

export function toyPolyphemus(): BufferGeometry {
  const toy = new Toy(GIANT);
  const { giantSkin, pelt, leather, rope, ivory } = PALETTE;
  toy.limbs("Arm", "Forearm", giantSkin, [0.33, 0.36, 0.24]);
  toy.limbs("Forearm", "Hand", giantSkin, [0.25, 0.32, 0.22]);
  toy.limbs("Thigh", "Shin", giantSkin, [0.36, 0.37, 0.26]);
  toy.limbs("Shin", "Foot", giantSkin, [0.26, 0.3, 0.2]);
  for (const side of SIDES) {
    const frame = wristFrame(GIANT, side);
    const x = GIANT.limbs.Foot[0];
    toy.piece("chest", giantSkin, yoke([0, 3.8, -0.08], mirror(GIANT.limbs.Arm, side), 0.45));
    const fist = [
      egg([0, -0.22, 0], [0.24, 0.3, 0.3], 6),
      block([-side * 0.16, -0.26, 0.27], [0.14, 0.3, 0.14]),
      ...series(4, (share) =>
        block([-side * 0.03, -0.46, lerp(-0.21, 0.21, share)], [0.42, 0.24, 0.125]),
      ),
    ];
    toy.piece(sided(side, "Hand"), giantSkin, ...fist.map((part) => part.applyMatrix4(frame)));
    toy.piece(
      sided(side, "Forearm"),
      leather,
      lathe(
        [
          [0, 0],
          [0.27, 0],
          [0.32, 0.24],
          [0, 0.25],
        ],
        6,
      ).applyMatrix4(frame),
    );
    const toes = [-0.2, 0.02, 0.21].map((across) =>
      knob(mirror([x + across, 0.12, 0.66], side), 0.14 - across * 0.1, 0),
    );
    toy.piece(
      sided(side, "Foot"),
      giantSkin,
      egg([side * x, 0.2, 0.2], [0.38, 0.22, 0.55], 7),
      ...toes,
    );
  }
  toy.piece("spine", 0xa8824c, egg([0, 2.55, 0.1], [0.85, 0.72, 0.75], 9));
  toy.piece("chest", giantSkin, egg([0, 3.28, 0], [1.02, 0.68, 0.68], 8));
  const rags = sleeve(14, 1, (u, v) => {
    const [x, , z] = heading(u * TURN);
    const hem = 1.45 + 0.14 * Math.cos(u * TURN * 7);
    return [x * lerp(1.02, 0.8, v), lerp(hem, 2.2, v), z * lerp(0.8, 0.7, v) + 0.05];
  });
  toy.cloth("hips", pelt, rags);
  toy.piece(
    "hips",
    rope,
    lathe(
      [
        [0.82, 2.1],
        [0.9, 2.2],
        [0.75, 2.3],
      ],
      10,
    )
      .scale(1, 1, 0.88)
      .translate(0, 0, 0.06),
  );
  const inFist = (part: BufferGeometry) =>
    planted(part, CLUB.grip, CLUB.axis).applyMatrix4(wristFrame(GIANT, -1));
  const club = lathe(
    [
      [0, -0.5],
      [0.13, -0.45],
      [0.13, 0.5],
      [0.38, CLUB.length - 0.3],
      [0.25, CLUB.length],
      [0, CLUB.length],
    ],
    7,
  );
  toy.piece("rightHand", 0x7a5230, inFist(club));
  for (const stud of series(7, (share, index) => ({
    y: lerp(1.3, 1.95, share),
    out: heading(index * GOLDEN_ANGLE),
  }))) {
    toy.piece(
      "rightHand",
      ivory,
      inFist(spike(plus([0, stud.y, 0], stud.out, 0.22), stud.out, 0.09, 0.28)),
    );
  }
  addToyGiantHead(toy);
  return toy.kit.build(0.25);
}

function addToyGiantHead(toy: Toy): void {
  const { giantSkin, giantHair, ivory } = PALETTE;
  const centre: Point = [0, 4.28, 0.2];
  toy.piece(
    "head",
    giantSkin,
    knob(centre, 0.57),
    ...SIDES.map((side) => knob([side * 0.58, 4.3, 0.22], 0.14, 0)),
  );
  toy.piece("head", 0xa05c38, knob([0, 4.14, 0.78], 0.13, 0));
  toy.piece("head", 0xfff6e0, knob(EYE, 0.26));
  toy.piece("head", PALETTE.iris, egg(plus(EYE, [0, 0.02, 0.225]), [0.13, 0.13, 0.045]));
  toy.piece("head", PALETTE.ink, egg(plus(EYE, [0, 0.02, 0.25]), [0.07, 0.07, 0.03]));
  const lid = new SphereGeometry(0.3, 8, 3, 0, TURN, 0, Math.PI / 2);
  toy.piece(
    "eyelid",
    0x86582f,
    lid
      .clone()
      .rotateX(-1)
      .translate(...EYE),
  );
  toy.piece(
    "head",
    giantSkin,
    lid
      .scale(0.95, 0.95, 0.95)
      .rotateX(Math.PI + 0.4)
      .translate(...EYE),
  );
  toy.piece(
    "head",
    giantHair,
    tube(
      [
        [-0.36, 4.78, 0.6],
        [0, 4.72, 0.78],
        [0.36, 4.78, 0.6],
      ],
      [0.05, 0.08, 0.05],
      4,
    ),
  );
  for (let index = 0; index < 30; index++) {
    const outward = heading(index * GOLDEN_ANGLE, Math.asin(1 - index / 22));
    if (outward[2] > 0.15 && outward[1] < 0.8) continue;
    toy.piece("head", giantHair, knob(plus(centre, outward, 0.52), 0.24, 0));
  }
  toy.piece("head", 0x4a1410, egg([0, 3.92, 0.52], [0.3, 0.14, 0.2], 6));
  for (const across of [-1, -0.5, 0, 0.5, 1]) {
    const place = plus([0, 3.72 + 0.3 * across * across, 0.3], heading(across * 1.25), 0.44);
    toy.piece("jaw", giantHair, knob(place, 0.23, 0));
  }
  toy.piece("jaw", giantHair, knob([0, 3.5, 0.7], 0.24, 0));
  toy.piece(
    "jaw",
    ivory,
    ...SIDES.map((side) => spike([side * 0.2, 3.84, 0.76], [side * 0.15, 1, 0.2], 0.055, 0.26)),
  );
}
