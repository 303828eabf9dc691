/** One playing of a clip. It keeps to the game's clock, so it may join in part of the way through. */

import { GLIDE } from "@playkit/audio/output";
import type { Clip } from "./clip";
import { playFile, playSamples, type Span } from "./sources";

/** In seconds, and `begins` on the game's clock. */
export interface Cue {
  clip: Clip;
  begins: number;
  position: number;
  seconds: number;
  repeats: boolean;
  fadeIn: number;
}

/** A sound that is up to this late, as while it is decoded, is still heard from its start. */
const LATE = 0.25;

interface Sounding {
  envelope: GainNode;
  sides: GainNode[];
  /** When the cue begins, on the device's clock. */
  origin: number;
  stop(): void;
}

export class Voice {
  /** The voice that this one follows with no gap. */
  after?: Voice;
  private gains = [1, 1];
  private fadeOut?: { end: number; seconds: number };
  private into?: AudioNode;
  private sounding?: Sounding;

  constructor(
    private readonly cue: Cue,
    private readonly clock: () => number,
  ) {}

  get ends(): number {
    return this.cue.begins + this.cue.seconds;
  }

  /** Starts, or goes on after `wait`. */
  play(into: AudioNode): void {
    if (this.into) return;
    this.into = into;
    const { clip } = this.cue;
    if (clip.streams || clip.buffer) this.connect();
    else clip.decoded().then(() => clip.buffer && this.connect());
  }

  wait(): void {
    const { sounding } = this;
    this.sounding = this.into = undefined;
    if (!sounding) return;
    const now = sounding.envelope.context.currentTime;
    for (const { gain } of sounding.sides) gain.setTargetAtTime(0, now, GLIDE);
    setTimeout(sounding.stop, sounding.origin > now ? 0 : 50);
  }

  setGains(left: number, right: number): void {
    this.gains = [left, right];
    const { sides = [], origin = 0 } = this.sounding ?? {};
    sides.forEach(({ gain, context }, side) => {
      // What has not been heard yet must not start at the wrong volume.
      if (context.currentTime <= origin) gain.value = this.gains[side];
      else gain.setTargetAtTime(this.gains[side], context.currentTime, GLIDE);
    });
  }

  fade(seconds: number): void {
    const { cue, sounding } = this;
    const elapsed = this.clock() - cue.begins;
    cue.seconds = Math.min(cue.seconds, elapsed + seconds);
    this.fadeOut = { end: elapsed + seconds, seconds };
    if (!sounding) return;
    this.shape(sounding);
    setTimeout(sounding.stop, (seconds + LATE) * 1000);
  }

  private connect(): void {
    const { cue, into, after } = this;
    if (!into || this.sounding) return;
    const { context } = into;
    const [now, elapsed] = [context.currentTime, this.clock() - cue.begins];
    const isOnTime = elapsed < LATE;
    if (!isOnTime && elapsed >= cue.seconds) return;
    const planned = after?.sounding ? after.sounding.origin + after.cue.seconds : now - elapsed;
    const origin = isOnTime ? Math.max(now, planned) : now - elapsed;
    const missed = Math.max(0, now - origin);
    const span: Span = {
      at: origin + missed,
      position: cue.position + missed,
      seconds: cue.seconds - missed,
      repeats: cue.repeats,
    };
    const envelope = new GainNode(context, { channelCount: 2, channelCountMode: "explicit" });
    const split = envelope.connect(new ChannelSplitterNode(context, { numberOfOutputs: 2 }));
    const merged = new ChannelMergerNode(context, { numberOfInputs: 2 });
    const sides = this.gains.map((gain) => new GainNode(context, { gain }));
    for (const [side, node] of sides.entries()) split.connect(node, side).connect(merged, 0, side);
    merged.connect(into);
    const onEnd = () => merged.disconnect();
    const stop = cue.clip.streams
      ? playFile(cue.clip.file, span, envelope, onEnd, () => this.decodeInstead())
      : playSamples(cue.clip.buffer as AudioBuffer, span, envelope, onEnd);
    this.sounding = { envelope, sides, origin, stop };
    this.shape(this.sounding);
  }

  /** A host's policy may refuse media from blob:, and has no say in decoding. */
  private decodeInstead(): void {
    const { into } = this;
    this.cue.clip.streams = false;
    this.wait();
    if (into) this.play(into);
  }

  /** Sets the fades, from now on. */
  private shape({ envelope: { gain, context }, origin }: Sounding): void {
    const [fadeIn, fadeOut] = [this.cue.fadeIn, this.fadeOut];
    if (!fadeIn && !fadeOut) return;
    const elapsed = Math.max(0, context.currentTime - origin);
    const risen = fadeIn ? Math.min(1, elapsed / fadeIn) : 1;
    const left = fadeOut ? Math.min(1, Math.max(0, (fadeOut.end - elapsed) / fadeOut.seconds)) : 1;
    gain.cancelScheduledValues(0);
    gain.setValueAtTime(risen * left, origin + elapsed);
    if (fadeOut) gain.linearRampToValueAtTime(0, origin + Math.max(elapsed + GLIDE, fadeOut.end));
    else if (risen < 1) gain.linearRampToValueAtTime(1, origin + fadeIn);
  }
}
