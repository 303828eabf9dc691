/** Seeded chance and smooth noise, so that the island is the same on every visit. */

import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  RepeatWrapping,
} from "three";
import { once } from "./models/craft/once";

const { lerp } = MathUtils;

/** A number from 0 to 1 that depends only on two whole numbers. */
export function hash(a: number, b: number): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x9e37, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export type Chance = (low?: number, high?: number) => number;

export function seeded(seed: number): Chance {
  let draws = 0;
  return (low = 0, high = 1) => low + (high - low) * hash(seed, draws++);
}

export function choose<Item>(chance: Chance, items: readonly Item[]): Item {
  return items[Math.floor(chance(0, items.length))];
}

const ease = (share: number) => share * share * (3 - 2 * share);

/** Value noise from 0 to 1 that repeats every `period` units, which is a power of two. */
export function noise(x: number, y: number, period = 256): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const wrap = period - 1;
  const west = column & wrap;
  const east = (column + 1) & wrap;
  const across = ease(x - column);
  const near = lerp(hash(west, row & wrap), hash(east, row & wrap), across);
  const far = lerp(hash(west, (row + 1) & wrap), hash(east, (row + 1) & wrap), across);
  return lerp(near, far, ease(y - row));
}

const TILE = 256;
const CELLS = 16;

/** Four octaves of `noise` over the tile, asked for only at the lattice and eased between. */
function clouds(): Float32Array {
  const total = new Float32Array(TILE * TILE).fill(0.5);
  for (let period = 8, weight = 0.62; period <= 64; period *= 2, weight *= 0.55) {
    const span = TILE / period;
    for (let row = 0, index = 0; row < TILE; row++) {
      let west = noise(0, row / span, period);
      for (let column = 1; column <= period; column++) {
        const east = noise(column, row / span, period);
        for (let step = 0; step < span; step++) {
          total[index++] += (west + (east - west) * ease(step / span) - 0.5) * weight;
        }
        west = east;
      }
    }
  }
  return total;
}

/** A tiling scatter of points, one to a cell. */
const SCATTER = Array.from({ length: CELLS * CELLS }, (_, cell) => ({
  x: hash(cell, 1),
  y: hash(cell, 2),
  tone: hash(cell, 3),
}));

/** Writes how far a point is from its cell's edge, the cell's tone, and how far from its centre. */
function paintCell(x: number, y: number, pixels: Uint8ClampedArray, at: number): void {
  let nearest = 9;
  let second = 9;
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const point = SCATTER[(column & (CELLS - 1)) + (row & (CELLS - 1)) * CELLS];
      const squared = (column + point.x - x) ** 2 + (row + point.y - y) ** 2;
      if (squared >= second) continue;
      second = Math.max(nearest, squared);
      if (squared < nearest) pixels[at + 1] = point.tone * 255;
      nearest = Math.min(nearest, squared);
    }
  }
  pixels[at] = (Math.sqrt(second) - Math.sqrt(nearest)) * 255;
  pixels[at + 2] = Math.sqrt(nearest) * 255;
}

/**
 * The one texture that every surface is painted from.
 * Red: clouds. Green: distance to a cell's edge. Blue: the cell's tone. Alpha: distance to its centre.
 */
export const grainTexture = once(() => {
  const pixels = new Uint8ClampedArray(TILE * TILE * 4);
  const cloud = clouds();
  for (let index = 0; index < TILE * TILE; index++) {
    const u = (index % TILE) / TILE;
    const v = Math.floor(index / TILE) / TILE;
    pixels[index * 4] = cloud[index] * 255;
    paintCell(u * CELLS, v * CELLS, pixels, index * 4 + 1);
  }
  const texture = new DataTexture(new Uint8Array(pixels.buffer), TILE, TILE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
});
