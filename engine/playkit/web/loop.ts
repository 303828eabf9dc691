/** Each frame: hand Python the events and the time, then show what it returns. */

import type { FirstScreen } from "./boot/first-screen";
import { element } from "./boot/status";
import { Stage } from "./draw/stage";
import { FrameLog } from "./frame-log";
import type { FrameTimes, HostLink, Peek, Remote } from "./host-link";
import type { EventQueue } from "./input/events";
import { Focus } from "./input/focus";
import { Gamepads } from "./input/gamepad";
import { Keyboard } from "./input/keyboard";
import { Pointers } from "./input/pointers";
import { audio, listeners } from "./optional-parts";
import type { Frame, GameEvent, Launch, PythonGame, Recording } from "./python/python-game";
import type { GameScript } from "./script";
import type { View } from "./view/view";

interface Parts {
  python: PythonGame;
  host: HostLink;
  events: EventQueue;
  view?: View;
  script?: GameScript<unknown>;
  firstScreen: FirstScreen;
  fail(error: unknown): void;
}

export class Loop implements Remote {
  private readonly stage: Stage;
  private readonly focus: Focus;
  private readonly keyboard: Keyboard;
  private readonly pointers: Pointers;
  private readonly gamepads: Gamepads;
  private clock: "real" | "stepped" | "stopped" = "real";
  private hostPaused = false;
  private hostSilenced = false;
  private idle = false;
  private shown?: Frame;
  private lastTime: number | null = null;
  private readonly frames = new FrameLog();

  constructor(private readonly parts: Parts) {
    const { events, host, python } = parts;
    this.stage = new Stage(element("stage"), (width, height) => {
      events.push(["resize", width, height]);
      if (this.clock === "stepped") this.guard(() => this.show(python.step(events.take(), 0)));
    });
    this.keyboard = new Keyboard(this.stage.element, events);
    this.focus = new Focus(this.stage.element, () => {
      this.releaseInput();
      events.push(["focus-lost"]);
    });
    this.pointers = new Pointers(this.stage, this.focus, events);
    this.gamepads = new Gamepads(events, parts.view?.pad);
    document.addEventListener("visibilitychange", () => this.updatePause());
    this.launch({
      ...host.offer,
      language: host.offer.language ?? navigator.language,
      seed: Math.floor(Math.random() * 2 ** 52),
    });
    host.listen((event) => this.hearHost(event));
    this.show(python.frame(events.take(), 0));
    requestAnimationFrame(this.onAnimationFrame);
  }

  replay(recording: Recording): void {
    this.stopClock();
    this.releaseInput();
    this.parts.events.take();
    this.parts.view?.clear();
    this.parts.firstScreen.reveal();
    this.guard(() => {
      this.launch(recording.launch);
      this.show(this.parts.python.replay(recording));
      // The new view's styles may have moved the stage back to a size that it had before.
      this.stage.checkSize();
    });
  }

  step(count: number): GameEvent[] {
    this.stopClock();
    this.gamepads.poll();
    const events = this.parts.events.take();
    this.guard(() => this.show(this.parts.python.step(events, count)));
    return events;
  }

  peek(): Peek {
    const { commands, picture } = this.shown ?? {};
    return { events: this.parts.events.peek(), commands, picture };
  }

  run(): void {
    if (this.clock === "stepped") this.clock = "real";
  }

  snapshot(): { steps: number; state: unknown } {
    const { steps, state } = this.parts.python.snapshot();
    return { steps, state };
  }

  takeFrameTimes(): FrameTimes {
    return this.frames.take(this.parts.python.interpreter.memoryBytes);
  }

  private launch(launch: Partial<Launch>): void {
    audio.speaker?.reset();
    const setup = this.parts.python.start({
      touch: matchMedia("(pointer: coarse)").matches,
      reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
      ...launch,
      ...this.stage.measure(),
    });
    this.stage.configure(setup);
    this.keyboard.bind(setup.controls);
    this.gamepads.bind(setup.controls);
    this.parts.view?.pad.claim.reset(setup);
  }

  private readonly onAnimationFrame = (now: number): void => {
    if (this.clock === "stopped") return;
    requestAnimationFrame(this.onAnimationFrame);
    const interval = now - (this.lastTime ?? now);
    this.lastTime = now;
    if (this.clock === "stepped") return;
    const { events, python } = this.parts;
    this.gamepads.poll();
    if (this.idle && events.isEmpty) return;
    this.guard(() => {
      const started = performance.now();
      const frame = python.frame(events.take(), interval / 1000);
      const inPython = performance.now() - started;
      this.show(frame);
      this.frames.add(interval, inPython, performance.now() - started);
    });
  };

  private show(frame: Frame): void {
    const { events, firstScreen, host, script, view } = this.parts;
    const root = document.documentElement;
    this.shown = frame;
    if (frame.locale) [root.lang, root.dir] = [frame.locale.language, frame.locale.direction];
    this.focus.update(frame.uses, frame.locale, this.clock === "real" && !this.hostPaused);
    if (frame.picture) this.stage.draw(frame.commands, frame.picture);
    firstScreen.update(frame.reading === true);
    if (frame.html !== undefined) {
      view?.update(frame.html);
      this.focus.placeHint();
    }
    if (frame.play) view?.pad.hear(frame.play);
    if ("script" in frame) script?.draw(frame.script, { stepped: this.clock === "stepped" });
    audio.speaker?.setSilenced(this.hostPaused || this.hostSilenced);
    for (const [name, report] of Object.entries(frame.reports)) listeners[name](report, events);
    for (const message of frame.messages) host.send(message);
    this.idle = frame.idle && !firstScreen.isHeldBack;
  }

  private hearHost(event: GameEvent): void {
    if (event[0] === "pause") {
      this.hostPaused = event[1] === true;
      this.updatePause();
    } else if (event[0] === "silence") {
      this.hostSilenced = event[1] === true;
      this.idle = false;
    } else {
      this.parts.events.push(event);
      this.deliverIfHidden();
    }
  }

  private updatePause(): void {
    this.lastTime = null;
    this.releaseInput();
    this.parts.events.push(["pause", this.hostPaused || document.hidden]);
    this.deliverIfHidden();
  }

  /** A hidden tab gets no animation frames, and its events must not pile up. */
  private deliverIfHidden(): void {
    if (!document.hidden || this.clock !== "real") return;
    const { events, host, python } = this.parts;
    this.idle = false;
    this.guard(() => {
      for (const message of python.deliver(events.take()).messages) host.send(message);
    });
  }

  private releaseInput(): void {
    for (const device of [this.keyboard, this.pointers, this.gamepads]) device.forget();
    this.parts.events.push(["blur"]);
  }

  private stopClock(): void {
    if (this.clock === "stopped") throw new Error("The game has stopped on an error.");
    this.clock = "stepped";
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.clock = "stopped";
      this.parts.fail(error);
    }
  }
}
