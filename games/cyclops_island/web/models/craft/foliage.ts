/** Leaves: a painted spray, and the cards that carry it. */

import {
  BufferGeometry,
  type Color,
  DataTexture,
  Float32BufferAttribute,
  LinearFilter,
  LinearMipmapLinearFilter,
  Vector3,
} from "three";
import { clamp, lerp, seeded } from "./maths";

const PIXELS = 128;

/** A fan of twigs with narrow paired leaves, in greys that the cards tint. */
export function leafTexture(): DataTexture {
  const pixels = new Uint8Array(PIXELS * PIXELS * 4).map((_, at) => (at % 4 === 3 ? 0 : 190));
  const chance = seeded(9);
  for (const lean of [-0.52, 0.52, 0]) {
    const length = 0.69 - Math.abs(lean) * 0.34;
    for (let leaf = 0; leaf <= 8; leaf++) {
      const along = length * lerp(0.25, 1, leaf / 8);
      const splay = leaf === 8 ? 0 : (leaf % 2 ? 1 : -1) * chance(0.45, 0.8);
      const [x, y] = [0.5 + Math.sin(lean) * along, 0.02 + Math.cos(lean) * along];
      paintLeaf(pixels, x, y, lean + splay, chance(0.22, 0.29), chance(125, 215) + leaf * 5);
    }
  }
  const texture = new DataTexture(pixels, PIXELS, PIXELS);
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

function paintLeaf(
  pixels: Uint8Array,
  x: number,
  y: number,
  bearing: number,
  length: number,
  grey: number,
): void {
  const [sine, cosine] = [Math.sin(bearing), Math.cos(bearing)];
  const step = 0.6 / PIXELS;
  for (let along = 0; along < length; along += step) {
    const halfWidth = Math.sin((along / length) * Math.PI) * length * 0.115;
    for (let across = -halfWidth; across < halfWidth; across += step) {
      const column = clamp((x + sine * along + cosine * across) * PIXELS, 0, PIXELS - 1) | 0;
      const row = clamp((y + cosine * along - sine * across) * PIXELS, 0, PIXELS - 1) | 0;
      const at = (row * PIXELS + column) * 4;
      pixels[at] = pixels[at + 1] = pixels[at + 2] = across > 0 ? grey : grey * 0.84;
      pixels[at + 3] = 255;
    }
  }
}

/** A model with leaves on it, which need a material of their own. */
export interface Leafy {
  body: BufferGeometry;
  leaves: BufferGeometry;
}

export interface Spray {
  root: Vector3;
  /** From the root to the tip. */
  growth: Vector3;
  /** Which way the card faces, roughly. */
  facing: Vector3;
  /** The normal of the crown here. */
  outward: Vector3;
  width: number;
  color: Color;
}

export function leafCards(sprays: readonly Spray[], sway: (at: Vector3) => number): BufferGeometry {
  const layout = { position: 3, normal: 3, color: 3, uv: 2, sway: 1 };
  const geometry = new BufferGeometry();
  for (const [name, size] of Object.entries(layout)) {
    geometry.setAttribute(name, new Float32BufferAttribute(sprays.length * 4 * size, size));
  }
  const to = geometry.attributes;
  const triangles: number[] = [];
  const [across, at] = [new Vector3(), new Vector3()];
  sprays.forEach(({ root, growth, facing, outward, width, color }, index) => {
    across.crossVectors(growth, facing).setLength(width);
    const first = index * 4;
    for (let corner = 0; corner < 4; corner++) {
      const [u, v] = [corner & 1, corner >> 1];
      const light = lerp(0.75, 1.15, v);
      at.copy(root)
        .addScaledVector(growth, v)
        .addScaledVector(across, u - 0.5);
      to.position.setXYZ(first + corner, at.x, at.y, at.z);
      to.normal.setXYZ(first + corner, outward.x, outward.y, outward.z);
      to.color.setXYZ(first + corner, color.r * light, color.g * light, color.b * light);
      to.uv.setXY(first + corner, u, v);
      to.sway.setX(first + corner, sway(at) * lerp(1, 1.3, v));
    }
    triangles.push(first, first + 1, first + 3, first, first + 3, first + 2);
  });
  return geometry.setIndex(triangles);
}
