/** A PixelArray's loops. Its pixels may lie any number of bytes apart, in either direction. */

import type { NativeModule } from "./binding";
import { type Rgba, type Surface, surfaceAt } from "./surface";

/** From the six numbers that `pixelarray/_slices.py` packs. */
class Grid {
  readonly surface: Surface;
  private readonly numbers: Int32Array;

  constructor(packed: Uint8Array) {
    this.numbers = new Int32Array(packed.buffer, packed.byteOffset, 6);
    this.surface = surfaceAt(this.numbers[0]);
  }

  each(visit: (x: number, y: number) => void): void {
    const [width, height] = [this.numbers[2], this.numbers[3]];
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) visit(x, y);
  }

  get(x: number, y: number): number {
    return this.surface.read(this.address(x, y));
  }

  color(x: number, y: number): Rgba {
    return this.surface.unpack(this.get(x, y));
  }

  set(x: number, y: number, pixel: number): void {
    this.surface.write(this.address(x, y), pixel);
  }

  private address(x: number, y: number): number {
    const numbers = this.numbers;
    return this.surface.address + numbers[1] + x * numbers[4] + y * numbers[5];
  }
}

/** `nearness` is four C floats: the greatest distance, and the weights of red, green and blue. */
function matcher(nearness: Uint8Array, a: Surface, b: Surface): (a: number, b: number) => boolean {
  const [distance, ...weights] = new Float32Array(nearness.buffer, nearness.byteOffset, 4);
  if (!distance && a.layout === b.layout) return (first, second) => first === second;
  return (first, second) => {
    const [one, other] = [a.unpack(first), b.unpack(second)];
    let sum = 0;
    for (let channel = 0; channel < 3; channel++) {
      const apart = ((one >> (8 * channel)) & 255) - ((other >> (8 * channel)) & 255);
      sum = Math.fround(sum + Math.fround(Math.fround(weights[channel] * apart) * apart));
    }
    return Math.sqrt(sum) / 255 <= distance;
  };
}

export const grids: NativeModule = {
  fill: {
    takes: "bi",
    run(packed: Uint8Array, pixel: number) {
      const grid = new Grid(packed);
      grid.each((x, y) => grid.set(x, y, pixel));
    },
  },
  copy: {
    takes: "bb",
    run(to: Uint8Array, from: Uint8Array) {
      const [target, source] = [new Grid(to), new Grid(from)];
      const { surface } = target;
      const recodes = surface.bytes === 3 && surface.layout !== source.surface.layout;
      target.each((x, y) =>
        target.set(x, y, recodes ? surface.pack(source.color(x, y)) : source.get(x, y)),
      );
    },
  },
  replace: {
    takes: "biib",
    run(packed: Uint8Array, old: number, pixel: number, nearness: Uint8Array) {
      const grid = new Grid(packed);
      const matches = matcher(nearness, grid.surface, grid.surface);
      grid.each((x, y) => matches(grid.get(x, y), old >>> 0) && grid.set(x, y, pixel));
    },
  },
  compare: {
    takes: "bbb",
    run(to: Uint8Array, from: Uint8Array, nearness: Uint8Array) {
      const [target, other] = [new Grid(to), new Grid(from)];
      const matches = matcher(nearness, target.surface, other.surface);
      const [white, black] = [0xffffffff, 0xff000000].map((color) => target.surface.pack(color));
      target.each((x, y) =>
        target.set(x, y, matches(target.get(x, y), other.get(x, y)) ? white : black),
      );
    },
  },
};
