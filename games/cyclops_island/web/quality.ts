/** What each quality level costs, and the frame timing from which Python picks one. */

import type { Quality } from "./state";

export interface Detail {
  /** The most device pixels to a CSS pixel, and the most in all. */
  pixelRatio: number;
  pixels: number;
  samples: number;
  shadowSize: number;
  bloom: boolean;
  /** The share of the grass, flowers, scrub and pebbles that is drawn. */
  meadow: number;
}

export const DETAIL: Record<Quality, Detail> = {
  high: { pixelRatio: 2, pixels: 4.2e6, samples: 4, shadowSize: 2048, bloom: true, meadow: 1 },
  medium: {
    pixelRatio: 1.5,
    pixels: 1.6e6,
    samples: 0,
    shadowSize: 1536,
    bloom: true,
    meadow: 0.7,
  },
  low: { pixelRatio: 1, pixels: 0.5e6, samples: 0, shadowSize: 1024, bloom: false, meadow: 0.3 },
};

/** Whether the processor is doing the drawing. Then even one frame at High takes seconds. */
export function drawsInSoftware(gl: WebGL2RenderingContext): boolean {
  const names = gl.getExtension("WEBGL_debug_renderer_info");
  const renderer = gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  return /swiftshader|llvmpipe|basic render/i.test(renderer);
}

const WINDOW_MS = 1000;
const FEWEST_FRAMES = 2;

/** Reports the median time between frames, which one long pause cannot skew, about once a second. */
export class FrameTimer {
  private times: number[] = [];

  constructor(private readonly report: (milliseconds: number) => void) {}

  restart(): void {
    this.times = [];
  }

  tick(now: number): void {
    const { times } = this;
    times.push(now);
    if (times.length <= FEWEST_FRAMES || now - times[0] < WINDOW_MS) return;
    const gaps = times.slice(1).map((time, index) => time - times[index]);
    this.times = [now];
    this.report(gaps.sort((a, b) => a - b)[Math.floor((gaps.length - 1) / 2)]);
  }
}
