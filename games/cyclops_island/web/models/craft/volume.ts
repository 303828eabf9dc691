/** A box of numbers that can be read between its cells. */

import { type Box3, Vector3 } from "three";

export class Volume {
  readonly origin: Vector3;
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly values: Float32Array;

  constructor(
    bounds: Box3,
    readonly cell: number,
  ) {
    this.origin = bounds.min.clone().subScalar(2 * cell);
    const cells = bounds.getSize(new Vector3()).divideScalar(cell).ceil().addScalar(5);
    this.width = cells.x | 0;
    this.height = cells.y | 0;
    this.depth = cells.z | 0;
    this.values = new Float32Array(cells.x * cells.y * cells.z);
  }

  index(column: number, row: number, layer: number): number {
    return column + this.width * (row + this.height * layer);
  }

  /** Lets `change` rewrite every cell in `bounds`, given its place and its present value. */
  update(bounds: Box3, change: (x: number, y: number, z: number, value: number) => number): void {
    const { origin, cell, values } = this;
    const limit = new Vector3(this.width, this.height, this.depth).subScalar(1);
    const from = bounds.min.clone().sub(origin).divideScalar(cell).floor().max(new Vector3());
    const to = bounds.max.clone().sub(origin).divideScalar(cell).ceil().min(limit);
    for (let layer = from.z | 0; layer <= to.z; layer++) {
      for (let row = from.y | 0; row <= to.y; row++) {
        const start = this.index(0, row, layer);
        const y = origin.y + row * cell;
        const z = origin.z + layer * cell;
        for (let column = from.x | 0; column <= to.x; column++) {
          values[start + column] = change(origin.x + column * cell, y, z, values[start + column]);
        }
      }
    }
  }

  /** Shares `amount` among the eight cells round a point inside the box. */
  deposit(x: number, y: number, z: number, amount: number): void {
    const u = (x - this.origin.x) / this.cell;
    const v = (y - this.origin.y) / this.cell;
    const w = (z - this.origin.z) / this.cell;
    for (let corner = 0; corner < 8; corner++) {
      const column = (u | 0) + (corner & 1);
      const row = (v | 0) + ((corner >> 1) & 1);
      const layer = (w | 0) + (corner >> 2);
      const share =
        (1 - Math.abs(u - column)) * (1 - Math.abs(v - row)) * (1 - Math.abs(w - layer));
      this.values[this.index(column, row, layer)] += amount * share;
    }
  }

  sample(x: number, y: number, z: number): number {
    const { origin, cell, values, width } = this;
    const u = Math.max(0, Math.min(width - 1.001, (x - origin.x) / cell));
    const v = Math.max(0, Math.min(this.height - 1.001, (y - origin.y) / cell));
    const w = Math.max(0, Math.min(this.depth - 1.001, (z - origin.z) / cell));
    const across = u - (u | 0);
    const up = v - (v | 0);
    const near = this.index(u | 0, v | 0, w | 0);
    const far = near + width * this.height;
    const nearLow = values[near] + (values[near + 1] - values[near]) * across;
    const nearHigh = values[near + width] * (1 - across) + values[near + width + 1] * across;
    const farLow = values[far] + (values[far + 1] - values[far]) * across;
    const farHigh = values[far + width] * (1 - across) + values[far + width + 1] * across;
    const nearValue = nearLow + (nearHigh - nearLow) * up;
    return nearValue + (farLow + (farHigh - farLow) * up - nearValue) * (w - (w | 0));
  }
}
