/** A round mark draped over the ground, drawn by a few lines of GLSL. */

import {
  CustomBlending,
  GreaterDepth,
  Group,
  LessEqualDepth,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
  Vector4,
} from "three";
import { LAND_GLSL, type Land } from "../land";
import { LAYER } from "../layers";
import type { Place } from "../state";

const SHEET = new PlaneGeometry(2, 2, 28, 28).rotateX(-Math.PI / 2);

const VERTEX = /* glsl */ `
  ${LAND_GLSL}
  uniform vec3 uExtent;
  varying vec2 at;
  void main() {
    at = position.xz * uExtent.z;
    vec2 ground = uExtent.xy + at;
    float height = max(survey(ground).r, 0.0) + 0.07;
    gl_Position = projectionMatrix * viewMatrix * vec4(ground.x, height, ground.y, 1.0);
  }
`;

const fragment = (declarations: string, paint: string) => /* glsl */ `
  ${LAND_GLSL}
  ${declarations}
  uniform vec4 uValues;
  uniform bool uBehind;
  varying vec2 at;
  vec4 ink = vec4(0.0);
  float pixel, outline = 0.0;

  void layer(vec3 colour, float cover) { ink = mix(ink, vec4(colour, 1.0), clamp(cover, 0.0, 1.0)); }
  float inside(float value, float limit) { return 1.0 - smoothstep(limit - pixel, limit + pixel, value); }
  float line(float value, float middle, float width) { return inside(abs(value - middle), max(width * 0.5, pixel * 0.8)); }

  void main() {
    float reach = length(at);
    float turn = fract(atan(at.x, -at.y) / 6.2831853);
    pixel = length(fwidth(at)) * 0.45;
    ${paint}
    float opacity = uBehind ? ink.a * outline : ink.a;
    if (opacity < 0.004) discard;
    gl_FragColor = vec4(ink.rgb / ink.a, opacity);
  }
`;

export interface DecalStyle {
  declarations: string;
  /** Calls `layer` using `at`, `reach`, `turn` (0 to 1 round the centre) and `uValues`. */
  paint: string;
  order: number;
  /** Whether the parts that `paint` marks as `outline` show through scenery and the giant. */
  showsThrough?: boolean;
}

export class Decal {
  readonly object = new Group();
  private readonly extent = new Vector3();
  private readonly values = new Vector4();

  constructor(land: Land, { declarations, paint, order, showsThrough }: DecalStyle) {
    const uniforms = {
      ...land.uniforms,
      uExtent: { value: this.extent },
      uValues: { value: this.values },
    };
    const pass = (behind: boolean) => {
      const material = new ShaderMaterial({
        uniforms: { ...uniforms, uBehind: { value: behind } },
        vertexShader: VERTEX,
        fragmentShader: fragment(declarations, paint),
        depthFunc: behind ? GreaterDepth : LessEqualDepth,
        // The hidden part blends too, but must be drawn among the solid things, before the Greeks.
        transparent: !behind,
        blending: CustomBlending,
        depthWrite: false,
      });
      const mesh = new Mesh(SHEET, material);
      mesh.frustumCulled = false;
      mesh.renderOrder = behind ? LAYER.hiddenMarks : order;
      this.object.add(mesh);
    };
    pass(false);
    if (showsThrough) pass(true);
  }

  /** `extent` is how far from the centre the paint may reach. */
  show({ x, z }: Place, extent: number, ...values: number[]): void {
    this.object.visible = true;
    this.extent.set(x, z, extent);
    this.values.set(values[0] ?? 0, values[1] ?? 0, values[2] ?? 0, values[3] ?? 0);
  }
}
