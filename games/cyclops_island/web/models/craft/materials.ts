/** The three materials that draw every built-in model. Each vertex carries its own finish. */

import {
  Data3DTexture,
  DoubleSide,
  LinearFilter,
  LinearMipmapLinearFilter,
  MeshStandardMaterial,
  RedFormat,
  RepeatWrapping,
  type WebGLProgramParametersWithUniforms,
} from "three";
import { after } from "../../glsl";
import { leafTexture } from "./foliage";
import { seeded } from "./maths";
import { once } from "./once";

/** The clock of the wind, in seconds. */
export const wind = { value: 0 };

const GRAIN_CELLS = 32;

/** Solid noise needs no unwrapping: stretched it is wood or fur, and even it is stone or skin. */
const grainTexture = once(() => {
  const chance = seeded(1);
  const cells = new Uint8Array(GRAIN_CELLS ** 3).map(() => chance(0, 256));
  const texture = new Data3DTexture(cells, GRAIN_CELLS, GRAIN_CELLS, GRAIN_CELLS);
  texture.format = RedFormat;
  texture.wrapS = texture.wrapT = texture.wrapR = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
});

type Shader = WebGLProgramParametersWithUniforms;

/** Moves each vertex by its `sway` attribute. */
export function addWind(shader: Shader): void {
  shader.uniforms.wind = wind;
  shader.vertexShader = `uniform float wind;\nattribute float sway;\n${after(
    shader.vertexShader,
    "begin_vertex",
    `vec3 site = vec3(0.0);
    #ifdef USE_INSTANCING
      site = instanceMatrix[3].xyz;
    #endif
    float gust = wind * 1.3 + site.x * 0.45 + site.z * 0.3;
    float flutter = sin(wind * 3.1 + dot(position, vec3(2.3, 1.7, 1.9)) + site.x);
    transformed += sway * vec3(sin(gust), 0.0, 0.6 * cos(gust * 0.8));
    transformed += sway * flutter * vec3(0.2, 0.25, 0.45);`,
  )}`;
}

function addFinish(shader: Shader): void {
  const shared = "varying vec4 vFinish;\nvarying vec4 vGrain;\n";
  shader.uniforms.grainMap = { value: grainTexture() };
  shader.vertexShader = `attribute vec4 finish;\nattribute vec4 grain;\n${shared}${after(
    shader.vertexShader,
    "project_vertex",
    `vFinish = finish;\nvGrain = vec4((grain.xyz + site * 3.0) / ${GRAIN_CELLS}.0, grain.w);`,
  )}`;
  shader.fragmentShader = `uniform mediump sampler3D grainMap;\n${shared}${after(
    shader.fragmentShader,
    "normal_fragment_maps",
    `// Each octave is turned, to hide the grid of the one before.
    const mat3 TWIST = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);
    vec3 spot = TWIST * vGrain.xyz;
    float coarse = texture(grainMap, spot).r - 0.5;
    float medium = texture(grainMap, TWIST * spot * 2.3).r - 0.5;
    float fine = texture(grainMap, vGrain.xyz * 5.1).r - 0.5;
    float pit = smoothstep(0.2, 0.5, -medium - 0.6 * fine);
    float speckle = 0.9 * coarse + 0.7 * medium + 0.6 * fine - 0.6 * pit;
    // Stone flakes off along a contour of the noise: a step, with a crack at its foot.
    float flake = texture(grainMap, vGrain.xyz * 0.42).r - 0.5 + 0.12 * medium + 0.04 * fine;
    float ledge = vGrain.w * (smoothstep(-0.03, 0.07, flake) - 0.5);
    float crack = vGrain.w * (1.0 - smoothstep(0.0, 0.026, abs(flake)));
    crack *= smoothstep(-0.2, 0.15, coarse);
    diffuseColor.rgb *= max(0.0, 1.0 + vFinish.z * speckle + 0.3 * ledge) * (1.0 - crack);
    roughnessFactor = clamp(vFinish.x - 0.3 * vFinish.z * speckle, 0.1, 1.0);
    metalnessFactor = vFinish.y;

    float height = vFinish.w * (coarse + 0.45 * medium + 0.15 * fine - 0.2 * pit + 0.3 * ledge);
    vec3 stepX = dFdx(-vViewPosition), stepY = dFdy(-vViewPosition);
    vec3 alongX = cross(stepY, normal), alongY = cross(normal, stepX);
    float area = dot(stepX, alongX);
    vec3 slope = (dFdx(height) * alongX + dFdy(height) * alongY) * sign(area);
    normal = normalize(normal - slope / max(abs(area), 1e-9));`,
  )}`;
}

/** Figures are lit a little from the front and darken at their edges, to stand out on pale sand. */
function addContour(shader: Shader): void {
  shader.vertexShader = `varying float vFigure;\n${after(
    shader.vertexShader,
    "project_vertex",
    `vFigure = 0.0;
    #ifdef USE_SKINNING
      vFigure = 1.0;
    #endif`,
  )}`;
  shader.fragmentShader = `varying float vFigure;\n${after(
    shader.fragmentShader,
    "emissivemap_fragment",
    `float facing = smoothstep(0.1, 0.75, abs(normal.z));
    diffuseColor.rgb *= 1.0 - 0.55 * vFigure * (1.0 - facing);
    totalEmissiveRadiance += 0.16 * vFigure * facing * diffuseColor.rgb;`,
  )}`;
}

/** Tripo World's bronze, cloth, skin, wood and stone. */
export const texturedMaterial = once(() => {
  const material = new MeshStandardMaterial({ vertexColors: true });
  material.onBeforeCompile = (shader) => {
    addWind(shader);
    addFinish(shader);
    addContour(shader);
  };
  return material;
});

/** Sprays of leaves on cards. Both sides take the crown's normal, so a tree shades as a mass. */
export const foliageMaterial = once(() => {
  const material = new MeshStandardMaterial({
    vertexColors: true,
    map: leafTexture(),
    alphaTest: 0.4,
    side: DoubleSide,
    roughness: 0.9,
  });
  material.onBeforeCompile = (shader) => {
    addWind(shader);
    shader.fragmentShader = after(
      shader.fragmentShader,
      "normal_fragment_begin",
      `normal = normalize(vNormal);
      // Light comes through leaves, so their shade is never deep.
      totalEmissiveRadiance += 0.14 * diffuseColor.rgb;`,
    );
  };
  return material;
});

/** The Original world's painted facets. */
export const facetedMaterial = once(() => {
  const material = new MeshStandardMaterial({ vertexColors: true, flatShading: true });
  material.roughness = 0.8;
  material.onBeforeCompile = (shader) => {
    addWind(shader);
    addContour(shader);
  };
  return material;
});
