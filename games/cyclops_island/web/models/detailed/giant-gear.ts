/** What Polyphemus wears and wields: a pelt, a sheepskin and a club of olive wood. */

import type { BufferGeometry } from "three";
import type { Clay } from "../craft/clay";
import { BARK, FLEECE, FUR, LEATHER } from "../craft/finishes";
import { type Kit, type Paint, stain } from "../craft/kit";
import {
  GOLDEN_ANGLE,
  heading,
  lerp,
  noise,
  type Point,
  plus,
  profile,
  ramp,
  SIDES,
  seeded,
  series,
  TURN,
} from "../craft/maths";
import { egg, lathe, planted, sheet, sleeve, tube } from "../craft/shapes";
import { CLUB, GIANT } from "../motion/physiques";
import { type Binding, skirtBinding, wristFrame } from "../motion/skeleton";
import { PALETTE } from "../palette";
import { BONE_PAINT, curl } from "./giant-head";

export const HIDE: Paint = { color: 0x4a2a18, finish: LEATHER };
export const ROPE: Paint = { color: PALETTE.rope, finish: FUR };

export function addLoincloth(kit: Kit, body: Clay): void {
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
    tint: (color, at) => stain(color, 0x8a663e, ramp(noise(at, 3) + 1.5 - at.y, -0.2, 0.7)),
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
export function addFleece(kit: Kit, body: Clay, bone: Binding): void {
  const strap = (u: number, v: number) => {
    const [across, , ahead] = heading(u * TURN);
    const offset = (v - 0.5) * 0.2;
    const core: Point = [0.05 - offset * 0.8, 3.05 + offset * 0.6, 0];
    return body.surface(core, [across * 0.62, across * 0.78, ahead], 0.035);
  };
  kit.addCloth(sheet(36, 1, strap), HIDE, { bone }, 0.02);
  const chance = seeded(8);
  const wool: Paint = { color: 0xd9c7a0, finish: FLEECE };
  const tufts = 44;
  for (let index = 0; index < tufts; index++) {
    const [across, , along] = plus(
      [0, 0, 0],
      heading(index * GOLDEN_ANGLE),
      (index / tufts) ** 0.5,
    );
    const outward = heading(Math.PI, Math.PI / 2 - 0.3 - along * 1.4);
    const place = body.surface([0.7 + across * 0.22, 3.42, -0.05], outward, 0.05);
    kit.add(curl(place, outward, chance(0.12, 0.15), chance), wool, { bone: "chest" });
  }
}

export function addClub(kit: Kit): void {
  const chance = seeded(3);
  const frame = wristFrame(GIANT, -1);
  const hold = (part: BufferGeometry, paint: Paint) =>
    kit.add(planted(part, CLUB.grip, CLUB.axis).applyMatrix4(frame), paint, { bone: "rightHand" });
  const girth = (y: number) =>
    profile([0.12, 0.115, 0.15, 0.22, 0.33, 0.37], (y + 0.45) / (CLUB.length + 0.45));
  const wood: Paint = {
    color: 0x63442a,
    finish: BARK,
    tint: (color, at) => stain(color, 0x8f6e46, ramp(noise(at, 2.5), -0.1, 0.5)),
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
    hold(cut, { color: 0xb8945c, finish: LEATHER });
  }
  const binding = series(29, (along) => {
    const y = lerp(0.5, 0.82, along);
    return plus([0.03, y, 0.02], heading(along * TURN * 4), girth(y) + 0.015);
  });
  hold(tube(binding, [0.035], 4), ROPE);
}
