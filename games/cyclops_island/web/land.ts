/** The island's shape, worked out from Python's chart, for both placing things and shading them. */

import { DataTexture, DataUtils, HalfFloatType, LinearFilter, MathUtils, RGBAFormat } from "three";
import { grainTexture, noise } from "./noise";
import type { Chart, Circle, Place, Prop, Site } from "./state";

const { clamp, lerp, smoothstep } = MathUtils;

/** The shaders' survey of the island covers this far from the centre, at this many texels. */
const SURVEY_REACH = 22;
const SURVEY_SIZE = 256;
export const DECK_HEIGHT = 0.55;

/** A place `forward` of a site and to its `left`. */
export function beside(site: Site, forward: number, left = 0): Place {
  const [sin, cos] = [Math.sin(site.heading), Math.cos(site.heading)];
  return { x: site.x + sin * forward + cos * left, z: site.z + cos * forward - sin * left };
}

export function distance(a: Place, b: Place): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);
}

export function around(centre: Place, heading: number, reach: number): Place {
  return beside({ ...centre, heading }, reach);
}

export const CENTRE: Place = { x: 0, z: 0 };

export class Land {
  /** Shared by every material that includes `LAND_GLSL`. */
  readonly uniforms = {
    uClock: { value: 0 },
    uGrain: { value: grainTexture() },
    uSurvey: { value: new DataTexture() },
  };

  constructor(readonly chart: Chart) {}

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
    const [east, south] = [x, z].map((value) => clamp(value + last / 2, 0, last - 0.001));
    const [column, row] = [Math.floor(east), Math.floor(south)];
    const along = (line: number[]) => lerp(line[column], line[column + 1], east - column);
    return lerp(along(relief[row]), along(relief[row + 1]), south - row);
  }

  /** The height of the ground or the sea bed. */
  height(place: Place): number {
    const beyond = this.offshore(place);
    const top = this.plateau(place);
    if (beyond <= 0) return top;
    const cliff = lerp(top, -0.5, smoothstep(beyond, 0.3, 0.9)) - beyond * 0.05;
    const strand = top - beyond * 0.24 * smoothstep(beyond, 0, 0.6);
    return lerp(cliff, strand, this.beach(place));
  }

  /** The height of someone's feet, who may be on the pier or the ship. */
  footing(place: Place, offshore: boolean): number {
    const { pier } = this.chart;
    const [east, south] = [place.x - pier.x, place.z - pier.z];
    const along = east * Math.sin(pier.heading) + south * Math.cos(pier.heading);
    const aside = Math.abs(east * Math.cos(pier.heading) - south * Math.sin(pier.heading));
    const onPlanks =
      smoothstep(along, -0.3, 0.5) * (offshore ? 1 : 1 - smoothstep(aside, 0.7, 0.9));
    return lerp(this.plateau(place), DECK_HEIGHT, onPlanks);
  }

  pathDistance({ x, z }: Place): number {
    const { path } = this.chart;
    let nearest = Number.POSITIVE_INFINITY;
    for (let index = 1; index < path.length; index++) {
      const from = path[index - 1];
      const east = path[index].x - from.x;
      const south = path[index].z - from.z;
      const share = ((x - from.x) * east + (z - from.z) * south) / (east * east + south * south);
      const along = clamp(share, 0, 1);
      nearest = Math.min(
        nearest,
        (x - from.x - east * along) ** 2 + (z - from.z - south * along) ** 2,
      );
    }
    return Math.sqrt(nearest);
  }

  /** How far a place is into the meadow. Negative on sand: the path, the beach and the cave's yard. */
  meadow(place: Place): number {
    const { dock, supplies, bed } = this.chart;
    const ragged = (noise(place.x * 0.7, place.z * 0.7) - 0.5) * 0.9;
    return Math.min(
      this.pathDistance(place) - 0.85 + ragged * 0.35,
      distance(place, { x: dock.x, z: dock.z + 1.6 }) - 4.9 + ragged,
      distance(place, supplies) - 2.9 + ragged,
      distance(place, bed) - 1.9 + ragged,
    );
  }

  /**
   * Bakes what the shaders need to know of each place. Red: height. Green: distance from the
   * waterline, counting `reefs`. Blue: `meadow`. Alpha: how open it is to the sky.
   */
  survey(reefs: readonly Circle[]): void {
    const texels = new Uint16Array(SURVEY_SIZE * SURVEY_SIZE * 4);
    const position = (texel: number) => (((texel + 0.5) / SURVEY_SIZE) * 2 - 1) * SURVEY_REACH;
    for (let index = 0; index < SURVEY_SIZE * SURVEY_SIZE; index++) {
      const place = {
        x: position(index % SURVEY_SIZE),
        z: position(Math.floor(index / SURVEY_SIZE)),
      };
      const beyond = this.offshore(place);
      let water = beyond - lerp(0.9, 1.25, this.beach(place));
      let openness = 1;
      if (beyond > 0) {
        for (const reef of reefs)
          water = Math.min(water, (distance(place, reef) - reef.radius) * 1.5);
      } else {
        for (const prop of this.chart.props) {
          if (prop.kind === "fold" || prop.kind === "fire") continue;
          openness *= lerp(0.5, 1, smoothstep(distance(place, prop) - prop.radius, -0.2, 1.0));
        }
      }
      texels[index * 4] = DataUtils.toHalfFloat(this.height(place));
      texels[index * 4 + 1] = DataUtils.toHalfFloat(water);
      texels[index * 4 + 2] = DataUtils.toHalfFloat(beyond < 5 ? this.meadow(place) : -1);
      texels[index * 4 + 3] = DataUtils.toHalfFloat(openness);
    }
    const texture = new DataTexture(texels, SURVEY_SIZE, SURVEY_SIZE, RGBAFormat, HalfFloatType);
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
