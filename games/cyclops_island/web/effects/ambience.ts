/** Sprites that belong to no event: the fires, the giant's snores and the gem over the supplies. */

import { Color, type PointLight } from "three";
import { around, beside, type Land } from "../land";
import { hash, noise } from "../noise";
import type { State } from "../state";
import { LAMP } from "../world/den";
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
  constructor(
    private readonly land: Land,
    private readonly sprites: Sprites,
    private readonly firelight: PointLight,
  ) {}

  update(state: State): void {
    this.burn(state.clock);
    this.lightDen(state.clock);
    if (state.giant.pose.state === "sleep") this.snore(state);
    if (!state.suppliesTaken) this.beckon(state.clock);
  }

  private burn(clock: number): void {
    const { sprites } = this;
    const [fire] = this.land.props("fire");
    const [x, y, z] = [fire.x, this.land.height(fire), fire.z];
    const flicker = noise(clock * 9, 0);
    this.firelight.position.set(x, y + 0.9, z);
    this.firelight.intensity = 1.3 + flicker * 1.5;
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
    sprites.add(Look.glow, [x, y + 0.4, z], 1.1, FLAME_TIP, 0.12 + flicker * 0.1);
    for (const [tongue, size] of [0.36, 0.3, 0.4, 0.55].entries()) {
      const foot = around(fire, tongue * 2.1, tongue < 3 ? 0.2 : 0);
      const height = size * (0.9 + 0.2 * noise(clock * 6, tongue));
      sprites.add(
        Look.flame,
        [foot.x, y + height * 1.25, foot.z],
        height,
        FLAME_HEART,
        1,
        tongue * 0.27,
      );
    }
    cycle(clock, 2, 7, (age, seed) => {
      const at = [
        x + Math.sin(seed * 30 + age * 5) * 0.3 + age * 0.5,
        y + 0.6 + age * 2.3,
        z + seed * 0.4,
      ];
      sprites.add(Look.glow, at, 0.09, FLAME_HEART, 1 - age);
    });
  }

  private lightDen(clock: number): void {
    const lamp = beside(this.land.den, LAMP.forward, LAMP.left);
    const at = [lamp.x, this.land.plateau(lamp) + LAMP.height, lamp.z];
    this.sprites.add(Look.glow, at, 0.5, FLAME_TIP, 0.15);
    this.sprites.add(Look.flame, at, 0.2 + noise(clock * 9, 3) * 0.06, FLAME_HEART, 1);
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
    const at = [supplies.x, ground + 2.35 + Math.sin(clock * 2.4) * 0.12, supplies.z];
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
