/** The giant's flock in its fold, and gulls over the coast. */

import { BufferGeometry, DoubleSide, Group, InstancedMesh, Vector3 } from "three";
import { alwaysDrawn } from "../culling";
import { around, CENTRE, type Land } from "../land";
import { hash, seeded } from "../noise";
import type { State } from "../state";
import { surface } from "../surface";
import { BALL, Batch, DRUM, matrixOf } from "./batch";

const FLEECE = 0xf3ead4;
const MUZZLE = 0x3a2f28;
const PLUMAGE = 0xfdfaf0;
const WING_TIP = 0x4c545a;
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
  const batch = new Batch().add(BALL, FLEECE, {
    at: [0, 0.42, 0],
    size: [0.22, 0.2, 0.33],
    shade: 0.4,
  });
  for (let curl = 0; curl < 16; curl++) {
    const { x, z } = around(CENTRE, curl * 2.4, chance(0.5, 1));
    batch.add(BALL, FLEECE, {
      at: [x * 0.16, chance(0.4, 0.55), z * 0.26],
      size: 0.115,
      shade: 0.35,
    });
  }
  batch.add(BALL, MUZZLE, { at: [0, 0.52, 0.44], size: [0.08, 0.09, 0.14], turn: [0.5, 0, 0] });
  batch.add(BALL, MUZZLE, { at: [0, 0.58, 0.38], size: [0.17, 0.025, 0.04] });
  for (const x of [-0.11, 0.11]) {
    for (const z of [-0.18, 0.18])
      batch.add(DRUM, MUZZLE, { at: [x, 0.14, z], size: [0.03, 0.14, 0.03] });
  }
  return batch.geometry();
}

function gull(): BufferGeometry {
  const feathers = (...corners: Vector3[]) => {
    const shape = new BufferGeometry().setFromPoints(corners);
    shape.computeVertexNormals();
    return shape;
  };
  const batch = new Batch().add(BALL, PLUMAGE, { size: [0.05, 0.045, 0.2] });
  for (const side of [-1, 1]) {
    const [shoulder, hip] = [new Vector3(0, 0, 0.09), new Vector3(0, 0, -0.07)];
    const [wrist, trailing] = [
      new Vector3(side * 0.27, 0.08, 0.13),
      new Vector3(side * 0.29, 0.07, 0),
    ];
    batch.add(feathers(shoulder, wrist, hip, hip, wrist, trailing), PLUMAGE);
    batch.add(feathers(wrist, new Vector3(side * 0.56, 0.02, -0.06), trailing), WING_TIP);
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
