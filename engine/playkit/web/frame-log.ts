/** The times of the latest frames, for QA. */

import type { FrameTimes } from "./host-link";

const KEPT = 1200;

export class FrameLog {
  private readonly times: number[][] = [];

  add(interval: number, python: number, work: number): void {
    if (this.times.push([interval, python, work]) > KEPT) this.times.shift();
  }

  take(pythonMemoryBytes: number): FrameTimes {
    const times = this.times.splice(0);
    const [intervals, python, work] = [0, 1, 2].map((column) => times.map((row) => row[column]));
    return { intervals, python, work, pythonMemoryBytes };
  }
}
