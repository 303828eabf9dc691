import { Pen } from "../draw/pen";
import type { Rgba, Surface } from "../surface";

/** A pen whose colour's alpha blends it with what is there. */
export class Brush extends Pen {
  readonly alpha: number;

  constructor(
    surface: Surface,
    private readonly color: Rgba,
  ) {
    super(surface, surface.pack(color));
    this.alpha = color >>> 24;
  }

  /** Covers a share of a pixel. */
  override shade(x: number, y: number, share: number): void {
    if (this.surface.inClip(x, y)) this.blend(x, y, (this.alpha * Math.round(255 * share)) >> 8);
  }

  protected override run(x: number, y: number, count: number): void {
    if (this.alpha === 255) super.run(x, y, count);
    else for (const end = x + count; x < end; x++) this.blend(x, y, this.alpha);
  }

  private blend(x: number, y: number, alpha: number): void {
    const surface = this.surface;
    const ground = surface.unpack(surface.get(x, y));
    const ink = (this.color & 0xffffff) | (alpha << 24);
    let mixed = 0;
    for (let shift = 0; shift < 32; shift += 8) {
      const old = (ground >>> shift) & 255;
      mixed |= (old + (((((ink >>> shift) & 255) - old) * alpha) >> 8)) << shift;
    }
    surface.set(x, y, surface.pack(mixed));
  }
}
