/** What each event looks like. All of it is pooled, and drawn from the event's age and seed alone. */

import { Color, Group, InstancedMesh, MathUtils, type PointLight } from "three";
import { alwaysDrawn } from "../culling";
import { palette } from "../glsl";
import { around, distance, type Land } from "../land";
import { type Chance, seeded } from "../noise";
import type { Circle, GameEvent, State } from "../state";
import { matrixOf } from "../world/batch";
import { groundCover, looseStone } from "../world/meadow";
import { Decal } from "./decal";
import { Look, type Sprites } from "./sprites";

const DUST = new Color(0xa88558);
const SPARK = new Color(3.6, 1.0, 0.08);
const FLASH = new Color(3.4, 1.5, 0.3);
const WOUND = new Color(2.4, 0.1, 0.04);
const TRAIL = new Color(0.1, 1.1, 1.05);
const RUBBLE = new Color(0x7d6546);

const CRATERS = 3;
const FRAGMENTS = 18;
const TONGUES = 120;
const FLASH_TIME = 0.2;
const GRAVITY = 17;
/** The height and the thickness of each streak of a dodge's trail. */
const STREAKS = [
  [0.2, 0.16],
  [0.6, 0.26],
  [1, 0.14],
];

const { lerp } = MathUtils;

const CRACKS = /* glsl */ `
  float radius = uValues.x, age = uValues.y, seed = uValues.z, life = uValues.w;
  float wander = grain(at * 0.09 + seed).r - 0.5;
  // Each crack zigzags outward, and the middle breaks into plates.
  float kinks = abs(fract(reach * 1.7 + wander * 2.0) - 0.5) * 0.3 / max(reach, 0.6);
  float spokes = turn * 11.0 + wander * 0.7 + kinks + seed;
  float span = radius * min(1.0, age * 9.0) * (0.55 + 0.5 * fract(sin(floor(mod(spokes, 11.0)) * 12.9 + seed) * 43.7));
  float taper = max(0.0, 1.0 - reach / max(span, 0.01));
  float aside = abs(fract(spokes) - 0.5) * reach * 0.57;
  vec4 plate = grain(at * 0.13 + seed);
  float centre = 1.0 - smoothstep(0.3, 0.42, reach / radius + wander * 0.3);
  float gap = mix(aside - taper * 0.08 + step(taper, 0.01), plate.g * 0.25 - 0.025, step(0.5, centre));
  float seam = inside(gap, -0.012);
  layer(SCORCH, (1.0 - smoothstep(0.2, 0.9, reach / radius + wander * 0.4)) * (0.5 + 0.4 * plate.b * centre));
  layer(SCORCH, inside(gap, 0.03) * 0.5);
  layer(SCORCH * 0.4, inside(gap, 0.0) * 0.95);
  layer(MAGMA * 2.0, seam * exp(-age * 3.0));
  float front = radius * min(1.0, 0.3 + age * 5.0);
  layer(MAGMA, smoothstep(front - 0.7, front, reach) * inside(reach, front) * (1.0 - age * 3.0));
  layer(GLARE * 2.2, line(reach, front, 0.14) * (1.3 - age * 4.0));
  ink *= min(1.0, (life - age) * 0.4);
`;

export class Bursts {
  readonly object = new Group();
  private readonly craters: Decal[];
  private readonly rubble: InstancedMesh;

  constructor(
    private readonly land: Land,
    private readonly sprites: Sprites,
    private readonly flash: PointLight,
  ) {
    const declarations = palette({ SCORCH: 0x4a3018, MAGMA: 0xff6a14, GLARE: 0xffa030 });
    this.craters = Array.from(
      { length: CRATERS },
      () => new Decal(land, { declarations, paint: CRACKS, order: 1 }),
    );
    const stones = new InstancedMesh(
      looseStone(seeded(2)),
      groundCover(land, 0),
      FRAGMENTS * CRATERS,
    );
    for (let stone = 0; stone < stones.count; stone++) stones.setColorAt(stone, RUBBLE);
    this.rubble = alwaysDrawn(stones);
    this.rubble.castShadow = true;
    this.object.add(this.rubble, ...this.craters.map((crater) => crater.object));
  }

  update({ events, ring, clock }: State): void {
    this.flash.intensity = 0;
    this.rubble.count = 0;
    this.rubble.instanceMatrix.needsUpdate = true;
    for (const crater of this.craters) crater.object.visible = false;

    const blows = events.filter(({ kind }) => kind === "impact" || kind === "quake");
    for (const [index, blow] of blows.slice(-CRATERS).entries())
      this.blow(blow, this.craters[index]);
    for (const event of events) {
      if (event.kind === "dodge") this.dust(event, 6, 0.7);
      else if (event.kind === "wake") this.dust(event, 14, 2);
      else if (event.kind === "hurt") this.sparks(event, 16, 3.5, WOUND);
      else if (event.kind === "theft") this.sparks(event, 30, 4, SPARK);
      else if (event.kind === "aboard") this.sparks(event, 12, 2.5, TRAIL);
    }
    const trail = events.filter(({ kind }) => kind === "trail");
    for (let index = 1; index < trail.length; index++) this.trail(trail[index - 1], trail[index]);
    if (ring) this.ringOfFire(ring, clock);
  }

