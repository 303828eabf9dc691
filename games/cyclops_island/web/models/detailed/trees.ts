/** Tripo World's olive and cypress: modelled wood under crowns of painted leaves. */

import { Color, Vector3 } from "three";
import { BARK, LEAVES } from "../craft/finishes";
import { type Leafy, leafCards, type Spray } from "../craft/foliage";
import { Kit, type Paint, stain } from "../craft/kit";
import {
  between,
  type Chance,
  GOLDEN_ANGLE,
  heading,
  lerp,
  noise,
  type Point,
  plus,
  profile,
  ramp,
  seeded,
  series,
  TURN,
  vector,
} from "../craft/maths";
import { egg, sleeve, tube } from "../craft/shapes";
import { PALETTE } from "../palette";

const treeSway = ({ y }: Vector3) => 0.055 * ramp(y, 0.8, 3.2);

const bark: Paint = {
  color: PALETTE.oliveBark,
  finish: BARK,
  tint: (color, at) => stain(color, 0xa69c86, ramp(noise(at, 4), 0, 0.5)),
};

/** Each bough ends in a cloud of leaves: its centre, and its radius. */
const OLIVE_CLOUDS: [Point, number][] = [
  [[0.05, 2.15, -0.05], 0.48],
  [[0.72, 1.78, 0.2], 0.46],
  [[-0.68, 1.88, 0.28], 0.44],
  [[-0.42, 1.75, -0.66], 0.43],
  [[0.5, 1.92, -0.6], 0.38],
  [[0.1, 1.78, 0.78], 0.36],
  [[-1.0, 1.55, -0.12], 0.27],
  [[1.02, 1.5, -0.3], 0.25],
];

export function olive(): Leafy {
  const kit = new Kit();
  const chance = seeded(11);
  const fork: Point = [0.04, 1.0, 0];
  const trunk: Point[] = [
    [0, -0.1, 0],
    [-0.08, 0.3, 0.04],
    [0.1, 0.68, -0.04],
    plus(fork, [0, 0.12, 0]),
  ];
  const fluted = (along: number, angle: number) =>
    profile([0.33, 0.22, 0.19, 0.21, 0.13], along) * (1 + 0.24 * Math.sin(angle * 3 + along * 7));
  kit.add(tube(trunk, fluted, 12, 9), bark);
  for (let root = 0; root < 6; root++) {
    const bearing = root * (TURN / 6) + chance(-0.25, 0.25);
    const reach = chance(0.55, 0.75);
    const path = [
      plus([-0.04, 0.36, 0], heading(bearing), 0.1),
      plus([0, 0.1, 0], heading(bearing + 0.15), 0.32),
      plus([0, -0.04, 0], heading(bearing - 0.15), reach),
    ];
    kit.add(tube(path, [0.11, 0.09, 0.03], 5, 4), bark);
  }
  const sprays: Spray[] = [];
  for (const [centre, radius] of OLIVE_CLOUDS) {
    const elbow = plus(between(fork, centre, 0.55), [
      chance(-0.12, 0.12),
      -0.14,
      chance(-0.12, 0.12),
    ]);
    const bough = tube(
      [plus(fork, [0, -0.2, 0]), elbow, centre],
      [radius * 0.28, radius * 0.17, 0.03],
      5,
      5,
    );
    kit.add(bough, bark, { sway: treeSway });
    const heart = egg(centre, [radius * 0.78, radius * 0.52, radius * 0.78], 6);
    kit.add(heart, { color: 0x46553a, finish: LEAVES }, { sway: treeSway });
    sprays.push(...cloud(vector(centre), radius, chance));
  }
  return { body: kit.build(0.14), leaves: leafCards(sprays, treeSway) };
}

function cloud(centre: Vector3, radius: number, chance: Chance): Spray[] {
  const count = Math.round(radius * radius * 460);
  const scatter = () => new Vector3(chance(-1, 1), chance(-1, 1), chance(-1, 1));
  return series(count, (share, index) => {
    const out = vector(heading(index * GOLDEN_ANGLE, Math.asin(lerp(0.98, -0.6, share))));
    const root = out
      .clone()
      .multiply(new Vector3(1, 0.66, 1))
      .multiplyScalar(radius * chance(0.6, 0.85));
    const growth = scatter().projectOnPlane(out).normalize().addScaledVector(out, 0.6);
    const color = new Color(PALETTE.sage);
    stain(color, 0xa9b58c, ramp(out.y + chance(-0.5, 0.5), 0.1, 1.5));
    stain(color, 0x44583c, ramp(out.y, 0.2, -0.7));
    return {
      root: root.add(centre),
      growth: growth.setLength(chance(0.3, 0.42)),
      facing: scatter().multiplyScalar(0.4).add(out),
      outward: out
        .clone()
        .add(new Vector3(0, 0.7, 0))
        .normalize(),
      width: 0.4,
      color: color,
    };
  });
}

export function cypress(): Leafy {
  const kit = new Kit();
  const chance = seeded(12);
  const flame = (bearing: number, height: number): Point => {
    const lobes =
      1 + 0.16 * Math.sin(bearing * 3 + height * 13) + 0.08 * Math.sin(bearing * 5 - height * 23);
    const radius = profile([0.08, 0.36, 0.39, 0.34, 0.27, 0.16, 0], height) * lobes;
    return plus([0.07 * height ** 3, lerp(0.3, 3.4, height), 0], heading(bearing), radius);
  };
  kit.add(
    tube(
      [
        [0, -0.1, 0],
        [0, 0.55, 0],
      ],
      [0.17, 0.09, 0.08],
      7,
      3,
    ),
    bark,
  );
  const heart = sleeve(10, 14, (u, v) => flame(u * TURN, v));
  kit.add(heart, { color: 0x1f3a24, finish: LEAVES }, { sway: treeSway });
  const sprays = series(420, (share, index): Spray => {
    const [bearing, height] = [index * GOLDEN_ANGLE, share ** 1.15 * 0.97];
    const out = vector(heading(bearing));
    const root = vector(flame(bearing, height));
    const color = new Color(PALETTE.cypress);
    stain(color, 0x55703c, ramp(noise(root, 2.5) + height * 0.4 + chance(-0.2, 0.2), -0.1, 1));
    return {
      root,
      growth: vector(heading(bearing + chance(-0.8, 0.8), lerp(1.1, 1.5, height))).setLength(
        chance(0.32, 0.44),
      ),
      facing: vector(heading(bearing + chance(-0.7, 0.7))),
      outward: out.setY(0.5).normalize(),
      width: lerp(0.32, 0.16, height ** 2),
      color: color.multiplyScalar(1.25),
    };
  });
  return { body: kit.build(), leaves: leafCards(sprays, treeSway) };
}
