/** Things made by hand: the pier, the sheepfold, the ruined shrine, the hearth and the stores. */

import { CylinderGeometry, LatheGeometry, type Mesh, TorusGeometry, Vector2 } from "three";
import { around, beside, CENTRE, DECK_HEIGHT, type Land } from "../land";
import { choose, seeded } from "../noise";
import type { Place } from "../state";
import { surface } from "../surface";
import { BALL, Batch, BOX, DRUM, type Placement, type Triple } from "./batch";
import { block } from "./limestone";

const PLANKS = [0x9a7850, 0x87683f, 0xa8875e, 0x7d6040];
const FIELD_STONES = [0xb8a27c, 0xa08b68, 0xc6b28c];
const TIMBER = 0x54402b;
const ROPE = 0xcbb385;
const MARBLE = 0xdcc9a6;
const CHARCOAL = 0x2a211b;
const TERRACOTTA = 0xbb5c32;
const GLAZE = 0x2b1d18;
const CHEESE = 0xf0c562;
const WICKER = 0xa9803f;
const GRAPES = 0x552a5e;
const LINEN = 0xdccaa0;
const HAY = 0xc4a552;

const TABLE_HEIGHT = 0.26;

const WEATHERING = /* glsl */ `
  float wear = grain((world.xz + world.y * 0.7) * 0.33).r;
  diffuseColor.rgb *= (0.7 + 0.6 * wear) * mix(0.45, 1.0, smoothstep(-0.1, 0.3, world.y));
  bump = wear * 0.02;
`;

const chance = seeded(5);
const STONE = block(chance);
const HOOP = new TorusGeometry(1, 0.22, 5, 12).rotateX(Math.PI / 2);
const JAR_PROFILE = [
  [0.02, 0],
  [0.1, 0.02],
  [0.08, 0.08],
  [0.2, 0.3],
  [0.25, 0.5],
  [0.2, 0.64],
  [0.09, 0.72],
  [0.08, 0.84],
  [0.13, 0.88],
  [0.05, 0.86],
];
const JAR = new LatheGeometry(
  JAR_PROFILE.map(([girth, height]) => new Vector2(girth, height)),
  12,
);

function flutedColumn(): CylinderGeometry {
  const shaft = new CylinderGeometry(0.88, 1, 2, 24);
  const { position } = shaft.attributes;
  for (let index = 0; index < position.count; index++) {
    const groove = 1 + 0.07 * Math.cos(12 * Math.atan2(position.getX(index), position.getZ(index)));
    position.setX(index, position.getX(index) * groove).setZ(index, position.getZ(index) * groove);
  }
  return shaft;
}

function amphora(batch: Batch, placement: Placement): void {
  batch.within(placement, () => {
    batch.add(JAR, TERRACOTTA).add(DRUM, GLAZE, { at: [0, 0.47, 0], size: [0.252, 0.05, 0.252] });
    for (const side of [-0.16, 0.16]) {
      batch.add(HOOP, TERRACOTTA, { at: [side, 0.72, 0], size: 0.09, turn: [Math.PI / 2, 0, 0] });
    }
  });
}

function pier(batch: Batch, length: number, gangplank: number): void {
  for (let along = -0.25; along < length; along += 0.27) {
    const ramp = Math.min(0, along - 0.5) * 0.3;
    batch.add(BOX, choose(chance, PLANKS), {
      at: [chance(-0.04, 0.04), DECK_HEIGHT - 0.04 + ramp, along],
      size: [chance(0.68, 0.76), 0.035, 0.118],
      turn: [ramp ? -0.3 : 0, chance(-0.03, 0.03), chance(-0.015, 0.015)],
    });
  }
  for (const side of [-0.72, 0.72]) {
    batch.add(BOX, TIMBER, {
      at: [side * 0.8, 0.4, length / 2 + 0.2],
      size: [0.06, 0.07, length / 2 - 0.3],
    });
    for (let along = 0.8; along < length; along += 1.68) {
      const lean: Triple = [chance(-0.05, 0.05), 0, chance(-0.05, 0.05)];
      batch.add(DRUM, TIMBER, {
        at: [side, 0.1, along],
        size: [0.09, chance(0.8, 0.95), 0.09],
        turn: lean,
      });
      for (const height of [0.66, 0.72])
        batch.add(HOOP, ROPE, { at: [side, height, along], size: 0.11 });
    }
  }
  batch.add(BOX, PLANKS[2], {
    at: [-1.2, DECK_HEIGHT + 0.08, gangplank],
    size: [0.65, 0.025, 0.24],
    turn: [0, 0, -0.14],
  });
  for (const girth of [0.24, 0.17])
    batch.add(HOOP, ROPE, { at: [0.25, 0.84 - girth, length - 0.5], size: girth });
  amphora(batch, { at: [-0.3, DECK_HEIGHT, length - 0.45], size: 0.8 });
  amphora(batch, { at: [0.4, DECK_HEIGHT, length - 1.15], size: 0.7, turn: [0, 1, 0] });
}

function stoneRing(batch: Batch, radius: number, stone: number, courses: number): void {
  const count = Math.round((Math.PI * radius) / stone / 0.85);
  for (let index = 0; index < count * courses; index++) {
    const course = Math.floor(index / count);
    const heading = ((index + course / 2) / count) * 2 * Math.PI;
    const { x, z } = around(CENTRE, heading, radius + chance(-0.03, 0.03));
    batch.add(STONE, choose(chance, FIELD_STONES), {
      at: [x, stone * (0.3 + course * 0.85), z],
      size: [stone * chance(0.9, 1.15), stone * chance(0.45, 0.6), stone * 0.75],
      turn: [chance(-0.1, 0.1), heading + chance(-0.2, 0.2), chance(-0.1, 0.1)],
      shade: 0.5,
    });
  }
}

