/** The Aegean. Every pattern is laid out in world space, so it stays put as the camera turns. */

import { Mesh, PlaneGeometry, Vector4 } from "three";
import { palette } from "../glsl";
import type { Land } from "../land";
import type { State } from "../state";
import { surface } from "../surface";

const COLOURS = palette({
  ABYSS: 0x124c5c,
  DEEP: 0x176573,
  LAGOON: 0x27939a,
  SHALLOWS: 0x5cc2b2,
  GLIMMER: 0xa6efe0,
  FOAM: 0xdcebe0,
});

const PAINT = /* glsl */ `
  vec2 at = world.xz;
  float shore = max(survey(at).g, length(at) - 19.0);
  float broad = grain(at * 0.011 + uClock * 0.0012).r;
  vec2 sway = vec2(grain(at * 0.043 + uClock * 0.007).r, grain(at * 0.037 - uClock * 0.006).r) - 0.5;
  float depth = shore + (grain(at * 0.03).r - 0.5) * min(shore, 3.0) * 1.5;

  vec3 water = mix(SHALLOWS, LAGOON, smoothstep(-0.2, 1.7, depth));
  water = mix(water, DEEP, smoothstep(0.9, 4.2, depth));
  water = mix(water, ABYSS, smoothstep(2.5, 11.0, depth + (broad - 0.5) * 9.0));
  float weed = smoothstep(0.55, 0.68, grain(at * 0.052 + sway * 0.012 + 0.4).r);
  water *= 1.0 - weed * 0.3 * smoothstep(0.3, 1.2, shore) * (1.0 - smoothstep(2.0, 6.0, shore));

  // Sunlight gathers into a net on the sea bed.
  float net = 1.0 - smoothstep(0.0, 0.2, grain(at * 0.06 + sway * 0.07).g);
  water += GLIMMER * net * net * 0.2 * (1.0 - smoothstep(0.0, 4.0, depth)) * (0.6 + sway.x * 2.0);

  // Wavelets run before a steady wind, and the steepest catch the sun.
  vec2 windward = mat2(0.92, 0.39, -0.39, 0.92) * at + sway * 0.8;
  float chop = grain(windward * vec2(0.05, 0.12) + vec2(0.0, uClock * 0.018)).r
    + grain(windward * vec2(0.09, 0.21) + vec2(uClock * 0.01, -uClock * 0.014)).r - 1.0;
  float swell = sin(windward.y * 1.15 + uClock * 0.8 + broad * 14.0);
  float crest = 1.0 - smoothstep(0.0, 0.13, grain(windward * vec2(0.028, 0.062) + sway * 0.03 + vec2(0.0, uClock * 0.009)).g);
  water *= 1.0 + chop * 0.4 + swell * 0.07;
  water += GLIMMER * crest * smoothstep(0.0, 0.35, chop + swell * 0.08) * 0.12;
  float sparkle = 1.0 - smoothstep(0.05, 0.22, grain(windward * vec2(0.09, 0.24) - uClock * 0.006).a);
  glow = FOAM * sparkle * smoothstep(0.3, 0.46, chop + swell * 0.06) * 0.6;

  vec2 fromShip = at - uShip.xy;
  vec2 hull = vec2(dot(fromShip, uShip.zw), dot(fromShip, vec2(uShip.w, -uShip.z)));
  float edge = min(shore, (length(hull / vec2(3.1, 0.85)) - 1.0) * 2.6 + 0.1);
  float lace = grain(at * 0.2 + sway * 0.06).g, froth = grain(at * 0.19 - sway * 0.05).r;
  float surge = 0.1 * sin(uClock * 0.9 + at.x * 0.4) + sway.y * 0.5;
  float collar = 1.0 - smoothstep(0.0, 0.24, max(edge, -0.1) - 0.12 - surge + (lace - 0.2) * 0.9);
  collar *= 0.45 + froth * 0.8;
  float roll = fract(edge * 0.62 + uClock * 0.14 + sway.x * 0.55);
  float breaker = smoothstep(0.0, 0.03, roll) * (1.0 - smoothstep(0.03, 0.2, roll + lace * 0.22));
  breaker *= (1.0 - smoothstep(0.4, 2.3, edge)) * smoothstep(0.35, 0.55, froth + sway.y);
  float foam = clamp(collar * 0.85 + breaker, 0.0, 1.0);

  diffuseColor.rgb = mix(water, FOAM, foam);
  diffuseColor.a = max(foam, mix(0.4, 1.0, smoothstep(-0.1, 2.0, shore)));
  tilt = relief(chop * 0.05);
`;

export class Sea {
  readonly object: Mesh;
  /** The ship's place, then the direction of its bow. */
  private readonly ship: Vector4;

  constructor(land: Land) {
    const { heading } = land.chart.pier;
    this.ship = new Vector4(0, 0, Math.sin(heading), Math.cos(heading));
    const material = surface(land, {
      declarations: `${COLOURS} uniform vec4 uShip;`,
      uniforms: { uShip: { value: this.ship } },
      paint: PAINT,
      transparent: true,
    });
    this.object = new Mesh(new PlaneGeometry(600, 600, 24, 24).rotateX(-Math.PI / 2), material);
    this.object.receiveShadow = true;
    this.object.renderOrder = -1;
  }

  update({ ship }: State): void {
    this.ship.setX(ship.x).setY(ship.z);
  }
}
