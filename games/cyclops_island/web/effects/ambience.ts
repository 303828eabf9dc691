/** Sprites that belong to no event: the fire, the giant's snores and the gem over the supplies. */

import { Color, PointLight } from "three";
import { beside, type Land } from "../land";
import { hash, noise } from "../noise";
import type { State } from "../state";
import { Look, type Sprites } from "./sprites";

const FLAME_HEART = new Color(2.2, 0.85, 0.08);
const FLAME_TIP = new Color(1.1, 0.11, 0.01);
const SMOKE = new Color(0x9a948a);
const SNORE = new Color(1.15, 1.05, 0.8);
const GOLD = new Color(1.3, 0.6, 0.06);

/** How far through its life each of `count` evenly spaced, endlessly repeating sprites is. */
function cycle(
  clock: number,
  life: number,
  count: number,
  draw: (age: number, seed: number) => void,
) {
  for (let index = 0; index < count; index++) {
    const lives = clock / life + index / count;
    draw(lives % 1, hash(index, Math.floor(lives)));
  }
}

export class Ambience {
  readonly object = new PointLight(0xff7020, 0, 8);
  private readonly tint = new Color();

  constructor(
    private readonly land: Land,
    private readonly sprites: Sprites,
  ) {}

  update(state: State): void {
    this.burn(state.clock);
    if (state.giant.pose.state === "sleep") this.snore(state);
    if (!state.suppliesTaken) this.beckon(state.clock);
  }

  private burn(clock: number): void {
    const { sprites, tint } = this;
    const [fire] = this.land.props("fire");
    const [x, y, z] = [fire.x, this.land.height(fire), fire.z];
    const flicker = noise(clock * 9, 0);
    this.object.position.set(x, y + 0.9, z);
    this.object.intensity = 2.2 + flicker * 2.2;
    cycle(clock, 5, 12, (age, seed) => {
      const at = [x + age * age * 2.2 + seed * 0.2, y + 1 + age * 3.6, z + age * 0.4];
      sprites.add(
        Look.puff,
        at,
        0.25 + age * 0.8,
        SMOKE,
        Math.sin(age * Math.PI) * (1 - age) * 0.34,
        seed,
      );
    });
    sprites.add(Look.glow, [x, y + 0.4, z], 1.3, FLAME_TIP, 0.25 + flicker * 0.15);
    cycle(clock, 0.75, 14, (age, seed) => {
      const spread = (1 - age) * 0.24;
      const at = [
        x + Math.sin(seed * 40) * spread,
        y + 0.25 + age * 0.9,
        z + Math.cos(seed * 40) * spread,
      ];
      tint.lerpColors(FLAME_HEART, FLAME_TIP, Math.min(1, age * 1.5));
      sprites.add(
        Look.flame,
        at,
        0.45 * (1 - age * 0.7),
        tint,
        Math.min(1, age * 8, (1 - age) * 3),
        seed,
      );
    });
    cycle(clock, 2, 7, (age, seed) => {
      const at = [
        x + Math.sin(seed * 30 + age * 5) * 0.3 + age * 0.5,
        y + 0.6 + age * 2.3,
        z + seed * 0.4,
      ];
      sprites.add(Look.glow, at, 0.09, FLAME_HEART, 1 - age);
    });
  }

  private snore({ giant, clock }: State): void {
    const ground = this.land.height(giant);
    cycle(clock, 3.6, 3, (age) => {
      const { x, z } = beside(giant, 0.3, 0.6 + age * 0.9 + Math.sin(age * 7) * 0.12);
      const opacity = Math.min(1, age * 6, (1 - age) * 3);
      this.sprites.add(
        Look.snore,
        [x, ground + 3.5 + age * 1.5, z],
        0.14 + age * 0.2,
        SNORE,
        opacity,
      );
    });
  }

  private beckon(clock: number): void {
    const { supplies } = this.land.chart;
    const ground = this.land.height(supplies);
    const at = [supplies.x, ground + 2 + Math.sin(clock * 2.4) * 0.12, supplies.z];
    this.sprites.add(Look.glow, at, 0.9, GOLD, 0.35);
    this.sprites.add(Look.gem, at, 0.38, GOLD, 1);
    cycle(clock, 2.6, 9, (age, seed) => {
      const mote = [
        supplies.x + Math.sin(seed * 50),
        ground + 0.3 + age * 1.6,
        supplies.z + Math.cos(seed * 90),
      ];
      this.sprites.add(Look.glow, mote, 0.11, GOLD, Math.sin(age * Math.PI));
    });
  }
}
