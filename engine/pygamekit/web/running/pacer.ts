/**
 * The game's clock, and when a waiting game goes on. All times are in milliseconds.
 *
 * A game wakes on the screen's frame that is nearest to the moment it waits for, and its clock then
 * says exactly that moment. So it sees the even times that a desktop gives, at any refresh rate.
 */

import type { NativeModule } from "../native/binding";

export const STEP = 1000 / 60;
const ROUNDING = 1e-6;
/** The part of a frame by which each wake moves towards the screen's, so that equal rates lock. */
const MOST_PULL = 0.01;
/** A longer gap between frames is a hidden tab or a sleeping device, and the game is not told. */
const LONGEST_GAP = 250;

export class Pacer {
  /** By the host, or while the tab is hidden. */
  isHeld = false;
  /** When the game last went on, by `performance.now()`. */
  wokeAt = performance.now();
  /** Hears each moment that a stepped game reaches. */
  onStepped = (_: number) => {};
  /** Unwinds a waiting game. Chromium never frees a suspended stack, nor the memory under it. */
  abandon = () => {};
  /** The clock's time at `markedAt`. */
  private time = 0;
  private markedAt = this.wokeAt;
  /** The real time at which the clock was 0, had there been no pauses. */
  private origin = this.wokeAt;
  private frameAt = Number.NEGATIVE_INFINITY;
  private frame = STEP;
  /** How far a stepped game may run. Null on the real clock. */
  private limit: number | null = null;
  private wake: (() => void) | null = null;
  private onLimit = () => {};

  readonly module: NativeModule = {
    now: { takes: "", run: () => this.now() },
    reach: { takes: "f", run: (moment: number) => this.reach(moment) },
  };

  get isStepped(): boolean {
    return this.limit !== null;
  }

  now(): number {
    if (this.limit !== null) return this.wake ? this.limit : this.time;
    if (this.wake) return Math.max(0, Math.min(this.time, this.frameAt - this.origin));
    return this.time + performance.now() - this.markedAt;
  }

  /** The game starts now. */
  begin(): void {
    this.goOn(0);
    this.origin = this.wokeAt;
  }

  /** Resolves when the game may go on from the moment that it has reached. */
  wait(): Promise<void> {
    this.mark(this.now());
    return new Promise((resolve, reject) => {
      this.wake = resolve;
      this.abandon = () => reject(new Error("This run was abandoned."));
      if (this.limit !== null && !this.isPast(this.limit)) this.goOn(this.time);
      else this.onLimit();
    });
  }

  /** Stops the clock. Resolves once the game has run for that much longer, and waits. */
  step(milliseconds: number): Promise<void> {
    if (this.limit === null) {
      if (!this.wake) this.mark(this.now());
      this.limit = Math.ceil(this.now() / STEP) * STEP;
    }
    const limit = this.limit + milliseconds;
    this.limit = limit;
    return new Promise((resolve) => {
      this.onLimit = resolve;
      if (this.wake && this.isPast(limit)) resolve();
      else if (this.wake) this.goOn(this.time);
    });
  }

  /** For a game that has not started, whose every moment is to be the same in each run. */
  startStepped(): void {
    this.limit = 0;
  }

  run(): void {
    if (this.limit === null) return;
    this.origin = performance.now() - this.limit;
    this.markedAt = performance.now();
    this.limit = null;
  }

  onAnimationFrame(frameAt: number): void {
    const gap = frameAt - Math.max(this.frameAt, this.markedAt);
    this.frame += (Math.min(frameAt - this.frameAt, STEP) - this.frame) / 8;
    this.frameAt = frameAt;
    if (!this.wake || this.limit !== null) return;
    if (this.isHeld || gap > LONGEST_GAP) this.origin += gap;
    const late = frameAt - this.origin - this.time;
    if (this.isHeld || late < -this.frame / 2) return;
    const pull = this.frame * MOST_PULL;
    if (late < this.frame / 2) this.origin += Math.max(-pull, Math.min(late, pull));
    // The game may make up for one frame. Any more has passed, as on a slow desktop.
    this.goOn(this.time + Math.max(0, late - STEP));
  }

  private reach(moment: number): boolean {
    this.mark(Math.max(moment, this.now()));
    if (this.limit !== null) {
      this.onStepped(this.time - ROUNDING);
      return this.isPast(this.limit);
    }
    const isForNextFrame = this.origin + this.time > this.frameAt + this.frame / 2;
    return isForNextFrame || this.markedAt - this.wokeAt > this.frame;
  }

  private isPast(limit: number): boolean {
    return this.time > limit + ROUNDING;
  }

  private mark(time: number): void {
    [this.time, this.markedAt] = [time, performance.now()];
  }

  private goOn(time: number): void {
    const { wake } = this;
    this.mark(time);
    [this.wake, this.wokeAt] = [null, this.markedAt];
    wake?.();
  }
}
