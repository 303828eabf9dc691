/** Grass, wild flowers, scrub and loose stones, each kind one instanced mesh. */

import { type BufferGeometry, Color, DoubleSide, Group, InstancedMesh, type Material } from "three";
import { alwaysDrawn } from "../culling";
import type { Land } from "../land";
import { drawAt, LAYER } from "../layers";
import { type Chance, choose, noise, seeded } from "../noise";
import type { Place } from "../state";
import { surface } from "../surface";
import { Batch, matrixOf, type Triple } from "./batch";
import { block } from "./limestone";
import { flowers, shrub, tuft } from "./plants";

const GREENS = [0x7b8f3f, 0x8c9b4a, 0x66803a, 0x9aa354];
const STRAWS = [0xc9b867, 0xb3a958, 0xd6c27c];
const PETALS = { poppy: 0xe2401f, daisy: 0xfff6dc, broom: 0xf5c531, thyme: 0x9b72cf };
const SCRUB = [0x6a8544, 0x7f9450, 0x5b7844, 0x97a065];
const STONES = [0xbfa982, 0xa08c6a, 0xcbb892];

const WIND = /* glsl */ `
  vec2 root = instanceMatrix[3].xz;
  float gust = sin(uClock * 1.7 + root.x * 0.6 + root.y * 0.4) + 0.4 * sin(uClock * 3.3 + root.y * 2.1);
  transformed += vec3(0.16, 0.0, 0.07) * mat3(instanceMatrix) * gust * position.y * position.y * uBend;
  if (color.r != color.b) vColor.rgb = color.rgb; // A stem keeps its own colour.
`;

/** Plants and loose stones differ only in how far they bend, and so share one shader. */
export function groundCover(land: Land, bend: number): Material {
  return surface(land, {
    declarations: "uniform float uBend;",
    uniforms: { uBend: { value: bend } },
    deform: WIND,
    vertexColors: true,
    side: DoubleSide,
    translucent: true,
  });
}

export function looseStone(chance: Chance, size?: Triple): BufferGeometry {
  return new Batch().add(block(chance), 0xffffff, { size, shade: 0.85 }).geometry();
}

interface Sowing {
  shape: BufferGeometry;
  bend: number;
  count: number;
  sizes: [number, number];
  /** The likelihood of taking root at a place. */
  thrives(place: Place, meadow: number): number;
  colour(place: Place): number;
  /** Whether it is big enough to cast a shadow, and to hide the hero. */
  tall?: boolean;
}

export class Meadow {
  readonly object = new Group();
  private readonly chance = seeded(23);
  private readonly kinds: InstancedMesh[] = [];

  constructor(private readonly land: Land) {
    const { chance } = this;
    const patch = ({ x, z }: Place, scale: number, seed: number) =>
      noise(x * scale + seed, z * scale);
    this.sow({
      shape: tuft(chance),
      bend: 2,
      count: 4200,
      sizes: [0.6, 1.3],
      thrives: (place, meadow) =>
        meadow < -0.1 ? 0 : patch(place, 0.8, 0) ** 2 + (meadow < 0.3 ? 0.3 : 0.05),
      colour: (place) =>
        choose(chance, patch(place, 0.25, 9) + chance(-0.2, 0.2) > 0.55 ? STRAWS : GREENS),
    });
    const petals = Object.values(PETALS);
    this.sow({
      shape: flowers(chance),
      bend: 2,
      count: 380,
      sizes: [0.7, 1.15],
      thrives: (place, meadow) => (meadow > 0.2 ? patch(place, 0.6, 40) ** 6 : 0),
      colour: (place) =>
        petals[Math.floor(patch(place, 0.22, 70) * 7 + chance(0, 0.6)) % petals.length],
    });
    this.sow({
      shape: shrub(chance),
      bend: 0.5,
      count: 100,
      sizes: [0.7, 1.4],
      thrives: (place, meadow) => (meadow < 0.6 ? 0 : +this.sheltered(place)),
      colour: () => choose(chance, SCRUB),
      tall: true,
    });
    this.sow({
      shape: looseStone(chance, [1, 0.55, 0.8]),
      bend: 0,
      count: 260,
      sizes: [0.03, 0.13],
      thrives: (_, meadow) => (Math.abs(meadow) < 0.18 ? 1 : meadow < 0 ? 0.25 : 0.03),
      colour: () => choose(chance, STONES),
    });
  }

  /** Draws only this share of each kind. */
  thin(share: number): void {
    for (const kind of this.kinds) kind.count = Math.round(kind.instanceMatrix.count * share);
  }

  /** Scrub keeps to the cliff tops and the feet of rocks, where nobody needs to walk. */
  private sheltered(place: Place): boolean {
    const room = this.land.clearance(place);
    return room > 0.25 && (room < 0.55 || this.land.offshore(place) > -0.5);
  }

  private builtOn(place: Place): boolean {
    const { along, aside } = this.land.byPier(place);
    return (along > -0.8 && aside < 1.2) || this.land.clearance(place) < -0.1;
  }

  private sow({ shape, bend, count, sizes, thrives, colour, tall = false }: Sowing): void {
    const { chance, land } = this;
    const mesh = new InstancedMesh(shape, groundCover(land, bend), count);
    const tint = new Color();
    for (let index = 0; index < count; ) {
      const place = { x: chance(-13, 13), z: chance(-13, 13) };
      if (land.offshore(place) > 0.1 || chance() > thrives(place, land.meadow(place))) continue;
      if (this.builtOn(place)) continue;
      const at: Triple = [place.x, land.plateau(place), place.z];
      mesh.setMatrixAt(index, matrixOf({ at, size: chance(...sizes), turn: [0, chance(0, 7), 0] }));
      mesh.setColorAt(index++, tint.set(colour(place)));
    }
    mesh.receiveShadow = true;
    mesh.castShadow = tall;
    this.object.add(drawAt(tall ? 0 : LAYER.grass, alwaysDrawn(mesh)));
    this.kinds.push(mesh);
  }
}
