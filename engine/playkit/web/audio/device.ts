/** Opens the audio device at the first gesture, before which browsers allow no sound. */

import { Output } from "./output";
import { primeStreams } from "./stream";

const GESTURES = ["pointerdown", "pointerup", "keydown", "touchend"];

export class Device {
  output: Output | null = null;
  private waking = false;

  constructor(
    private readonly onChange: () => void,
    private readonly options?: AudioContextOptions,
  ) {
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake(), true);
    document.addEventListener("visibilitychange", () => {
      this.output?.context[document.hidden ? "suspend" : "resume"]().catch(() => {});
      onChange();
    });
  }

  get isOpen(): boolean {
    return !document.hidden && (this.output?.context.state === "running" || this.waking);
  }

  private wake(): void {
    if (navigator.userActivation && !navigator.userActivation.isActive) return;
    try {
      primeStreams();
      // Here and not at the first sound, since iOS opens the device only within a gesture.
      this.output ??= new Output(new AudioContext(this.options), this.onChange);
      if (this.output.context.state !== "running") {
        this.waking = true;
        const settled = () => {
          this.waking = false;
        };
        this.output.context.resume().then(settled, settled);
        setTimeout(settled, 300);
      }
      this.onChange();
    } catch {
      // No audio in this frame. The game goes on without it.
    }
  }
}
