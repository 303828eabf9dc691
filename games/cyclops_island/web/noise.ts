/** Seeded chance and smooth noise, so that the island is the same on every visit. */

import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from "three";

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

/** Value noise from 0 to 1 that repeats every `period` units. */
export function noise(x: number, y: number, period = 256): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const ease = (share: number) => share * share * (3 - 2 * share);
  const [across, down] = [ease(x - column), ease(y - row)];
  const corner = (a: number, b: number) =>
    hash((column + a) & (period - 1), (row + b) & (period - 1));
  const near = corner(0, 0) * (1 - across) + corner(1, 0) * across;
  const far = corner(0, 1) * (1 - across) + corner(1, 1) * across;
  return near * (1 - down) + far * down;
}

const TILE = 256;
const CELLS = 16;

function clouds(u: number, v: number): number {
  let total = 0.5;
  for (let period = 8, weight = 0.62; period <= 64; period *= 2, weight *= 0.55) {
    total += (noise(u * period, v * period, period) - 0.5) * weight;
  }
  return total;
}

/** The distances to the two nearest of a tiling scatter of points, and a tone for the nearest. */
function cells(u: number, v: number): [number, number, number] {
  let [nearest, second, tone] = [9, 9, 0];
  for (let index = 0; index < 9; index++) {
    const column = Math.floor(u * CELLS) + (index % 3) - 1;
    const row = Math.floor(v * CELLS) + Math.floor(index / 3) - 1;
    const cell = (column & (CELLS - 1)) + (row & (CELLS - 1)) * CELLS;
    const x = column + hash(cell, 1) - u * CELLS;
    const y = row + hash(cell, 2) - v * CELLS;
    const distance = Math.sqrt(x * x + y * y);
    second = Math.min(second, Math.max(nearest, distance));
    if (distance < nearest) [nearest, tone] = [distance, hash(cell, 3)];
  }
  return [nearest, second, tone];
}

/**
 * The one texture that every surface is painted from.
 * Red: clouds. Green: distance to a cell's edge. Blue: the cell's tone. Alpha: distance to its centre.
 */
export function grainTexture(): DataTexture {
  const pixels = new Uint8ClampedArray(TILE * TILE * 4);
  for (let index = 0; index < TILE * TILE; index++) {
    const [u, v] = [(index % TILE) / TILE, Math.floor(index / TILE) / TILE];
    const [nearest, second, tone] = cells(u, v);
    pixels[index * 4] = clouds(u, v) * 255;
    pixels[index * 4 + 1] = (second - nearest) * 255;
    pixels[index * 4 + 2] = tone * 255;
    pixels[index * 4 + 3] = nearest * 255;
  }
  const texture = new DataTexture(new Uint8Array(pixels.buffer), TILE, TILE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
