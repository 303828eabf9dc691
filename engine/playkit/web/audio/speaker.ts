/** Plays what `playkit/mixer.py` reports. */

import type { Volumes } from "../python/python-game";
import { Device } from "./device";
import { type Cue, type Mixing, Voice } from "./voice";

/** `voices` has those that are new, with their cue, and those that have changed. */
export type Report = [
  muted: boolean,
  volumes: Volumes,
  voices: [id: number, cue: Cue | null, ...Mixing][],
  inMenu: boolean,
];

/** Of sounds that play once. Loops are not counted, and never give way. */
const MAX_VOICES = 32;

export class Speaker {
  private readonly device = new Device(() => this.settle());
  /** Oldest first. A loop is here from when it is asked for, and starts as soon as it may. */
  private readonly voices = new Map<number, Voice>();
  private volumes: Volumes = { music: 1, effects: 1 };
  private muted = false;
  private silenced = false;
  private inMenu = false;

  /** By the host, or by an error. Unlike muting, the player cannot undo it. */
  setSilenced(silenced: boolean): void {
    if (silenced === this.silenced) return;
    this.silenced = silenced;
    this.settle();
  }

  /** For a game that starts afresh. */
  reset(): void {
    for (const voice of this.voices.values()) voice.end();
  }

  hear([muted, volumes, voices, inMenu]: Report): void {
    const { music, effects } = this.volumes;
    const same = muted === this.muted && music === volumes.music && effects === volumes.effects;
    if (same && inMenu === this.inMenu && !voices.length) return;
    [this.muted, this.volumes, this.inMenu] = [muted, volumes, inMenu];
    for (const [id, cue, ...mixing] of voices) {
      if (cue) this.voices.set(id, new Voice(cue, () => this.voices.delete(id)));
      this.voices.get(id)?.mix(mixing);
    }
    this.settle();
  }

  /** Brings every voice into line with whether sound is allowed and wanted now. */
  private settle(): void {
    const { output, isOpen } = this.device;
    const silent = this.muted || this.silenced;
    output?.setVolumes(this.volumes, silent);
    let spare = MAX_VOICES;
    for (const voice of [...this.voices.values()].reverse()) {
      // A sound that cannot be heard now must not be kept for later.
      const isMissed = silent || (!isOpen && !voice.hasStarted);
      // A motor must not drone on over a game that stands still.
      const isHeld = this.inMenu && voice.cue.loops && voice.cue.kind === "effects";
      if (!voice.cue.loops && (isMissed || spare-- <= 0)) voice.end();
      else if (output && isOpen && !silent && !isHeld) voice.play(output);
      else voice.wait();
    }
  }
}
