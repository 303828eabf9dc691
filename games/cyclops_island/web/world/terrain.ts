/** The ground: meadow, the sand path, the beach and the sea bed near the shore. */

import { Mesh } from "three";
import { alwaysDrawn } from "../culling";
import { palette } from "../glsl";
import { around, CENTRE, type Land } from "../land";
import { drawAt, LAYER } from "../layers";
import { sleeve } from "../models/craft/shapes";
import { surface } from "../surface";
import { DEN_SHADE, denGlsl } from "./den";

const SPOKES = 192;
const INLAND_RINGS = 30;
const SHORE_RINGS = 18;
const SEA_BED_REACH = 4.5;

const COLOURS = palette({
  LUSH: 0x4f6630,
  SAGE: 0x7d8a45,
  STRAW: 0xb0a05a,
  EARTH: 0x96703f,
  SAND: 0xd8c094,
  DUNE: 0xc2a273,
  WET_SAND: 0x8f744c,
  PAVING: 0xdccaa8,
  ROCK: 0x8a7a5e,
});

const PAINT = /* glsl */ `
  vec2 at = world.xz;
  vec4 land = survey(at);
  float broad = grain(at * 0.021).r, patchy = grain(at * 0.075 + 0.3).r, fine = grain(at * 0.42).r;
  float nap = grain(at * 1.3 + fine * 0.06).r;
  vec4 stones = grain(at * 0.105 + fine * 0.012), gravel = grain(at * 0.37);

  vec3 turf = mix(LUSH, SAGE, smoothstep(0.25, 0.55, broad + (patchy - 0.5) * 0.6));
  turf = mix(turf, STRAW, smoothstep(0.52, 0.75, broad + (patchy - 0.5) * 0.7));
  turf *= 0.42 + 0.4 * fine + 0.56 * nap + 0.16 * gravel.b;
  float verge = land.b + (patchy - 0.5) * 0.7 + (fine - 0.5) * 0.5 + (nap - 0.5) * 0.45;
  float bare = max(1.0 - smoothstep(0.0, 0.45, verge), smoothstep(0.64, 0.74, patchy) * 0.7);
  turf = mix(turf, mix(EARTH, STRAW, fine) * (0.7 + 0.6 * fine), bare * 0.7);

  float beach = 1.0 - smoothstep(0.32, 0.5, world.y);
  float ripples = sin(at.y * 11.0 + at.x * 3.0 + patchy * 9.0 + broad * 20.0) * beach;
  ripples *= smoothstep(0.3, 0.6, grain(at * 0.05).r);
  vec3 sand = mix(DUNE, SAND, smoothstep(0.0, 0.9, min(-verge, 0.7) + patchy * 1.2 - 0.6));
  sand *= 0.76 + 0.26 * fine + 0.2 * nap + ripples * 0.035;

  // Old paving shows through the path here and there.
  float paved = step(0.52, stones.b) * smoothstep(0.4, 0.5, grain(at * 0.03 + 0.6).r) * (1.0 - beach);
  float slab = paved * smoothstep(0.1, 0.3, stones.g) * smoothstep(0.15, 0.35, -verge);
  sand = mix(sand, PAVING * (0.3 + 0.45 * stones.b + 0.3 * fine + 0.25 * nap), slab);
  sand *= 1.0 - slab * (1.0 - slab) * 1.1;
  float grit = smoothstep(0.8, 1.0, gravel.b) * (1.0 - smoothstep(0.1, 0.3, gravel.a));
  sand = mix(sand, ROCK * 1.3, grit * 0.55);
  float wrack = 1.0 - smoothstep(0.0, 0.035, abs(world.y - 0.2 + (patchy - 0.5) * 0.14));
  sand = mix(sand, LUSH * 0.7, wrack * smoothstep(0.52, 0.66, (nap + fine) * 0.5) * 0.8);
  float tide = 0.13 + 0.04 * sin(uClock * 0.9 + at.x * 0.4);
  sand = mix(sand, WET_SAND, (1.0 - smoothstep(tide - 0.07, tide + 0.06, world.y)) * 0.8);

  float sandy = max(1.0 - smoothstep(-0.2, 0.16, verge), 1.0 - smoothstep(0.0, 0.25, world.y));
  vec3 colour = mix(turf, sand, sandy);
  colour = mix(ROCK * (0.4 + 0.6 * fine), colour, smoothstep(0.6, 0.85, facing.y));
  diffuseColor.rgb = colour * land.a;
  tilt = mix(relief(fine * 0.07), relief(fine * 0.025 + slab * 0.012 + ripples * 0.009), sandy);
  ${DEN_SHADE}
`;

export function terrain(land: Land): Mesh {
  // A disc whose rings follow the coast, and crowd together where the ground falls away.
  const rings = INLAND_RINGS + SHORE_RINGS;
  const geometry = sleeve(SPOKES, rings, (u, v) => {
    const [ring, heading] = [(1 - v) * rings, u * 2 * Math.PI];
    const inland = Math.min(1, ring / INLAND_RINGS) * land.coastReach(heading);
    const beyond = (Math.max(0, ring - INLAND_RINGS) / SHORE_RINGS) ** 1.6 * SEA_BED_REACH;
    const place = around(CENTRE, heading, inland + beyond);
    return [place.x, land.height(place, beyond), place.z];
  });
  const mesh = new Mesh(
    geometry,
    surface(land, { declarations: COLOURS + denGlsl(land), paint: PAINT }),
  );
  mesh.receiveShadow = true;
  return drawAt(LAYER.ground, alwaysDrawn(mesh));
}