function shrine(batch: Batch): void {
  const column = flutedColumn();
  batch.add(BOX, FIELD_STONES[0], { size: [1.1, 0.16, 0.95] });
  batch.add(BOX, MARBLE, { at: [0, 0.2, 0], size: [0.95, 0.08, 0.8] });
  const columns = [
    [-0.62, -0.5, 1.0],
    [0.62, -0.5, 1.0],
    [-0.62, 0.5, 0.55],
    [0.62, 0.5, 0.22],
  ];
  for (const [x, z, half] of columns) {
    batch.add(column, MARBLE, { at: [x, 0.28 + half, z], size: [0.19, half, 0.19], shade: 0.2 });
    if (half === 1) batch.add(BOX, MARBLE, { at: [x, 2.33, z], size: [0.25, 0.06, 0.25] });
  }
  batch.add(BOX, MARBLE, { at: [0, 2.53, -0.5], size: [0.95, 0.14, 0.2] });
  batch.add(BOX, MARBLE, { at: [-0.2, 2.71, -0.5], size: [0.82, 0.04, 0.27] });
  batch.add(column, MARBLE, {
    at: [0.3, 0.2, 1.1],
    size: [0.18, 0.36, 0.18],
    turn: [0, 0.3, 1.57],
  });
  amphora(batch, { at: [0, 0.28, -0.1], size: 0.65 });
}

function hearth(batch: Batch, radius: number): void {
  batch.add(DRUM, CHARCOAL, { size: [radius, 0.04, radius] });
  stoneRing(batch, radius, 0.17, 1);
  for (let log = 0; log < 5; log++) {
    batch.within({ turn: [0, log * 1.26, 0] }, () => {
      batch.add(DRUM, CHARCOAL, {
        at: [0, 0.2, 0.18],
        size: [0.06, 0.28, 0.06],
        turn: [-0.85, 0, 0],
      });
    });
  }
}

function stores(batch: Batch): void {
  amphora(batch, { at: [-0.45, 0, -0.3], size: 1.25 });
  amphora(batch, { at: [0.1, 0, -0.5], size: 1.05, turn: [0.1, 1, 0] });
  for (const [wheel, girth] of [0.33, 0.3, 0.24].entries()) {
    batch.add(DRUM, CHEESE, {
      at: [0.55 + wheel * 0.03, 0.09 + wheel * 0.18, 0.05],
      size: [girth, 0.08, girth],
      shade: 0.4,
    });
  }
  batch.add(BALL, LINEN, { at: [-0.6, 0.2, 0.3], size: [0.28, 0.26, 0.24], shade: 0.4 });
  batch.add(BALL, LINEN, { at: [-0.6, 0.5, 0.3], size: 0.08 });
  batch.add(DRUM, WICKER, { at: [0, 0.12, 0.35], size: [0.27, 0.12, 0.27], shade: 0.5 });
  for (let grape = 0; grape < 12; grape++) {
    batch.add(BALL, GRAPES, {
      at: [chance(-0.16, 0.16), chance(0.25, 0.34), chance(0.2, 0.5)],
      size: 0.075,
    });
  }
}

function driftwood(batch: Batch): void {
  batch.add(DRUM, PLANKS[3], { at: [0, 0.08, 0], size: [0.11, 0.8, 0.1], turn: [1.55, 0, 0] });
  batch.add(DRUM, PLANKS[1], {
    at: [0.17, 0.16, 0.5],
    size: [0.05, 0.32, 0.05],
    turn: [1.2, 0.6, 0],
  });
}

function strawBed(batch: Batch): void {
  for (let stalk = 0; stalk < 260; stalk++) {
    const { x, z } = around(CENTRE, chance(0, 7), Math.sqrt(chance()) * 1.6);
    batch.add(BOX, choose(chance, [HAY, WICKER, ROPE]), {
      at: [x, chance(0.02, 0.08), z],
      size: [0.02, 0.012, chance(0.15, 0.35)],
      turn: [chance(-0.15, 0.15), chance(0, 7), 0],
    });
  }
}

export function landmarks(land: Land): { fixed: Mesh; supplies: Mesh } {
  const { chart } = land;
  const material = surface(land, { vertexColors: true, paint: WEATHERING });
  const on = (place: Place, heading = 0): Placement => ({
    at: [place.x, land.height(place), place.z],
    turn: [0, heading, 0],
  });
  const batch = new Batch();
  batch.within({ at: [chart.pier.x, 0, chart.pier.z], turn: [0, chart.pier.heading, 0] }, () =>
    pier(batch, chart.pier.length, chart.pier.gangplank),
  );
  for (const fold of land.props("fold"))
    batch.within(on(fold), () => stoneRing(batch, fold.radius - 0.2, 0.23, 3));
  for (const ruin of land.props("shrine")) batch.within(on(ruin, 0.15), () => shrine(batch));
  for (const fire of land.props("fire")) batch.within(on(fire), () => hearth(batch, fire.radius));
  batch.within(on(around(chart.dock, 0.75, 3.75), 2.2), () => driftwood(batch));
  batch.within(on(chart.bed), () => strawBed(batch));
  amphora(batch, { ...on(beside(chart.cave, 2.0, -2.6)), size: 1.3 });

  const loot = new Batch();
  batch.within(on(chart.supplies), () => {
    batch.add(STONE, FIELD_STONES[1], { size: [0.95, TABLE_HEIGHT, 0.9], shade: 0.6 });
  });
  loot.within(on(chart.supplies, chart.cave.heading), () => {
    loot.within({ at: [0, TABLE_HEIGHT, 0], size: 0.9 }, () => stores(loot));
  });
  return { fixed: batch.mesh(material), supplies: loot.mesh(material) };
}
