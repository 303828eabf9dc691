/** Lit materials whose colour is worked out in world space, so that the build carries no images. */

import { MeshLambertMaterial, type MeshLambertMaterialParameters } from "three";
import { after } from "./glsl";
import { LAND_GLSL, type Land } from "./land";

export interface Surface extends MeshLambertMaterialParameters {
  declarations?: string;
  uniforms?: Record<string, { value: unknown }>;
  /** Vertex code that may move `transformed`. */
  deform?: string;
  /** Fragment code that reads `world` and `facing`, and sets `diffuseColor`, `tilt` and `glow`. */
  paint?: string;
  /** Light both sides as if they faced the same way, as suits a blade of grass. */
  translucent?: boolean;
}

const VARYINGS = "varying vec3 world; varying vec3 facing;";

const LOCATE = /* glsl */ `
  vec4 located = vec4(transformed, 1.0);
  #ifdef USE_INSTANCING
    located = instanceMatrix * located;
  #endif
  world = (modelMatrix * located).xyz;
  facing = normalize((vec4(transformedNormal, 0.0) * viewMatrix).xyz);
`;

/** The `tilt` of a height in world units. Mix tilts, not heights: a step between two draws jagged. */
const RELIEF = "vec2 relief(float height) { return vec2(dFdx(height), dFdy(height)); }\n";

const EMBOSS = /* glsl */ `
  vec3 acrossScreen = dFdx(-vViewPosition), downScreen = dFdy(-vViewPosition);
  vec3 tangent = cross(downScreen, normal), bitangent = cross(normal, acrossScreen);
  float area = dot(acrossScreen, tangent);
  vec3 slope = sign(area) * (tilt.x * tangent + tilt.y * bitangent);
  normal = normalize(abs(area) * normal - slope);
  totalEmissiveRadiance += glow;
`;

export function surface(land: Land, recipe: Surface): MeshLambertMaterial {
  const { declarations = "", uniforms, deform = "", paint = "", translucent, ...options } = recipe;
  const material = new MeshLambertMaterial(options);
  const head = `${LAND_GLSL}${VARYINGS}${declarations}\n`;
  const normal = translucent
    ? "normal = normalize(vNormal); totalEmissiveRadiance += glow;"
    : EMBOSS;
  material.customProgramCacheKey = () => head + deform + paint;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, land.uniforms, uniforms);
    shader.vertexShader = head + after(shader.vertexShader, "begin_vertex", deform + LOCATE);
    const painted = after(
      shader.fragmentShader,
      "color_fragment",
      `vec2 tilt = vec2(0.0); vec3 glow = vec3(0.0); {${paint}}`,
    );
    shader.fragmentShader = head + RELIEF + after(painted, "normal_fragment_maps", normal);
  };
  return material;
}
