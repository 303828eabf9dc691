/** Odysseus from the neck up: a bearded face in a Corinthian helmet, or in a sailor's cap. */

import { BRONZE, CLOTH, GLOSS, HAIR, LEATHER, SKIN } from "../craft/finishes";
import { type Kit, type Paint, stain } from "../craft/kit";
import {
  bell,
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
  series,
  TURN,
} from "../craft/maths";
import { egg, lathe, sheet, sleeve, tube } from "../craft/shapes";
import { type Outfit, PALETTE } from "../palette";

const ON_HEAD = { bone: "head" } as const;
const CENTRE: Point = [0, 1.345, 0.005];
const BROW = 1.372;
const CROWN = 1.555;
/** The bearings at which the cheek plates begin and the eye slits end. */
const CHEEK = 0.44;
const TEMPLE = 1.05;

export const SKIN_PAINT: Paint = { color: PALETTE.heroSkin, finish: SKIN };
export const GILT: Paint = { color: PALETTE.gold, finish: BRONZE };

/** Bronze that has been through a war: dark in patches, and green here and there. */
export const worn = (color: number): Paint => ({
  color,
  finish: BRONZE,
  tint(tone, at) {
    stain(tone, PALETTE.tarnish, 0.5 * ramp(noise(at, 9), 0.05, 0.5));
    stain(tone, PALETTE.verdigris, 0.45 * ramp(noise(at, 14), -0.25, -0.55));
  },
});

export function addHead(kit: Kit, outfit: Outfit): void {
  addFace(kit);
  if (outfit.headgear === "cap") {
    addCap(kit, outfit);
    return;
  }
  addHelmet(kit);
  addCrest(kit, outfit);
}

function addFace(kit: Kit): void {
  const hair: Paint = { color: PALETTE.heroBeard, finish: HAIR };
  kit.add(egg(CENTRE, [0.145, 0.16, 0.158], 12), SKIN_PAINT, ON_HEAD);
  kit.add(egg([0, 1.305, 0.162], [0.024, 0.036, 0.028], 6), SKIN_PAINT, ON_HEAD);
  for (const side of SIDES) {
    const eye = mirror([0.066, 1.352, 0.141], side);
    kit.add(egg(eye, [0.032, 0.019, 0.016], 6), { color: 0xffffff, finish: GLOSS }, ON_HEAD);
    const pupil = egg(plus(eye, [-side * 0.003, 0, 0.01]), [0.015, 0.016, 0.01], 6);
    kit.add(pupil, { color: PALETTE.ink, finish: GLOSS }, ON_HEAD);
    const brow: Point[] = [
      [0.02, 1.372, 0.16],
      [0.07, 1.384, 0.146],
      [0.112, 1.372, 0.108],
    ];
    const moustache: Point[] = [
      [0.002, 1.272, 0.168],
      [0.045, 1.262, 0.162],
      [0.075, 1.225, 0.15],
    ];
    for (const line of [brow, moustache]) {
      kit.add(tube(mirrored(line, side), [0.01, 0.015, 0.004], 5, 3), hair, ON_HEAD);
    }
  }
  const beard = sleeve(20, 6, (u, v) => {
    const locks = 1 + 0.1 * Math.cos(u * TURN * 10 + v * 5);
    const radius = profile([0, 0.062, 0.092, 0.108, 0.125], v) * locks;
    const top = 1.3 - 0.06 * bell(Math.min(u, 1 - u), 0, 0.12);
    return plus([0, lerp(1.075, top, v), lerp(0.2, 0.035, v ** 1.5)], heading(u * TURN), radius);
  });
  kit.add(beard, hair, ON_HEAD);
}

/** The point of the helmet's shell at a bearing and a height. */
function shell(bearing: number, y: number, lift = 0): Point {
  const dome = Math.sqrt(Math.max(0, 1 - (Math.max(0, y - 1.39) / (CROWN - 1.39)) ** 2));
  const nape = ramp(Math.cos(bearing), 0.3, -0.7);
  const waist = (-0.012 - 0.012 * nape) * bell(y, 1.29, 0.07) + 0.035 * nape * ramp(y, 1.28, 1.17);
  const radius = 0.172 * dome + waist + lift;
  const jut = 0.04 * (1 - nape) * ramp(y, 1.33, 1.16);
  return [Math.sin(bearing) * radius, y, Math.cos(bearing) * radius * 1.1 + jut + CENTRE[2]];
}

const fromFront = (bearing: number) => Math.min(Math.abs(bearing), TURN - bearing);

function browLine(bearing: number): number {
  return BROW + 0.024 * Math.sin(Math.PI * Math.min(1, fromFront(bearing) / TEMPLE));
}

function cheekLine(bearing: number): number {
  return lerp(1.305, BROW, ramp(fromFront(bearing), CHEEK, TEMPLE + 0.1) ** 1.5);
}

function rimLine(bearing: number): number {
  const angle = fromFront(bearing);
  return lerp(1.165, 1.205, ramp(angle, CHEEK, 1.3)) + 0.06 * bell(angle, 1.6, 0.25);
}

