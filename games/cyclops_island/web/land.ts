/** The island's shape, worked out from Python's chart, for both placing things and shading them. */

import { DataTexture, DataUtils, HalfFloatType, LinearFilter, MathUtils, RGBAFormat } from "three";
import { grainTexture, noise } from "./noise";
import type { Chart, Circle, Place, Prop, Site } from "./state";

const { clamp, lerp, smoothstep } = MathUtils;

/** The shaders' survey of the island covers this far from the centre, at this many texels. */
const SURVEY_REACH = 22;
const SURVEY_SIZE = 192;
const TEXEL = (2 * SURVEY_REACH) / SURVEY_SIZE;
/** Nothing looks different for being further than this from the path. */
const FAR_FROM_PATH = 2.5;
/** Props whose circle is mostly bare ground. */
const UNSHADED = ["fold", "fire", "den"];
export const DECK_HEIGHT = 0.55;
const RAIL = 0.35;

/** A place `forward` of a site and to its `left`. */
export function beside(site: Site, forward: number, left = 0): Place {
  const sin = Math.sin(site.heading);
  const cos = Math.cos(site.heading);
  return { x: site.x + sin * forward + cos * left, z: site.z + cos * forward - sin * left };
}

export function distance(a: Place, b: Place): number {
  const east = a.x - b.x;
  const south = a.z - b.z;
  return Math.sqrt(east * east + south * south);
}

export function around(centre: Place, heading: number, reach: number): Place {
  return { x: centre.x + Math.sin(heading) * reach, z: centre.z + Math.cos(heading) * reach };
}

export const CENTRE: Place = { x: 0, z: 0 };

/** How far the sea has bitten into the beach. */
const cusp = ({ x, z }: Place) => (noise(x * 0.75 + 3, z * 0.75) - 0.5) * 0.8;

const cellOf = (coordinate: number) =>
  clamp(Math.floor((coordinate + SURVEY_REACH) / TEXEL), 0, SURVEY_SIZE - 1);

/** Calls `visit` with the number and the place of each survey texel in a square. */
function visitTexels(
  centre: Place,
  reach: number,
  visit: (texel: number, place: Place) => void,
): void {
  const [west, east] = [cellOf(centre.x - reach), cellOf(centre.x + reach)];
  const place = { x: 0, z: 0 };
  for (let row = cellOf(centre.z - reach); row <= cellOf(centre.z + reach); row++) {
    place.z = (row + 0.5) * TEXEL - SURVEY_REACH;
    for (let column = west; column <= east; column++) {
      place.x = (column + 0.5) * TEXEL - SURVEY_REACH;
      visit(row * SURVEY_SIZE + column, place);
    }
  }
}

/** How far each survey texel is from a line through the given places. */
function distancesFrom(path: Place[]): Float32Array {
  const distances = new Float32Array(SURVEY_SIZE ** 2).fill(FAR_FROM_PATH);
  for (const [index, to] of path.slice(1).entries()) {
    const from = path[index];
    const [east, south, length] = [to.x - from.x, to.z - from.z, distance(from, to)];
    visitTexels(from, length + FAR_FROM_PATH, (texel, { x, z }) => {
      const along = clamp(((x - from.x) * east + (z - from.z) * south) / length ** 2, 0, 1);
      const squared = (x - from.x - east * along) ** 2 + (z - from.z - south * along) ** 2;
      distances[texel] = Math.min(distances[texel], Math.sqrt(squared));
    });
  }
  return distances;
}

export class Land {
  /** Shared by every material that includes `LAND_GLSL`. */
  readonly uniforms = {
    uClock: { value: 0 },
    uGrain: { value: grainTexture() },
    uSurvey: { value: new DataTexture() },
  };
  /** It lies behind the cave's arch, and opens the same way. */
  readonly den: Site;
  private readonly fromPath: Float32Array;
  private readonly fromRock = new Float32Array(SURVEY_SIZE ** 2).fill(1);

  constructor(readonly chart: Chart) {
    this.den = { ...this.props("den")[0], heading: chart.cave.heading };
    this.fromPath = distancesFrom([...chart.path, this.den]);
    for (const { x, z, radius } of chart.props.filter(({ radius }) => radius > 0.4)) {
      const centre = { x, z };
      visitTexels(centre, radius + 1, (texel, place) => {
        this.fromRock[texel] = Math.min(this.fromRock[texel], distance(place, centre) - radius);
      });
    }
  }

  props(kind: string): Prop[] {
    return this.chart.props.filter((prop) => prop.kind === kind);
  }

  coastReach(heading: number): number {
    const { coast } = this.chart;
    const along = MathUtils.euclideanModulo(heading / (2 * Math.PI), 1) * coast.length;
    const index = Math.floor(along);
    return lerp(coast[index % coast.length], coast[(index + 1) % coast.length], along - index);
  }

  /** How far a place lies beyond the last safe footing. Negative inland. */
  offshore(place: Place): number {
    return distance(place, CENTRE) - this.coastReach(Math.atan2(place.x, place.z));
  }

  /** 1 on the landing beach, 0 where the coast is cliff. */
  beach(place: Place): number {
    return 1 - smoothstep(distance(place, this.chart.dock), 4.2, 6.0);
  }

