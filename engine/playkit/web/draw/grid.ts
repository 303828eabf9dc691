/** Puts boxes on whole device pixels. Two that touch then share an edge, and no seam shows. */

import { type Brush, extensions } from "../optional-parts";
import type { Raster } from "./sprites";

/**
 * Rounds a little past the half, so that float noise cannot round two sides of one edge apart.
 * `Math.round` would be slower, since it branches.
 */
export const whole = (value: number) => Math.floor(value + 0.513);

/** How x, and then y, become device pixels: a scale and an offset. */
interface Axes {
  across: number;
  left: number;
  down: number;
  top: number;
}

export class Grid {
  /** The box that `fit` was last given, moved. Fields, since this runs thousands of times. */
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** Null for a slanted view. */
  private axes?: Axes | null;

  /** A box thinner than `least` device pixels stays where it is, or it could vanish. */
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly least: number,
  ) {}

  /** Call this after changing the context's transform, with its six numbers if they are at hand. */
  moved(matrix?: number[]): void {
    this.axes = undefined;
    if (!matrix) return;
    const [a, b, c, d, e, f] = matrix;
    const [upright, sideways] = [Math.hypot(b, c) < 1e-5, Math.hypot(a, d) < 1e-5];
    if (upright) this.axes = { across: a, left: e, down: d, top: f };
    else this.axes = sideways ? { across: b, left: f, down: c, top: e } : null;
  }

  /** False, with the box as it was, if the view is slanted. */
  fit(x: number, y: number, width: number, height: number): boolean {
    if (this.axes === undefined) {
      const { a, b, c, d, e, f } = this.context.getTransform();
      this.moved([a, b, c, d, e, f]);
    }
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    if (!this.axes) return false;
    const { across, left, down, top } = this.axes;
    if (Math.abs(width * across) > this.least) {
      this.x = (whole(x * across + left) - left) / across;
      this.width = (whole((x + width) * across + left) - left) / across - this.x;
    }
    if (Math.abs(height * down) > this.least) {
      this.y = (whole(y * down + top) - top) / down;
      this.height = (whole((y + height) * down + top) - top) / down - this.y;
    }
    return true;
  }

  /** After a `fit`: whether a box of this size covers less than a device pixel either way. */
  shrinks(width: number, height: number): boolean {
    const { across, down } = this.axes as Axes;
    return Math.abs(width * across) < 0.999 || Math.abs(height * down) < 0.999;
  }
}

/** Puts the raster's origin at (x, y). */
export function drawRaster(brush: Brush, raster: Raster, x: number, y: number, flip = false): void {
  const { context, grid } = brush;
  let { image, columns, rows, left, top, width, height } = raster;
  left = flip ? x - left - width : x + left;
  top += y;
  const isUpright = raster.tiles && grid.fit(left, top, width, height);
  if (isUpright) ({ x: left, y: top, width, height } = grid);
  if (flip) {
    context.scale(-1, 1);
    left = -left - width;
  }
  const hard = brush.pixelArt && extensions.pixelArt;
  if (hard && (!isUpright || grid.shrinks(width / columns, height / rows))) {
    hard.image(context, image, left, top, width, height);
  } else {
    // Naming the whole image spares the browser from asking for its size.
    context.drawImage(image, 0, 0, columns, rows, left, top, width, height);
  }
  if (flip) context.scale(-1, 1);
}

/** `drawRaster` at each x and y, unflipped and not in pixel art. This loop makes no garbage. */
export function drawCopies({ context, grid }: Brush, raster: Raster, points: Float32Array): void {
  const { image, columns, rows, left, top, width, height, tiles } = raster;
  for (let at = 0; at < points.length; at += 2) {
    const x = points[at] + left;
    const y = points[at + 1] + top;
    if (tiles && grid.fit(x, y, width, height)) {
      context.drawImage(image, 0, 0, columns, rows, grid.x, grid.y, grid.width, grid.height);
    } else {
      context.drawImage(image, 0, 0, columns, rows, x, y, width, height);
    }
  }
}
