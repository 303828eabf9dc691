/** Weathered limestone: the cliffs, the reefs and the den behind the arch. */

import { type BufferGeometry, type Mesh, Vector3 } from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
import { palette } from "../glsl";
import { around, beside, CENTRE, type Land } from "../land";
import { type Chance, choose, noise, seeded } from "../noise";
import type { Circle, Place } from "../state";
import { surface } from "../surface";
import { Batch } from "./batch";
import { DEN_SHADE, denGlsl } from "./den";

const TONES = [0xd0b992, 0xc5ab83, 0xd9c5a1, 0xbca37d, 0xcbb795];
/** Darker, to set off the arch. */
const DEN_TONES = [0x857862, 0x776e5c, 0x8f8068];

const COLOURS = palette({ OCHRE: 0xa06d3c, MOSS: 0x66743a, WRACK: 0x39412e });

const PAINT = /* glsl */ `
  vec3 weights = pow(abs(facing), vec3(4.0));
  weights /= weights.x + weights.y + weights.z;
  #define WRAPPED(scale) (grain(world.zy * scale) * weights.x + grain(world.xz * scale) * weights.y + grain(world.xy * scale) * weights.z)
  vec4 coarse = WRAPPED(0.055), fine = WRAPPED(0.17);
  float pores = WRAPPED(0.83).r;
  float upright = 1.0 - weights.y;
  float bedding = grain(vec2((world.x + world.z) * 0.014, world.y * 0.17 + coarse.r * 0.07)).r;
  float ledges = smoothstep(0.42, 0.5, bedding) * upright;
  float flakes = smoothstep(0.46, 0.52, coarse.r + (fine.r - 0.5) * 0.3);
  float fissure = 1.0 - smoothstep(0.02, 0.1, coarse.g + (fine.r + pores - 1.0) * 0.2);
  fissure *= smoothstep(0.35, 0.55, bedding);
  float seams = (1.0 - smoothstep(0.0, 0.025, abs(bedding - 0.44))) * upright;

  vec3 stone = diffuseColor.rgb * (0.6 + 0.62 * fine.r + 0.12 * flakes);
  stone *= mix(0.7, 1.06, smoothstep(0.2, 0.5, pores + (fine.r - 0.5) * 0.5));
  stone *= 1.0 + (bedding - 0.55) * 1.1 * upright;
  stone = mix(stone, OCHRE * diffuseColor.r * 1.7, (1.0 - smoothstep(0.25, 0.5, coarse.r)) * 0.45);
  stone *= 1.0 - max(fissure, seams) * 0.42;
  float moss = smoothstep(0.56, 0.66, grain(world.xz * 0.06).r + (fine.r + pores - 1.0) * 0.55);
  moss *= smoothstep(0.7, 0.92, facing.y) * smoothstep(0.9, 1.4, world.y);
  stone = mix(stone, MOSS * (0.2 + pores * 1.2), moss * 0.85);
  float dry = smoothstep(-0.15, 0.55, world.y + (fine.r - 0.5) * 0.4);
  diffuseColor.rgb = mix(WRACK * (0.6 + fine.r), stone, dry);
  tilt = relief(fine.r * 0.14 + pores * 0.025 + ledges * 0.035 + flakes * 0.02 - fissure * 0.02);
  ${DEN_SHADE}
`;

/** A chiselled block that fills a cube from -1 to 1, with its edges worn a little round. */
export function block(chance: Chance): BufferGeometry {
  const corners: Vector3[] = [];
  for (const [height, girth] of [
    [-1, 0.9],
    [0.1, 1.05],
    [0.76, 0.98],
    [1, 0.72],
  ]) {
    const twist = chance(0, 0.5);
    for (let corner = 0; corner < 6; corner++) {
      const { x, z } = around(
        CENTRE,
        twist + corner * 1.047 + chance(-0.3, 0.3),
        girth * chance(0.86, 1.1),
      );
      corners.push(new Vector3(x, height + chance(-0.07, 0.07), z));
    }
  }
  const geometry = new ConvexGeometry(corners);
  const { position, normal } = geometry.attributes;
  const [flat, round] = [new Vector3(), new Vector3()];
  for (let index = 0; index < position.count; index++) {
    round.fromBufferAttribute(position, index).normalize();
    flat.fromBufferAttribute(normal, index).lerp(round, 0.22).normalize();
    normal.setXYZ(index, flat.x, flat.y, flat.z);
  }
  return geometry;
}

export class Limestone {
  /** Where rock stands in the water, for the foam to find. */
  readonly reefs: Circle[] = [];
  readonly object: Mesh;
  private readonly chance = seeded(11);
  private readonly batch = new Batch();
  private readonly blocks = Array.from({ length: 14 }, () => block(this.chance));

  constructor(private readonly land: Land) {
    this.raiseCliffs();
    this.raiseStacks();
    this.raiseCrags();
    this.raiseDen();
    const declarations = COLOURS + denGlsl(land);
    const material = surface(land, { declarations, paint: PAINT, vertexColors: true });
    this.object = this.batch.mesh(material);
  }

