/** All of the page that outlasts one run of the game: its screen, its input and its sound. */

import { element } from "@playkit/boot/status";
import type { GameEvent } from "@playkit/python/python-game";
import { Speaker } from "../audio/speaker";
import { type InputSettings, listen } from "../input/listen";
import { type Report, report, resetInput, waiting } from "../input/reports";
import type { NativeModule } from "../native/binding";
import { Dialogs } from "./dialogs";
import { Screen } from "./screen";

export type PageSettings = InputSettings;

export class Page {
  readonly dialogs = new Dialogs();
  readonly screen = new Screen(element("stage"), this.dialogs);
  readonly modules: Record<string, NativeModule>;
  /** Whether the player has pressed anything in this run. */
  isTouched = false;
  private readonly speaker: Speaker;
  private readonly told = new WeakSet<GameEvent>();

  /** `clock` is the game's. */
  constructor(settings: PageSettings, clock: () => number) {
    this.speaker = new Speaker(clock);
    this.modules = { screen: this.screen.module, audio: this.speaker.module };
    listen(this.screen.canvas, settings);
    for (const kind of ["keydown", "pointerdown"]) {
      addEventListener(kind, () => Object.assign(this, { isTouched: true }), true);
    }
  }

  /** For a new run. */
  clear(): void {
    this.dialogs.reset();
    this.speaker.reset();
    this.isTouched = false;
    resetInput();
  }

  report(event: GameEvent): void {
    report(event as Report);
  }

  unreadEvents(): GameEvent[] {
    return waiting.filter((event) => !this.told.has(event));
  }

  /** A game that is waiting leaves its events unread over many steps, and QA must get each once. */
  takeUnreadEvents(): GameEvent[] {
    const events = this.unreadEvents();
    for (const event of events) this.told.add(event);
    return events;
  }

  /** A game is still while it is paused or stepped, and once it has ended. */
  setStill(isStill: boolean, isMuted: boolean): void {
    document.documentElement.toggleAttribute("data-still", isStill);
    this.speaker.setSilenced(isStill || isMuted);
  }
}