function addHelmet(kit: Kit): void {
  const bronze = worn(PALETTE.bronze);
  const around = (u: number) => lerp(CHEEK, TURN - CHEEK, u);
  const dome = sleeve(24, 6, (u, v) =>
    shell(u * TURN, lerp(browLine(u * TURN), CROWN, Math.sin((v * Math.PI) / 2))),
  );
  const guards = sheet(26, 4, (u, v) =>
    shell(around(u), lerp(rimLine(around(u)), cheekLine(around(u)), v)),
  );
  const nasal = sheet(2, 3, (u, v) =>
    shell(
      (u - 0.5) * profile([0.1, 0.2, 0.13, 0.3], v),
      lerp(1.285, 1.39, v),
      lerp(0.016, 0.003, v),
    ),
  );
  kit.add(dome, bronze, ON_HEAD);
  kit.addCloth(guards, bronze, ON_HEAD);
  kit.add(nasal, GILT, ON_HEAD);
  const brows = series(13, (share) => lerp(-TEMPLE, TEMPLE, share) * 1.15).map((bearing) =>
    shell(bearing, browLine(bearing)),
  );
  const rim = series(25, (u) => shell(around(u), rimLine(around(u))));
  const slit = series(4, (share) => lerp(TEMPLE, CHEEK, share)).map((bearing) =>
    shell(bearing, cheekLine(bearing)),
  );
  const edge = [...slit, ...rim, ...mirrored(slit, -1).reverse()];
  const band = series(19, (u) => shell(u * TURN, 1.425 + 0.03 * bell(fromFront(u * TURN), 0, 0.5)));
  for (const line of [brows, edge, band]) kit.add(tube(line, [0.008], 4), GILT, ON_HEAD);
}

function addCrest(kit: Kit, { headgear, plume }: Outfit): void {
  const across = headgear === "cross crest";
  const height = headgear === "low crest" ? 0.11 : 0.215;
  const [first, last] = across ? [1.25, -1.25] : [0.8, -1.75];
  const arc = (along: number, radius: number): Point => {
    const angle = lerp(first, last, along);
    return [0, 1.385 + Math.cos(angle) * radius, Math.sin(angle) * radius * 1.08];
  };
  const bristles = sheet(5, 36, (u, v) => {
    const tuft = Math.round(v * 36) % 2;
    const taper = across ? 1 : profile([0.95, 1.05, 1, 0.85, 0.5], v);
    const rise = profile([0, 0.8, 1, 1, 0.8, 0], u) * height * taper * (1 - 0.06 * tuft);
    const thickness = profile([-0.022, -0.072, -0.04, 0.04, 0.072, 0.022], u) * (1 - 0.2 * tuft);
    const closed = v === 0 || v === 1 ? 0 : 1;
    return plus(arc(v, 0.2 + rise), [thickness * closed, 0, 0]);
  });
  const holder = tube(
    series(10, (along) => arc(along, 0.19)),
    [0.02, 0.03, 0.03, 0.03, 0.02],
    5,
  );
  const horsehair: Paint = {
    color: plume,
    finish: { ...CLOTH, mottle: 0.1 },
    tint(color, at) {
      const [rise, ahead] = [at.y - 1.385, across ? at.x : at.z];
      const strand = Math.sin(Math.atan2(rise, ahead) * 44);
      color.multiplyScalar(
        lerp(0.5, 1.15, ramp(Math.hypot(rise, ahead), 0.2, 0.2 + height)) + 0.16 * strand,
      );
    },
  };
  kit.add(bristles.rotateY(across ? Math.PI / 2 : 0), horsehair, ON_HEAD);
  kit.add(holder.rotateY(across ? Math.PI / 2 : 0), GILT, ON_HEAD);
  if (headgear !== "crest") return;
  const tail = [arc(0.9, 0.26), arc(1, 0.27), [0, 1.2, -0.3], [0, 1.06, -0.3]] as const;
  kit.add(tube(tail, [0.04, 0.066, 0.052, 0], 6, 6), horsehair, ON_HEAD);
}

/** The felt pilos that marks Odysseus on Greek vases. */
function addCap(kit: Kit, outfit: Outfit): void {
  const cone = series(7, (share): [number, number] => [
    profile([0.168, 0.152, 0.108, 0.052, 0], share),
    profile([0, 0.07, 0.15, 0.22, 0.26], share),
  ]);
  const seat = (shape: ReturnType<typeof lathe>) => shape.rotateX(-0.22).translate(0, 1.4, 0);
  kit.add(seat(lathe(cone, 14)), { color: 0xc9a872, finish: LEATHER }, ON_HEAD);
  const band = tube(
    series(15, (u) => plus([0, 0.005, 0], heading(u * TURN), 0.166)),
    [0.022],
    5,
  );
  kit.add(seat(band), { color: outfit.plume, finish: CLOTH }, ON_HEAD);
  for (let lock = 0; lock < 22; lock++) {
    const root = plus(
      [0, 1.345 - (lock % 2) * 0.065, 0],
      heading(lerp(1.2, TURN - 1.2, lock / 21)),
      0.135,
    );
    kit.add(
      egg(root, [0.045, 0.05, 0.045], 5),
      { color: PALETTE.heroBeard, finish: HAIR },
      ON_HEAD,
    );
  }
}
