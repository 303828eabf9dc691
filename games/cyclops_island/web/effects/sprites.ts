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
} from "three";
import { LAND_GLSL, type Land } from "../land";

const CAPACITY = 768;
const STRIDE = 10;

export const Look = { puff: 0, glow: 1, snore: 2, gem: 3, flame: 4 } as const;
type Look = (typeof Look)[keyof typeof Look];

const VERTEX = /* glsl */ `
  attribute vec4 body;
  attribute vec4 tint;
  attribute vec2 style;
  varying vec2 at;
  varying vec4 colour;
  flat varying vec2 look;
  void main() {
    at = position.xy;
    colour = tint;
    look = style;
    vec4 centre = viewMatrix * vec4(body.xyz, 1.0);
    // Brought forward by its own size, so that the ground does not slice it.
    gl_Position = projectionMatrix * (centre + vec4(position.xy, 0.9, 0.0) * body.w);
  }
`;

const FRAGMENT = /* glsl */ `
  ${LAND_GLSL}
  varying vec2 at;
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
      cover = 1.0 - smoothstep(0.3, 0.7, length(at * vec2(1.5 + at.y, 0.8)) + (billow - 0.5) * 0.5);
      opaque = 0.9;
    }
    gl_FragColor = vec4(shade, opaque) * cover * colour.a;
  }
`;

export class Sprites {
  readonly object: Mesh;
  private readonly geometry = new InstancedBufferGeometry();
  private readonly buffer = new InstancedInterleavedBuffer(
    new Float32Array(CAPACITY * STRIDE),
    STRIDE,
  );

  constructor(land: Land) {
    const quad = new PlaneGeometry(2, 2);
    this.buffer.setUsage(DynamicDrawUsage);
    this.geometry
      .setIndex(quad.index)
      .setAttribute("position", quad.attributes.position)
      .setAttribute("body", new InterleavedBufferAttribute(this.buffer, 4, 0))
      .setAttribute("tint", new InterleavedBufferAttribute(this.buffer, 4, 4))
      .setAttribute("style", new InterleavedBufferAttribute(this.buffer, 2, 8));
    const material = new ShaderMaterial({
      uniforms: land.uniforms,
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

  clear(): void {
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