  private blow(event: GameEvent, crater: Decal): void {
    const { age, x, z } = event;
    const force = event.kind === "quake" ? 1.3 : 1;
    const radius = this.land.chart.strikeRadius;
    const ground = this.land.height(event);
    crater.show(event, radius * 1.1, radius, age, (event.seed % 97) / 97, event.life);
    this.dust(event, 22, radius);
    this.sparks(event, 30 * force, 8 * force, SPARK);
    this.scatterRubble(event, force, seeded(event.seed));
    if (age < FLASH_TIME) {
      const glare = (1 - age / FLASH_TIME) ** 2;
      this.sprites.add(Look.glow, [x, ground + 0.4, z], 2.1 * force, FLASH, glare);
      this.flash.position.set(x, ground + 1.4, z);
      this.flash.intensity = 13 * force * glare;
    }
  }

  private scatterRubble(event: GameEvent, force: number, chance: Chance): void {
    const shrink = Math.min(1, (2.6 - event.age) * 2);
    for (let fragment = 0; fragment < FRAGMENTS && shrink > 0; fragment++) {
      const lift = chance(4, 8.5) * force;
      const airborne = Math.min(event.age, (2 * lift) / GRAVITY);
      const place = around(event, chance(0, 7), chance(0.3, 1.3) + chance(0.8, 2.6) * airborne);
      const height = this.land.height(place) + lift * airborne - (GRAVITY * airborne ** 2) / 2;
      const matrix = matrixOf({
        at: [place.x, height, place.z],
        size: chance(0.07, 0.2) * shrink,
        turn: [airborne * chance(-9, 9), chance(0, 7), airborne * chance(-9, 9)],
      });
      this.rubble.setMatrixAt(this.rubble.count++, matrix);
    }
  }

  private dust(event: GameEvent, puffs: number, radius: number): void {
    const life = event.age / (0.5 + radius * 0.3);
    const chance = seeded(event.seed + 1);
    for (let puff = 0; puff < puffs && life < 1; puff++) {
      const spread = (1 - (1 - life) ** 4) * radius * chance(0.8, 1.15);
      const place = around(event, (puff / puffs) * 2 * Math.PI + chance(), spread);
      const at = [
        place.x,
        this.land.footing(place, false) + 0.15 + life * chance(0.1, 0.9),
        place.z,
      ];
      const size = (0.2 + radius * 0.16) * (0.6 + life) * chance(0.7, 1.3);
      this.sprites.add(Look.puff, at, size, DUST, (1 - life) ** 1.5 * 0.85, chance());
    }
  }

  private sparks(event: GameEvent, count: number, speed: number, colour: Color): void {
    if (event.age > 0.9) return;
    const chance = seeded(event.seed + 2);
    const ground = this.land.footing(event, false);
    for (let spark = 0; spark < count; spark++) {
      const [heading, outward, upward] = [
        chance(0, 7),
        chance(0.2, 0.8) * speed,
        chance(0.4, 1) * speed,
      ];
      const opacity = 1 - event.age / chance(0.45, 0.9);
      // Beads along the flight make a streak. The air slows a spark quickly.
      for (let bead = 0; bead < 5; bead++) {
        const time = Math.max(0, event.age - bead * 0.009);
        const flown = (1 - Math.exp(-time * 5)) / 2;
        const { x, z } = around(event, heading, outward * flown);
        const height = ground + 0.4 + upward * flown - GRAVITY * 0.25 * time * time;
        this.sprites.add(Look.glow, [x, height, z], 0.11 - bead * 0.012, colour, opacity * 1.3);
      }
    }
  }

  /** Three streaks, filled in between one step's place and the next. */
  private trail(from: GameEvent, to: GameEvent): void {
    const fade = 1 - from.age / from.life;
    const beads = Math.ceil(distance(from, to) / 0.08);
    for (let bead = 0; bead < beads; bead++) {
      const share = bead / beads;
      const place = { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) };
      const ground = this.land.footing(place, false);
      for (const [height, size] of STREAKS) {
        this.sprites.add(
          Look.glow,
          [place.x, ground + height, place.z],
          size * fade,
          TRAIL,
          fade * 0.7,
        );
      }
    }
  }

  private ringOfFire(ring: Circle, clock: number): void {
    const chance = seeded(8);
    const fade = Math.min(1, this.land.chart.ring.reach - ring.radius);
    for (let tongue = 0; tongue < TONGUES; tongue++) {
      const rise = (clock * chance(1.8, 3) + chance()) % 1;
      const place = around(ring, (tongue / TONGUES) * 2 * Math.PI, ring.radius - rise * 0.25);
      const at = [place.x, Math.max(0, this.land.height(place)) + 0.2 + rise * 0.6, place.z];
      const size = chance(0.25, 0.45) * (1 - rise * 0.6);
      this.sprites.add(
        Look.flame,
        at,
        size,
        SPARK,
        Math.sin(rise * Math.PI) * fade * 0.55,
        chance(),
      );
    }
  }
}
