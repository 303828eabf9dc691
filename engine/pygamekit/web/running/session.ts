/** The game in its page: it is started, paused, started again, and driven by QA. */

import { type PythonRuntime, printers } from "@playkit/boot/program";
import { showError, showReady } from "@playkit/boot/status";
import { FrameLog } from "@playkit/frame-log";
import type { FrameTimes, HostLink, Remote } from "@playkit/host-link";
import { Interpreter } from "@playkit/python/interpreter";
import type { GameEvent, Recording } from "@playkit/python/python-game";
import type { Page } from "../page/page";
import { Keeper, type Kept } from "./keeper";
import { Pacer, STEP } from "./pacer";
import { Run, type Turns } from "./run";

/** How long a game may run without a wait before the page takes a turn, in milliseconds. */
const LONGEST_TURN = 100;

export class Session implements Remote {
  private pacer = new Pacer();
  private game?: Run;
  /** None in a replay, which neither reads nor writes the player's save. */
  private keeper?: Keeper;
  private kept: Kept = {};
  private ended: Promise<void> = Promise.resolve();
  private state: "loading" | "ready" | "failed" = "loading";
  private isPlaying = false;
  private readonly said = { pause: false, mute: false, silence: false };
  private readonly frames = new FrameLog();
  private lastWake = 0;

  constructor(
    private readonly runtime: PythonRuntime,
    private readonly host: HostLink,
    private readonly page: Page,
  ) {
    this.said.mute = host.offer.muted;
    host.listen((event) => this.hearHost(event));
    document.addEventListener("visibilitychange", () => this.settle());
    addEventListener("pagehide", () => this.keeper?.keep(true));
    const onAnimationFrame = (time: number) => {
      requestAnimationFrame(onAnimationFrame);
      this.keeper?.keep();
      this.pacer.onAnimationFrame(time);
    };
    requestAnimationFrame(onAnimationFrame);
  }

  now(): number {
    return this.pacer.now();
  }

  /** `hasSave` was asked while the page loaded. The game waits for no host that has given no sign. */
  async start(hasSave = this.host.hasSave()): Promise<void> {
    const game = await this.renew();
    const { script } = JSON.parse(
      new TextDecoder().decode(this.runtime.files.get("/app/game.json")),
    );
    const folder = `/app/game/${script}`.replace(/\/[^/]*$/, "");
    const keeper = new Keeper(game, this.host, folder, this.kept);
    this.keeper = keeper;
    const hasHost = this.host.offer.capabilities.includes("save");
    const soon = new Promise<boolean>((resolve) => setTimeout(resolve, 20, false));
    await keeper.restore(await (hasHost ? hasSave : Promise.race([hasSave, soon])));
    if (this.game === game) this.play(game, null);
  }

  async replay({ launch, log, steps }: Recording): Promise<void> {
    const game = await this.renew();
    const events = [...log];
    this.pacer.startStepped();
    this.pacer.onStepped = (time) => {
      while (events.length && events[0][0] * STEP < time)
        this.page.report(events.splice(0, 1)[0][1]);
    };
    const stepped = this.pacer.step(steps * STEP);
    this.play(game, launch.seed ?? 0);
    await Promise.race([stepped, this.ended]);
    this.page.takeUnreadEvents();
  }

  async step(count: number): Promise<GameEvent[]> {
    const events = this.page.takeUnreadEvents();
    const stepped = this.pacer.step(count * STEP);
    this.settle();
    await Promise.race([stepped, this.ended]);
    return events;
  }

  peek(): { events: GameEvent[] } {
    return { events: this.page.unreadEvents() };
  }

  run(): void {
    this.pacer.run();
    this.settle();
  }

  snapshot(): { steps: number; state: unknown } {
    return { steps: Math.round(this.now() / STEP), state: this.game?.call("snapshot") };
  }

  takeFrameTimes(): FrameTimes {
    return this.frames.take(this.game?.interpreter.memoryBytes ?? 0);
  }

  fail(error: unknown): void {
    if (this.state !== "failed") this.host.failed(showError(error));
    this.state = "failed";
  }

