import type { Surface } from "../surface";

/** Pixels as words, for filters that treat each byte alike. */
export interface Grid {
  readonly words: Uint32Array;
  readonly first: number;
  /** In words. */
  readonly pitch: number;
  readonly width: number;
  readonly height: number;
}

export function blankGrid(width: number, height: number): Grid {
  return { words: new Uint32Array(width * height), first: 0, pitch: width, width, height };
}

function over({ words, address, pitch, width, height }: Surface): Grid {
  return { words, first: address >>> 2, pitch: pitch >> 2, width, height };
}

/** The surface's own memory if its pixels are words, and otherwise a copy. */
export function gridOf(surface: Surface): Grid {
  if (surface.aligned) return over(surface);
  const { width, height } = surface;
  const grid = blankGrid(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) grid.words[y * width + x] = surface.get(x, y);
  }
  return grid;
}

/** Lets `write` set a surface's pixels as a grid. */
export function writeGrid(surface: Surface, write: (grid: Grid) => void): void {
  const { width, height, aligned } = surface;
  const grid = aligned ? over(surface) : blankGrid(width, height);
  write(grid);
  for (let y = 0; !aligned && y < height; y++) {
    for (let x = 0; x < width; x++) surface.set(x, y, grid.words[y * width + x]);
  }
}