  /** The height of the island's top, as if it had no edge. */
  plateau({ x, z }: Place): number {
    const { relief } = this.chart;
    const last = relief.length - 1;
    const east = clamp(x + last / 2, 0, last - 0.001);
    const south = clamp(z + last / 2, 0, last - 0.001);
    const column = Math.floor(east);
    const row = Math.floor(south);
    const near = lerp(relief[row][column], relief[row][column + 1], east - column);
    const far = lerp(relief[row + 1][column], relief[row + 1][column + 1], east - column);
    return lerp(near, far, south - row);
  }

  /** The height of the ground or the sea bed. */
  height(place: Place, beyond = this.offshore(place)): number {
    const top = this.plateau(place);
    if (beyond <= 0) return top;
    const cliff = lerp(top, -0.5, smoothstep(beyond, 0.3, 0.9)) - beyond * 0.05;
    const beach = this.beach(place);
    if (!beach) return cliff;
    const strand = top - (beyond + cusp(place)) * 0.24 * smoothstep(beyond, 0, 0.6);
    return lerp(cliff, strand, beach);
  }

  /** How far a place is from any rock or landmark, up to 1. Negative inside one. */
  clearance(place: Place): number {
    return this.fromRock[cellOf(place.z) * SURVEY_SIZE + cellOf(place.x)];
  }

  /** How far along the pier a place is, and how far from its middle line. */
  byPier(place: Place): { along: number; aside: number } {
    const { pier } = this.chart;
    const [east, south] = [place.x - pier.x, place.z - pier.z];
    const along = east * Math.sin(pier.heading) + south * Math.cos(pier.heading);
    const aside = Math.abs(east * Math.cos(pier.heading) - south * Math.sin(pier.heading));
    return { along, aside };
  }

  /** The height of someone's feet, who may be on the pier or the ship. */
  footing(place: Place, offshore: boolean): number {
    const { along, aside } = this.byPier(place);
    const onPlanks =
      smoothstep(along, -0.3, 0.5) * (offshore ? 1 : 1 - smoothstep(aside, 0.7, 0.9));
    // The way aboard leads up the gangplank and over the rail.
    const climb = offshore ? smoothstep(aside, 0.3, 1.5) - smoothstep(aside, 1.7, 2.3) : 0;
    return lerp(this.plateau(place), DECK_HEIGHT + climb * RAIL, onPlanks);
  }

  /** How far a place is into the meadow. Negative on sand: the path, the beach and the cave's yard. */
  meadow(place: Place): number {
    const { dock, supplies, bed } = this.chart;
    const ragged = (noise(place.x * 0.7, place.z * 0.7) - 0.5) * 0.9;
    return Math.min(
      this.fromPath[cellOf(place.z) * SURVEY_SIZE + cellOf(place.x)] - 0.85 + ragged * 0.35,
      distance(place, { x: dock.x, z: dock.z + 1.6 }) - 4.9 + ragged,
      distance(place, supplies) - 2.9 + ragged,
      distance(place, bed) - 1.9 + ragged,
      distance(place, this.den) - 1.9,
    );
  }

  /**
   * Bakes what the shaders need to know of each place. Red: height. Green: distance from the
   * waterline, counting `reefs`. Blue: `meadow`. Alpha: how open it is to the sky.
   */
  survey(reefs: readonly Circle[]): void {
    const channels = [0, 1, 2, 3].map(() => new Float32Array(SURVEY_SIZE ** 2));
    const [height, shore, meadow, sky] = channels;
    visitTexels(CENTRE, SURVEY_REACH, (texel, place) => {
      const beyond = this.offshore(place);
      const beach = beyond < 4 ? this.beach(place) : 0;
      // Out at sea only the distance matters.
      height[texel] = beyond < 2 ? this.height(place, beyond) : -1;
      shore[texel] = beyond - 0.9 - (beach && beach * (0.35 - cusp(place)));
      meadow[texel] = beyond < 2 ? this.meadow(place) : -1;
    });
    for (const reef of reefs) {
      visitTexels(reef, reef.radius + 3, (texel, place) => {
        const gap = distance(place, reef) - reef.radius;
        shore[texel] = Math.min(shore[texel], gap * 1.4 + gap * gap * gap * 0.3);
      });
    }
    sky.fill(1);
    for (const prop of this.chart.props.filter(({ kind }) => !UNSHADED.includes(kind))) {
      visitTexels(prop, prop.radius + 1, (texel, place) => {
        sky[texel] *= lerp(0.5, 1, smoothstep(distance(place, prop) - prop.radius, -0.2, 1));
      });
    }
    const halves = new Uint16Array(4 * SURVEY_SIZE ** 2);
    for (let at = 0; at < halves.length; at++) {
      halves[at] = DataUtils.toHalfFloat(channels[at & 3][at >> 2]);
    }
    const texture = new DataTexture(halves, SURVEY_SIZE, SURVEY_SIZE, RGBAFormat, HalfFloatType);
    texture.magFilter = texture.minFilter = LinearFilter;
    texture.needsUpdate = true;
    this.uniforms.uSurvey.value = texture;
  }
}

export const LAND_GLSL = /* glsl */ `
  uniform float uClock;
  uniform sampler2D uGrain;
  uniform sampler2D uSurvey;
  vec4 grain(vec2 at) { return texture2D(uGrain, at); }
  vec4 survey(vec2 at) { return texture2D(uSurvey, at / ${SURVEY_REACH * 2}.0 + 0.5); }
`;
