/** The giant's flock in its fold, and gulls over the coast. */

import {
  type BufferGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  InstancedMesh,
  SphereGeometry,
} from "three";
import { alwaysDrawn } from "../culling";
import { around, CENTRE, type Land } from "../land";
import { hash, seeded } from "../noise";
import type { State } from "../state";
import { surface } from "../surface";
import { BALL, Batch, matrixOf, polygon, type Triple } from "./batch";

const FLEECE = 0xe6d8b8;
const MUZZLE = 0x4d3c30;
const PLUMAGE = 0xfdfaf0;
const MANTLE = 0xd5dade;
const WING_TIP = 0x3a4046;
const BEAK = 0xf0a820;
const SHEEP = 4;
const GULLS = 7;

/** Gulls flap and sheep graze in the same shader, which is one fewer to compile. */
const STIR = /* glsl */ `
  float animal = float(gl_InstanceID);
  if (uFlies) {
    float effort = smoothstep(-0.3, 0.5, sin(uClock * 0.6 + animal * 1.9));
    transformed.y += pow(abs(position.x), 1.4) * sin(uClock * 8.0 + animal * 2.0) * effort * 0.9;
  } else {
    float head = smoothstep(0.25, 0.45, position.z);
    transformed.y -= head * 0.2 * smoothstep(-0.4, 0.4, sin(uClock * 0.7 + animal * 2.1));
  }
`;

function sheep(): BufferGeometry {
  const chance = seeded(3);
  const curl = new SphereGeometry(1, 6, 4);
  const batch = new Batch().add(BALL, FLEECE, {
    at: [0, 0.38, 0],
    size: [0.2, 0.19, 0.31],
    shade: 0.6,
  });
  for (let count = 0; count < 70; count++) {
    const rise = 1 - count / 42;
    const { x, z } = around(CENTRE, count * 2.4, Math.sqrt(1 - rise * rise));
    const at: Triple = [x * 0.18, 0.38 + rise * 0.17, z * 0.29];
    batch.add(curl, FLEECE, { at, size: chance(0.055, 0.075), shade: 0.4 - rise * 0.15 });
  }
  batch.add(curl, FLEECE, { at: [0, 0.36, -0.37], size: [0.045, 0.09, 0.045] });
  batch.add(BALL, FLEECE, { at: [0, 0.47, 0.3], size: [0.11, 0.12, 0.13], shade: 0.4 });
  batch.within({ at: [0, 0.53, 0.41], turn: [0.55, 0, 0] }, () => {
    batch.add(BALL, MUZZLE, { size: [0.075, 0.078, 0.095] });
    batch.add(BALL, MUZZLE, { at: [0, -0.012, 0.085], size: [0.05, 0.05, 0.075] });
    batch.add(curl, FLEECE, { at: [0, 0.06, -0.035], size: [0.07, 0.045, 0.06] });
    for (const side of [-1, 1]) {
      batch.add(curl, MUZZLE, {
        at: [side * 0.11, 0.01, -0.03],
        size: [0.065, 0.016, 0.032],
        turn: [0, 0, -side * 0.4],
      });
      batch.add(curl, BEAK, { at: [side * 0.05, 0.035, 0.048], size: 0.009 });
    }
  });
  const leg = new CylinderGeometry(1, 0.55, 2, 6);
  for (const x of [-0.1, 0.1]) {
    for (const z of [-0.18, 0.17])
      batch.add(leg, MUZZLE, { at: [x, 0.12, z], size: [0.042, 0.13, 0.048] });
  }
  return batch.geometry();
}

function gull(): BufferGeometry {
  const batch = new Batch()
    .add(BALL, PLUMAGE, { size: [0.05, 0.045, 0.16] })
    .add(BALL, PLUMAGE, { at: [0, 0.015, 0.15], size: [0.032, 0.032, 0.045] })
    .add(BALL, BEAK, { at: [0, 0.01, 0.205], size: [0.011, 0.011, 0.035] })
    .add(polygon([0, 0, -0.05], [0.06, 0, -0.23], [0, 0, -0.25], [-0.06, 0, -0.23]), PLUMAGE);
  // Each wing's outline, as distance from the body, height, and its leading and trailing edges.
  const ribs = [
    [0, 0, 0.08, -0.06],
    [0.13, 0.05, 0.11, -0.04],
    [0.26, 0.08, 0.13, -0.01],
    [0.44, 0.055, 0.05, -0.05],
    [0.6, 0.02, -0.11, -0.12],
  ];
  for (const side of [-1, 1]) {
    for (const [index, [x, y, lead, trail]] of ribs.slice(1).entries()) {
      const [x0, y0, lead0, trail0] = ribs[index];
      const panel = polygon(
        [side * x0, y0, trail0],
        [side * x0, y0, lead0],
        [side * x, y, lead],
        [side * x, y, trail],
      );
      batch.add(panel, index === ribs.length - 2 ? WING_TIP : MANTLE);
    }
  }
  return batch.geometry();
}

export class Wildlife {
  readonly object = new Group();
  private readonly gulls: InstancedMesh;

  constructor(land: Land) {
    const coat = (flies: boolean) =>
      surface(land, {
        declarations: "uniform bool uFlies;",
        uniforms: { uFlies: { value: flies } },
        deform: STIR,
        vertexColors: true,
        side: DoubleSide,
      });
    const flock = new InstancedMesh(sheep(), coat(false), SHEEP);
    const [fold] = land.props("fold");
    for (let index = 0; index < SHEEP; index++) {
      const place = around(fold, index * 1.6 + 0.4, 0.72);
      const size = index ? 1.1 : 0.8;
      flock.setMatrixAt(
        index,
        matrixOf({
          at: [place.x, land.height(place), place.z],
          size,
          turn: [0, index * 1.9 + 1.4, 0],
        }),
      );
    }
    this.gulls = alwaysDrawn(new InstancedMesh(gull(), coat(true), GULLS));
    flock.castShadow = flock.receiveShadow = this.gulls.castShadow = true;
    this.object.add(flock, this.gulls);
  }

  update({ clock }: State): void {
    for (let index = 0; index < GULLS; index++) {
      const roost = around(CENTRE, index % 2 ? 1.5 : 4.7, 11);
      const heading = index * 2.3 + clock * (0.2 + hash(index, 1) * 0.12);
      const { x, z } = around(roost, heading, 3.5 + hash(index, 2) * 3.5);
      const height = 5.5 + hash(index, 3) * 2 + Math.sin(clock * 0.5 + index) * 0.4;
      this.gulls.setMatrixAt(
        index,
        matrixOf({ at: [x, height, z], turn: [0, heading + Math.PI / 2, -0.3] }),
      );
    }
    this.gulls.instanceMatrix.needsUpdate = true;
  }
}
