/** Plays what `pygame/mixer` says, from when the browser allows sound. */

import { Device } from "@playkit/audio/device";
import type { NativeModule } from "../native/binding";
import { Clip, RATE } from "./clip";
import { Voice } from "./voice";

export class Speaker {
  private readonly device = new Device(() => this.settle(), { sampleRate: RATE });
  private readonly clips = new Map<number, Clip>();
  private readonly voices = new Map<number, Voice>();
  private silenced = false;

  /** `clock` is the game's, in milliseconds. */
  constructor(private readonly clock: () => number) {}

  /** While the host mutes or pauses the game, and once it has ended. */
  setSilenced(silenced: boolean): void {
    if (silenced === this.silenced) return;
    this.silenced = silenced;
    this.settle();
  }

  /** For a game that starts afresh. */
  reset(): void {
    for (const id of this.voices.keys()) this.stop(id, 0);
    this.clips.clear();
  }

  /** `pygame._native.audio`. */
  readonly module: NativeModule = {
    load: {
      takes: "ibsi",
      run: (clip: number, file: Uint8Array<ArrayBuffer>, kind: string, streams: number) => {
        this.clips.set(clip, new Clip(file, kind, Boolean(streams)));
      },
    },
    forget: { takes: "i", run: (clip: number) => void this.clips.delete(clip) },
    start: { takes: "iiiffif", run: this.start.bind(this) },
    set_gains: {
      takes: "iff",
      run: (voice: number, left: number, right: number) =>
        this.voices.get(voice)?.setGains(left, right),
    },
    stop: { takes: "if", run: this.stop.bind(this) },
    release: { takes: "i", run: this.release.bind(this) },
  };

  private start(
    id: number,
    clipId: number,
    afterId: number,
    position: number,
    seconds: number,
    repeats: number,
    fadeIn: number,
  ): void {
    const [clip, after] = [this.clips.get(clipId) as Clip, this.voices.get(afterId)];
    const clock = () => this.clock() / 1000;
    const cue = { clip, position, seconds, fadeIn, repeats: Boolean(repeats) };
    const voice = new Voice({ ...cue, begins: after?.ends ?? clock() }, clock);
    voice.after = after;
    this.voices.set(id, voice);
    // Once the game has given the page a turn, and so has set the voice's volume and side.
    queueMicrotask(() => this.settle());
  }

  private stop(id: number, fade: number): void {
    const voice = this.voices.get(id);
    if (fade) voice?.fade(fade);
    else {
      voice?.wait();
      this.voices.delete(id);
    }
  }

  private release(id: number): void {
    const voice = this.voices.get(id);
    if (voice) voice.after = undefined;
    this.voices.delete(id);
  }

  private settle(): void {
    const { output, isOpen } = this.device;
    output?.setVolumes({ music: 1, effects: 1 }, this.silenced);
    for (const voice of this.voices.values()) {
      if (output && isOpen && !this.silenced) voice.play(output.effects);
      else voice.wait();
    }
  }
}
