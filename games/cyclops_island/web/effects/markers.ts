/** The marks that tell the player where to go and where not to stand. */

import { Group } from "three";
import { palette } from "../glsl";
import type { Land } from "../land";
import type { State } from "../state";
import { Decal } from "./decal";

// Every bright line has a dark one under it, so that it reads on sand as well as on grass.
const INKS = palette({
  EMBER: 0xff4d0d,
  BLOOD: 0xb81e05,
  GOLD: 0xffab1f,
  CREAM: 0xfff3d6,
  AEGEAN: 0x0fb8ad,
  AZURE: 0x046ee0,
  SKY: 0x10a8ff,
  SOOT: 0x2a0f06,
  NAVY: 0x06254b,
});

const STRIKE = /* glsl */ `
  float radius = uValues.x, progress = uValues.y, charged = uValues.z;
  float filled = radius * progress;
  layer(BLOOD, inside(reach, radius) * (0.62 + 0.25 * pow(reach / radius, 4.0)));
  layer(EMBER, inside(reach, filled) * (0.4 + 0.45 * pow(reach / max(filled, 0.01), 3.0)));
  layer(GOLD * 1.2, line(reach, filled, 0.06));
  float ticks = line(fract(turn * 24.0) * 0.56, 0.28, 0.15) * line(reach, radius - 0.3, 0.2);
  float sights = line(min(abs(at.x), abs(at.y)), 0.0, 0.06) * line(reach, 0.38, 0.4);
  layer(GOLD, max(ticks, sights));
  layer(SOOT, line(reach, radius - 0.05, 0.28) * 0.9);
  layer(mix(EMBER * 1.3, GOLD * 1.3, max(charged, smoothstep(0.75, 1.0, progress))), line(reach, radius - 0.06, 0.13));
  outline = line(reach, radius - 0.06, 0.16) * 0.6;

  // A charged blow wears a crown of arrows that run outward, as its ring will.
  float spoke = abs(fract(turn * 16.0) - 0.5) * reach * 0.39;
  float arrow = line(fract((reach + spoke - uClock * 1.3) / 0.6) * 0.6, 0.3, 0.3) * inside(spoke, 0.3);
  float band = charged * line(reach, radius + 0.8, 1.2);
  layer(SOOT, band * arrow * 0.75);
  layer(GOLD * 1.1, band * line(fract((reach + spoke - uClock * 1.3) / 0.6) * 0.6, 0.3, 0.16) * inside(spoke, 0.25));
`;

const RING = /* glsl */ `
  float radius = uValues.x, width = uValues.y;
  float wake = smoothstep(radius - 1.5, radius, reach) * inside(reach, radius);
  layer(EMBER, wake * wake * (0.25 + 0.7 * grain(vec2(turn * 5.0, reach * 0.03)).r));
  layer(SOOT, line(reach, radius, width + 0.16) * 0.85);
  layer(EMBER, line(reach, radius, width));
  layer(GOLD * 1.7, line(reach, radius + width * 0.12, width * 0.4));
  outline = line(reach, radius, width) * 0.5;
  ink *= uValues.z;
`;

const DOCK = /* glsl */ `
  float radius = uValues.x, progress = uValues.y, open = uValues.z, held = uValues.w;
  float pulse = 0.5 + 0.5 * sin(uClock * 4.0);
  float rim = radius - 0.1, width = mix(0.09, 0.17, open);
  layer(SKY * 0.7, inside(reach, rim) * open * 0.8 * pow(reach / rim, 12.0));
  float dashes = max(open, line(fract(turn * 28.0) * 0.58, 0.29, 0.4));
  layer(NAVY, line(reach, rim, width + 0.08) * dashes * 0.85);
  layer(AZURE * (1.0 + pulse * open * (1.0 - held)), line(reach, rim, width) * dashes);
  float boarded = step(turn, progress) * open;
  layer(NAVY, line(reach, rim + 0.06, 0.38) * boarded);
  layer(SKY, line(reach, rim + 0.06, 0.28) * boarded);
  float beckon = fract(uClock * 0.7);
  layer(SKY, line(reach, radius * (1.0 - beckon * 0.5), 0.07) * open * (1.0 - held) * (1.0 - beckon));
  outline = line(reach, rim, width) * 0.6;
`;

const SUPPLIES = /* glsl */ `
  float radius = uValues.x, near = uValues.y;
  float dashes = max(near, line(fract(turn * 18.0 - uClock * 0.5) * 0.63, 0.315, 0.44));
  layer(GOLD * 0.8, inside(reach, radius) * (0.12 + 0.25 * pow(reach / radius, 3.0)));
  layer(SOOT, line(reach, radius, 0.19) * dashes * 0.6);
  layer(GOLD * (1.0 + near * 0.4), line(reach, radius, 0.1) * dashes);
`;

const HERO = /* glsl */ `
  layer(NAVY, line(reach, 0.5, 0.12) * 0.6);
  layer(mix(mix(CREAM, GOLD, 0.4) * 1.4, AEGEAN * 2.5, uValues.x), line(reach, 0.5, 0.05));
`;

const DESTINATION = /* glsl */ `
  float radius = 0.3 + 0.05 * sin(uClock * 7.0);
  layer(NAVY, max(line(reach, radius, 0.15), inside(reach, 0.12)) * 0.6);
  layer(CREAM * 1.3, max(line(reach, radius, 0.06), inside(reach, 0.07)));
`;

export class Markers {
  readonly object = new Group();
  private readonly dock: Decal;
  private readonly supplies: Decal;
  private readonly destination: Decal;
  private readonly strike: Decal;
  private readonly ring: Decal;
  private readonly hero: Decal;

  constructor(private readonly land: Land) {
    const decal = (paint: string, order: number) => {
      const showsThrough = paint.includes("outline");
      const made = new Decal(land, { declarations: INKS, paint, order, showsThrough });
      this.object.add(made.object);
      return made;
    };
    this.dock = decal(DOCK, 2);
    this.supplies = decal(SUPPLIES, 2);
    this.destination = decal(DESTINATION, 2);
    this.strike = decal(STRIKE, 3);
    this.ring = decal(RING, 4);
    this.hero = decal(HERO, 5);
  }

  update(state: State): void {
    const { chart } = this.land;
    const { dock, strike, ring, destination } = state;
    const [hero] = state.greeks;
    for (const marker of this.object.children) marker.visible = false;

    if (dock.open || !state.suppliesTaken) {
      const { radius } = chart.dock;
      this.dock.show(chart.dock, radius + 0.3, radius, dock.progress, +dock.open, +dock.held);
    }
    if (!state.suppliesTaken) {
      const { radius } = chart.supplies;
      this.supplies.show(chart.supplies, radius + 0.2, radius, +state.canCollect);
    }
    if (destination) this.destination.show(destination, 0.6);
    if (strike) {
      const radius = chart.strikeRadius;
      this.strike.show(strike, radius + 1.5, radius, strike.progress, +strike.charged);
    }
    if (ring) {
      const fade = Math.min(1, 0.3 + (chart.ring.reach - ring.radius));
      this.ring.show(ring, ring.radius + chart.ring.width, ring.radius, chart.ring.width, fade);
    }
    const doing = hero.pose.state;
    if (!hero.offshore && doing !== "fallen") this.hero.show(hero, 0.7, +(doing === "dodge"));
  }
}