  /** The last run is never woken again, and goes with its interpreter. */
  private async renew(): Promise<Run> {
    this.keeper?.keep(true);
    this.kept = this.keeper?.files ?? this.kept;
    [this.game, this.keeper, this.isPlaying] = [undefined, undefined, false];
    this.pacer.abandon();
    this.pacer = new Pacer();
    this.page.clear();
    const printed = (stream: "stdout" | "stderr", line: string) => {
      if (stream === "stdout") this.page.dialogs.hear(line);
      this.host.printed(stream, line);
    };
    const interpreter = await withoutListeners(() =>
      Interpreter.start({ ...this.runtime, ...printers({ printed }) }),
    );
    this.game = new Run(interpreter, { ...this.page.modules, clock: this.pacer.module });
    return this.game;
  }

  private play(game: Run, seed: number | null): void {
    this.isPlaying = true;
    this.pacer.begin();
    this.settle();
    this.ended = game.play(seed, this.turnsOf(game)).then(
      () => this.end(),
      (error) => void (this.game === game && this.end(() => this.fail(error))),
    );
  }

  private end(say = () => this.offerAgain()): void {
    this.isPlaying = false;
    this.page.screen.present();
    this.keeper?.keep(true);
    say();
    this.settle();
  }

  private offerAgain(): void {
    this.beReady();
    this.page.dialogs.offerAgain(this.host.offer.language ?? navigator.language, () =>
      this.again(),
    );
  }

  private again(): void {
    this.start().catch((error) => this.fail(error));
  }

  private turnsOf(game: Run): Turns {
    const { pacer } = this;
    const wait = () => {
      const [{ wokeAt }, stoppedAt] = [pacer, performance.now()];
      this.page.screen.present();
      if (!pacer.isStepped && this.state === "ready") {
        this.frames.add(wokeAt - this.lastWake, stoppedAt - wokeAt, performance.now() - wokeAt);
      }
      this.lastWake = wokeAt;
      this.beReady();
      return pacer.wait();
    };
    const interrupt = async () => {
      if (this.page.screen.present() || pacer.isHeld) this.beReady();
      await (pacer.isHeld && !pacer.isStepped ? pacer.wait() : nextTask());
      if (this.game !== game) await new Promise(() => {});
      pacer.wokeAt = performance.now();
    };
    return { wait, interrupt, isOverdue: () => performance.now() - pacer.wokeAt > LONGEST_TURN };
  }

  private beReady(): void {
    if (this.state !== "loading") return;
    this.state = "ready";
    showReady();
    this.host.ready(this);
    this.settle();
  }

  private hearHost([kind, ...values]: GameEvent): void {
    if (kind === "answer") this.keeper?.answer(values[0] as number, values[1], values[2]);
    else if (kind === "host") this.meetHost();
    else if (kind === "pause" || kind === "mute" || kind === "silence") {
      this.said[kind] = values[0] === true;
      this.settle();
    }
  }

  /** A game has read its files long before a late host answers, so it can only start afresh. */
  private async meetHost(): Promise<void> {
    const { keeper } = this;
    const hasNews = await keeper?.meetHost();
    if (hasNews && keeper === this.keeper && !this.page.isTouched) this.again();
  }

  private settle(): void {
    const { pacer, said } = this;
    const isHeld = this.state === "ready" && (said.pause || document.hidden);
    if (isHeld !== pacer.isHeld) this.page.report(["focus", !isHeld]);
    pacer.isHeld = isHeld;
    if (isHeld) this.keeper?.keep(true);
    const isStill = isHeld || pacer.isStepped || !this.isPlaying;
    this.page.setStill(isStill, said.mute || said.silence);
  }
}

/** The runtime listens on the window for messages that never come, which would keep it for ever. */
function withoutListeners<Result>(start: () => Result): Result {
  const listen = window.addEventListener;
  window.addEventListener = () => {};
  try {
    return start();
  } finally {
    window.addEventListener = listen;
  }
}

/** Unlike a timer, a message is not held back. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}
