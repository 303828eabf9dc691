/** One pool of camera-facing sprites for all dust, smoke, fire and sparks, in one draw call. */

import {
  type Color,
  CustomBlending,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  OneFactor,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
} from "three";
import { LAND_GLSL, type Land } from "../land";
import type { State } from "../state";

const CAPACITY = 768;
const STRIDE = 10;
const CHEST = 0.9;

export const Look = { puff: 0, glow: 1, snore: 2, gem: 3, flame: 4 } as const;
type Look = (typeof Look)[keyof typeof Look];

const VERTEX = /* glsl */ `
  attribute vec4 body;
  attribute vec4 tint;
  attribute vec2 style;
  uniform vec3 uHero;
  varying vec2 fromHero;
  varying vec2 at;
  varying vec4 colour;
  flat varying vec2 look;
  void main() {
    at = position.xy;
    colour = tint;
    look = style;
    vec4 centre = viewMatrix * vec4(body.xyz, 1.0);
    // Only what is big enough to hide him thins out over the hero.
    fromHero = body.w < 0.25 ? vec2(9.0) : (centre - viewMatrix * vec4(uHero, 1.0)).xy + at * body.w;
    // Brought forward by its own size, so that the ground does not slice it.
    gl_Position = projectionMatrix * (centre + vec4(position.xy, 0.9, 0.0) * body.w);
  }
`;

const FRAGMENT = /* glsl */ `
  ${LAND_GLSL}
  varying vec2 at, fromHero;
  varying vec4 colour;
  flat varying vec2 look;
  void main() {
    float reach = length(at), billow = grain(at * 0.09 + look.y).r;
    vec3 shade = colour.rgb;
    float cover, opaque = 1.0;
    if (look.x == ${Look.puff}.0) {
      cover = 1.0 - smoothstep(0.35, 0.85, reach + (billow - 0.5) * 0.6);
      shade *= 0.62 + 0.25 * (at.y - at.x) + 0.6 * billow;
    } else if (look.x == ${Look.glow}.0) {
      cover = pow(max(0.0, 1.0 - reach), 2.2);
      opaque = 0.55;
    } else if (look.x == ${Look.snore}.0) {
      float stroke = min(abs(abs(at.y) - 0.6), abs(at.y - at.x * 1.2) * 0.55);
      cover = (1.0 - smoothstep(0.09, 0.16, stroke)) * step(abs(at.x), 0.55) * step(abs(at.y), 0.74);
    } else if (look.x == ${Look.gem}.0) {
      float edge = abs(at.x) * 1.5 + abs(at.y);
      cover = 1.0 - smoothstep(0.92, 1.0, edge);
      shade *= mix(0.65 + 0.6 * step(at.x, 0.0) + 0.3 * step(0.0, at.y), 0.05, smoothstep(0.72, 0.8, edge));
    } else {
      // A tongue that rising eddies eat into. It is reddest where it is thinnest.
      float rise = at.y * 0.5 + 0.5;
      float eddy = grain(at * vec2(0.2, 0.08) + look.y - vec2(0.0, uClock * 0.2)).r - 0.5;
      float heat = 1.5 * sqrt(rise) * (1.0 - rise) - abs(at.x + eddy * rise) + eddy * 1.6 * rise - 0.04;
      cover = smoothstep(0.0, 0.08, heat) * smoothstep(0.0, 0.25, rise) * (1.0 - smoothstep(0.85, 1.0, rise));
      shade *= mix(vec3(0.42, 0.1, 0.05), vec3(0.85, 0.95, 0.9), smoothstep(0.0, 0.55, heat));
      opaque = 0.9;
    }
    cover *= mix(0.03, 1.0, smoothstep(0.5, 1.1, length(fromHero * vec2(1.4, 0.9))));
    gl_FragColor = vec4(shade, opaque) * cover * colour.a;
  }
`;

export class Sprites {
  readonly object: Mesh;
  private readonly hero = new Vector3();
  private readonly geometry = new InstancedBufferGeometry();
  private readonly buffer = new InstancedInterleavedBuffer(
    new Float32Array(CAPACITY * STRIDE),
    STRIDE,
  );

  constructor(private readonly land: Land) {
    const quad = new PlaneGeometry(2, 2);
    this.buffer.setUsage(DynamicDrawUsage);
    this.geometry
      .setIndex(quad.index)
      .setAttribute("position", quad.attributes.position)
      .setAttribute("body", new InterleavedBufferAttribute(this.buffer, 4, 0))
      .setAttribute("tint", new InterleavedBufferAttribute(this.buffer, 4, 4))
      .setAttribute("style", new InterleavedBufferAttribute(this.buffer, 2, 8));
    const material = new ShaderMaterial({
      uniforms: { ...land.uniforms, uHero: { value: this.hero } },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthWrite: false,
      blending: CustomBlending,
      blendSrc: OneFactor,
    });
    this.object = new Mesh(this.geometry, material);
    this.object.frustumCulled = false;
    this.object.renderOrder = 6;
  }

  /** Empties the pool for a new frame. */
  begin({ greeks: [hero] }: State): void {
    this.hero.set(hero.x, this.land.footing(hero, hero.offshore) + CHEST, hero.z);
    this.geometry.instanceCount = 0;
    this.buffer.needsUpdate = true;
  }

  /** Adds a sprite to this frame. When the pool is full, it is left out. */
  add(
    look: Look,
    at: readonly number[],
    size: number,
    colour: Color,
    opacity: number,
    seed = 0,
  ): void {
    if (this.geometry.instanceCount === CAPACITY || opacity <= 0) return;
    const sprite = [...at, size, colour.r, colour.g, colour.b, opacity, look, seed];
    this.buffer.array.set(sprite, this.geometry.instanceCount++ * STRIDE);
  }
}