  /** Piles blocks from `base` to `top`, like courses of bedded rock. */
  private pillar(
    place: Place,
    radius: number,
    base: number,
    top: number,
    taper = 0.06,
    tones = TONES,
  ): void {
    const { chance } = this;
    const courses = Math.max(1, Math.round((top - base) / chance(0.9, 1.5)));
    const thickness = (top - base) / courses;
    for (let course = 0; course < courses; course++) {
      const girth = radius * (1 - course * taper) * chance(0.92, 1.1);
      const { x, z } = around(place, chance(0, 7), radius * 0.12);
      this.batch.add(choose(chance, this.blocks), choose(chance, tones), {
        at: [x, base + (course + 0.42) * thickness, z],
        size: [girth, thickness * 0.6, girth * chance(0.85, 1.1)],
        turn: [chance(-0.07, 0.07), chance(0, 7), chance(-0.07, 0.07)],
        shade: 0.4,
      });
    }
    if (base < 0 && top > 0) this.reefs.push({ ...place, radius: radius * 0.9 });
  }

  private raiseCliffs(): void {
    const { chance, land } = this;
    for (let heading = 0; heading < 2 * Math.PI; heading += chance(0.055, 0.085)) {
      const offshore = (beyond: number) =>
        around(CENTRE, heading, land.coastReach(heading) + beyond);
      if (land.beach(offshore(0)) > 0.35) continue;
      const top = land.plateau(offshore(0));
      const bold = noise(heading * 3.2, 4);
      const radius = chance(0.6, 0.95);
      this.pillar(
        offshore(radius * 0.85),
        radius,
        -0.6,
        top + chance(-0.22, 0.12) + bold ** 3 * 0.8,
      );
      if (chance() < 0.35 + bold * 0.6) {
        this.pillar(offshore(chance(1.3, 1.7)), chance(0.45, 0.85), -0.6, top * chance(0.25, 0.7));
      }
      if (chance() < bold * 0.7 && heading < 5.2) {
        this.pillar(offshore(chance(2.2, 3.3)), chance(0.25, 0.6), -0.7, chance(-0.25, 0.35));
      }
    }
  }

  private raiseStacks(): void {
    const { chance } = this;
    const stacks = [
      { x: 14.2, z: 6.4, height: 2.2 },
      { x: 4.6, z: 15.0, height: 0.7 },
      { x: -16.6, z: -4.5, height: 2.0 },
      { x: 12.4, z: -12.2, height: 1.5 },
    ];
    for (const stack of stacks) {
      this.pillar(stack, 0.55 + stack.height * 0.2, -0.6, stack.height, 0.16);
      this.pillar(around(stack, chance(0, 7), 0.55), 0.6, -0.6, stack.height * 0.7, 0.1);
      for (let rubble = 0; rubble < 4; rubble++) {
        const place = around(stack, chance(0, 7), chance(0.8, 1.5));
        this.pillar(place, chance(0.3, 0.6), -0.6, stack.height * chance(0.05, 0.45));
      }
    }
  }

  /** These stay low, so that the arch stands clear of them. */
  private raiseCrags(): void {
    const { chance, land } = this;
    for (const crag of land.props("crag")) {
      const ground = land.plateau(crag);
      this.pillar(crag, crag.radius * 0.6, ground - 0.3, ground + 1.2);
      for (let heading = 0; heading < 2 * Math.PI; heading += 1.1) {
        const place = around(crag, heading, crag.radius * 0.65);
        this.pillar(place, crag.radius * 0.4, ground - 0.3, ground + chance(0.3, 0.8));
      }
    }
  }

  /** A horseshoe of rock that opens toward the arch, under a roof of fallen beds. */
  private raiseDen(): void {
    const { chance, land } = this;
    const { den } = land;
    const floor = land.plateau(den);
    for (let bearing = 1.05; bearing < 5.3; bearing += 0.52) {
      const place = around(den, den.heading + bearing, 2.1);
      this.pillar(place, 0.8, -0.6, floor + 1.3 + 0.5 * Math.cos(bearing), 0.02, DEN_TONES);
      const buttress = around(den, den.heading + bearing + 0.25, 2.9);
      if (Math.cos(bearing) < 0) this.pillar(buttress, 0.9, -0.6, floor + chance(-1.2, 0.2));
    }
    for (const [forward, left, rise, girth] of [
      [0.5, -0.9, 2.05, 1.3],
      [0.5, 0.9, 2, 1.3],
      [-0.8, -0.7, 1.5, 1.4],
      [-0.8, 0.8, 1.45, 1.4],
      [-1.5, 0, 1.2, 1.2],
      [-0.2, 0, 1.9, 1.1],
    ]) {
      const place = beside(den, forward, left);
      this.pillar(place, girth, floor + rise - 0.3, floor + rise + 0.3, 0, DEN_TONES);
    }
  }
}
