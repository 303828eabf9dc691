/** Keeps each sprite's commands, and paints it at the resolution at which it is shown. */

import { fromBase64 } from "../base64";
import { BoundedCache } from "../bounded-cache";
import { type Bitmap, cutOut } from "../media";
import { type Brush, extensions } from "../optional-parts";
import type { Picture, SpriteDefinition, Strings } from "../python/python-game";
import { RECT } from "./commands";

export interface Raster {
  image: Bitmap;
  /** The image's size in pixels, which is slow to ask it for. */
  columns: number;
  rows: number;
  left: number;
  top: number;
  width: number;
  height: number;
  /** It may be laid edge to edge with others, so it goes on whole device pixels. */
  tiles: boolean;
}

type Play = (
  context: CanvasRenderingContext2D,
  numbers: Float32Array,
  strings: Strings,
  scale: number,
) => void;

export interface Entry {
  definition: SpriteDefinition;
  rasters: BoundedCache<Raster, number>;
  parts?: BoundedCache<Raster>;
  lastScale?: number;
  last?: Raster;
  /** How many of `last` have been drawn since it became the last. */
  copies: number;
}

/** Resolutions go up by steps, so that a sprite that grows is not painted anew each frame. */
const STEPS_PER_DOUBLING = 3;
/** Enough for a crowd of all sizes. The smaller ones together weigh less than two of the largest. */
const RASTERS_PER_SPRITE = 24;
// The largest canvas that phones accept.
const MAX_SIDE = 8192;
const MAX_AREA = 4096 * 4096;
/** A sprite that is drawn fewer times than this, or is larger, would not repay `freeze`. */
const MANY = 500;
const MAX_FROZEN_AREA = 256 * 256;

export class SpriteCache {
  private readonly entries = new Map<number, Entry>();
  private stageScale = 1;

  constructor(
    private readonly pixelArt: boolean,
    private readonly play: Play,
  ) {}

  update({ sprites, dropped }: Picture, stageScale: number): void {
    for (const id of dropped) this.entries.delete(id);
    for (const definition of sprites) {
      const rasters = new BoundedCache<Raster, number>(RASTERS_PER_SPRITE);
      this.entries.set(definition.id, { definition, rasters, copies: 0 });
    }
    if (stageScale !== this.stageScale) this.dropRasters();
    this.stageScale = stageScale;
  }

  definition(id: number): SpriteDefinition {
    return (this.entries.get(id) as Entry).definition;
  }

  dropRasters(): void {
    for (const entry of this.entries.values()) {
      entry.rasters.clear();
      entry.last = entry.parts = undefined;
    }
  }

  /** For so many more copies: the whole raster that `raster` last gave, if it was for `scale`. */
  again(id: number, scale: number, copies: number): Raster | undefined {
    const entry = this.entries.get(id) as Entry;
    if (!entry.last || entry.lastScale !== scale) return undefined;
    if (entry.copies < MANY && entry.copies + copies >= MANY) freeze(entry.last);
    entry.copies += copies;
    return entry.last;
  }

  /**
   * The sprite, to be shown at `scale` device pixels to a unit. One too large for a canvas is
   * coarser than that, unless it comes with the place where it is about to be drawn.
   */
  raster(id: number, scale: number, brush?: Brush, x = 0, y = 0, flip = false): Raster {
    const last = this.again(id, scale, 1);
    if (last) return last;
    const entry = this.entries.get(id) as Entry;
    entry.copies = 0;
    const { definition } = entry;
    const { box, pixel } = definition;
    const [, , width, height] = box;
    const zoom = Math.max(scale / this.stageScale || 1, 1 / 16);
    const step = Math.ceil(Math.log2(zoom) * STEPS_PER_DOUBLING - 0.01);
    let wanted = this.stageScale * 2 ** (step / STEPS_PER_DOUBLING);
    if (pixel) wanted = Math.max(1, Math.ceil(wanted * pixel - 0.01)) / pixel;
    if (this.pixelArt) wanted = 1;
    const limit = Math.min(
      MAX_SIDE / Math.max(width, height),
      Math.sqrt(MAX_AREA / width / height),
    );
    const fits = wanted <= limit || definition.image;
    if (!fits && brush && extensions.partInView) {
      return extensions.partInView(entry, wanted, brush, x, y, flip);
    }
    const resolution = definition.image ? 1 : Math.min(wanted, limit);
    entry.last = entry.rasters.get(resolution, () => this.paint(definition, resolution));
    entry.lastScale = fits ? scale : undefined;
    return entry.last;
  }

  /** `part` is a box within the sprite, in pixels at that resolution. */
  paint(definition: SpriteDefinition, resolution: number, part?: number[]): Raster {
    const { box, strings, image: file } = definition;
    let [left, top, width, height] = [-box[0], -box[1], box[2], box[3]];
    if (this.pixelArt) [left, top] = [Math.round(left), Math.round(top)];
    if (file) {
      const image = cutOut(file);
      const { width: columns, height: rows } = image;
      return { image, columns, rows, left, top, width, height, tiles: true };
    }
    const numbers = new Float32Array(fromBase64(definition.numbers));
    // A figure has an origin and no background. It stays off the grid, to move smoothly.
    const tiles = this.pixelArt || !!definition.pixel || !(left || top) || numbers[0] <= RECT;
    // A tile is stretched to whole pixels, since a last one that is half covered would be a seam.
    const stretches = tiles && !this.pixelArt && !part;
    const pixels = (side: number) => (stretches ? Math.round : Math.ceil)(side * resolution) || 1;
    const [x, y, across, down] = part ?? [0, 0, pixels(width), pixels(height)];
    if (!stretches) [width, height] = [across / resolution, down / resolution];
    [left, top] = [left + x / resolution, top + y / resolution];
    const image = Object.assign(document.createElement("canvas"), { width: across, height: down });
    const context = image.getContext("2d") as CanvasRenderingContext2D;
    context.scale(across / width, down / height);
    context.translate(-left, -top);
    this.play(context, numbers, strings, resolution);
    return { image, columns: across, rows: down, left, top, width, height, tiles };
  }
}

/** A canvas might have changed, so each drawing of one costs a quarter more than that of a bitmap. */
function freeze(raster: Raster): void {
  const { image, columns, rows } = raster;
  if (image instanceof ImageBitmap || columns * rows > MAX_FROZEN_AREA) return;
  createImageBitmap(image).then(
    (bitmap) => Object.assign(raster, { image: bitmap }),
    // With no memory for the copy, the canvas serves on.
    () => {},
  );
}
