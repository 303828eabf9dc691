/** The dark of the giant's den, behind the arch. It is no part of the cave's slot. */

import { beside, type Land } from "../land";

/** Where the den's lamp burns, ahead of the den's centre and to its left. */
export const LAMP = { forward: 0.55, left: -0.4, height: 0.55 };

/** The constants that `DEN_SHADE` needs. */
export function denGlsl(land: Land): string {
  const { den } = land;
  const middle = beside(den, 0.4);
  const lamp = beside(den, LAMP.forward, LAMP.left);
  const floor = land.plateau(den);
  return `const vec3 DEN = vec3(${[middle.x, floor + 0.7, middle.z]});
    const vec3 LAMP = vec3(${[lamp.x, floor + LAMP.height, lamp.z]});`;
}

/** Takes the daylight from what lies inside and adds the lamp's, which is cheaper than a light. */
export const DEN_SHADE = /* glsl */ `
  vec3 inward = DEN - world, toLamp = LAMP - world;
  float indoors = 1.0 - smoothstep(1.45, 2.25, length(inward * vec3(1.0, 0.8, 1.0)));
  indoors *= smoothstep(-0.2, 0.3, dot(facing, inward));
  float flicker = 1.0 + 0.1 * sin(uClock * 11.0) + 0.07 * sin(uClock * 17.3);
  float lamplight = max(0.0, dot(facing, normalize(toLamp))) / (0.25 + dot(toLamp, toLamp));
  glow = diffuseColor.rgb * vec3(0.24, 0.085, 0.02) * lamplight * flicker * indoors;
  diffuseColor.rgb *= 1.0 - 0.96 * indoors;
`;
