/** The game's end of the bridge. The game never waits for it: with no host, it just plays. */

import { element } from "@playkit/boot/status";
import { type Drawing, paintApart } from "@playkit/draw/renderer";
import type { HostLink, Remote } from "@playkit/host-link";
import type { GameEvent, HostMessage, Problem, Recording } from "@playkit/python/python-game";
import { Channel, type Methods, rateLimit } from "./channel";
import { ownStorage } from "./own-storage";
import {
  asVolumes,
  BREAK_TIMEOUT_MS,
  BridgeError,
  CONNECT_TIMEOUT_MS,
  expect,
  isHandshake,
  isLanguage,
  isRecord,
  type Params,
  postHandshake,
  VERSION,
} from "./protocol";
import type { Preferences } from "./storage";

/** Printing in a loop must not use up the allowance that saves need. */
const LOG_LIMIT = { burst: 100, perSecond: 30 };
/** Errors have their own, so that printing cannot hide one. */
const ERROR_LIMIT = { burst: 20, perSecond: 10 };
const MAX_LOG_LENGTH = 10_000;
const MAX_SIDE = 4096;
/** Enough for a handshake that is under way. A frame with no host starts this much later. */
const CATCH_UP_MS = 20;

export class Guest implements HostLink {
  private readonly own = ownStorage();
  offer: HostLink["offer"] = { capabilities: this.withOwn([]), language: null, muted: false };
  private readonly session = Math.random().toString(36).slice(2);
  private readonly mayLog = rateLimit(LOG_LIMIT);
  private readonly mayLogError = rateLimit(ERROR_LIMIT);
  private readonly awaitingHost = new Set<() => void>();
  /** The language and sound that the player chose while no host was there to be told. */
  private readonly untold = new Map<string, Params>();
  private channel: Channel | null = null;
  private emit: (event: GameEvent) => void = () => {};
  private onReadyAlone = () => {};
  private remote: Remote | null = null;
  private paused = false;
  private silent = false;
  private state: Params = { state: "loading" };

  constructor() {
    this.own?.preferences().then((preferences) => this.hostSaves || this.prefer(preferences));
    if (parent === window) return;
    addEventListener("message", (event) => this.onMessage(event));
    this.sayHello();
  }

  async catchUp(): Promise<void> {
    if (!this.channel && parent !== window) await this.hostOrTimeout(CATCH_UP_MS);
  }

  listen(emit: (event: GameEvent) => void): void {
    this.emit = emit;
    if (this.paused) emit(["pause", true]);
    if (this.silent) emit(["silence", true]);
  }

  send({ id, method, params }: HostMessage): void {
    if (method === "room.hello") params = matchIdentity();
    if (id === undefined) {
      this.channel?.notify(method, params);
      if (!["mute", "language", "volumes"].includes(method)) return;
      if (!this.channel) this.untold.set(method, params);
      const change = method === "volumes" ? { volumes: asVolumes(params) } : params;
      if (!this.hostSaves) this.own?.remember(change).catch(() => {});
      return;
    }
    this.request(method, params).then(
      (result) => this.emit(["answer", id, result ?? null, null]),
      (error) => this.emit(["answer", id, null, error.code ?? "failed"]),
    );
  }

  async hasSave(): Promise<boolean> {
    const holdsOne = (method: string) =>
      this.request(method, {}).then(
        (result) => isRecord(result) && result.save !== null,
        () => false,
      );
    if (this.own && (await holdsOne("own.load"))) return true;
    // A frame whose own storage has never seen a host would most likely wait for one in vain.
    const isAlone = this.own && !(await this.own.preferences()).hosted && !this.channel;
    if (isAlone) return false;
    // A game that could be played is not held back for a host that has given no sign of itself.
    const isReadyAlone = new Promise<false>((resolve) => {
      this.onReadyAlone = () => resolve(false);
    });
    return Promise.race([holdsOne("load"), isReadyAlone]);
  }

  ready(remote: Remote): void {
    this.remote = remote;
    if (!this.channel) this.onReadyAlone();
    this.announce({ state: "ready" });
  }

  failed(problem: Problem): void {
    this.emit = () => {};
    this.announce({ state: "error", ...problem });
  }

  printed(stream: "stdout" | "stderr", line: string): void {
    if (this.mayLog()) this.channel?.notify("log", { stream, text: line.slice(0, MAX_LOG_LENGTH) });
  }

  logError(kind: "console" | "uncaught" | "refused", error: unknown): void {
    const text = String(error).slice(0, MAX_LOG_LENGTH);
    if (this.mayLogError()) this.channel?.notify("log", { stream: "error", kind, text });
  }

  private get hostSaves(): boolean {
    return this.offer.capabilities.includes("save");
  }

  private withOwn(capabilities: unknown[]): string[] {
    const named = capabilities.filter((name) => typeof name === "string");
    return this.own ? [...named, "own.save"] : named;
  }

  private prefer({ language, muted, volumes }: { [Name in keyof Preferences]: unknown }): void {
    if (isLanguage(language)) this.methods.language({ language });
    if (typeof muted === "boolean") this.methods.mute({ muted });
    if (asVolumes(volumes)) this.methods.volumes(volumes as Params);
  }

  private sayHello(): void {
    postHandshake(parent, { type: "hello", version: VERSION, session: this.session });
  }

  private onMessage({ source, data, ports }: MessageEvent): void {
    if (source !== parent) return;
    if (isHandshake(data, "probe")) this.sayHello();
    if (!isHandshake(data, "welcome") || data.session !== this.session || !ports[0]) return;
    if (data.version !== VERSION || !Array.isArray(data.capabilities)) return;
    this.channel?.close();
    this.channel = new Channel(ports[0], this.methods);
    this.offer.capabilities = this.withOwn(data.capabilities);
    this.prefer({ ...data, muted: data.muted ?? (this.hostSaves ? false : null) });
    if (this.hostSaves) this.own?.remember({ hosted: true }).catch(() => {});
    this.methods.silence({ silent: data.silent === true });
    for (const [method, params] of this.untold) {
      this.methods[method](params);
      this.channel.notify(method, params);
    }
    this.untold.clear();
    if (this.paused !== (data.paused === true)) this.setPaused(!this.paused);
    this.emit(["host", this.offer.capabilities]);
    this.announce(this.state);
    for (const wake of this.awaitingHost) wake();
  }

  private readonly methods: Methods = {
    pause: () => this.setPaused(true),
    resume: () => this.setPaused(false),
    mute: ({ muted }) => {
      expect(typeof muted === "boolean", "muted must be true or false.");
      this.offer.muted = muted;
      this.emit(["mute", muted]);
    },
    volumes: (params) => {
      const volumes = asVolumes(params);
      expect(volumes !== undefined, "music and effects must be from 0 to 1.");
      this.offer.volumes = volumes;
      this.emit(["volumes", volumes]);
    },
    silence: ({ silent }) => {
      expect(typeof silent === "boolean", "silent must be true or false.");
      this.silent = silent;
      this.emit(["silence", silent]);
    },
    language: ({ language }) => {
      expect(isLanguage(language), "language must be a tag such as en or es-MX.");
      this.offer.language = language;
      this.emit(["language", language]);
    },
    "room.message": (message) => {
      expect(typeof message.type === "string", "A room message has a type.");
      this.emit(["notice", "room.message", asJson(message)]);
    },
    "qa.replay": (recording) => {
      const { launch, log, steps } = recording;
      expect(isRecord(launch) && Array.isArray(log), "A recording needs launch and log.");
      expect(Number.isSafeInteger(steps), "steps must be a whole number.");
      return this.drive((remote) => remote.replay(recording as unknown as Recording));
    },
    "qa.step": async ({ count }) => {
      expect(Number.isSafeInteger(count), "count must be a whole number.");
      return { events: await this.drive((remote) => remote.step(count as number)) };
    },
    "qa.paint": (drawing) => {
      const { width, height, scale, numbers, picture } = drawing;
      const fits = (side: unknown) => Number(side) > 0 && Number(side) * Number(scale) <= MAX_SIDE;
      expect(fits(width) && fits(height), `Each side must be from 1 to ${MAX_SIDE} pixels.`);
      expect(Array.isArray(numbers) && isRecord(picture), "A drawing needs numbers and picture.");
      return { png: paintApart(drawing as unknown as Drawing) };
    },
    "qa.peek": () => this.drive((remote) => remote.peek?.() ?? { events: [] }),
    "qa.run": () => this.drive((remote) => remote.run()),
    "qa.snapshot": () => this.drive((remote) => remote.snapshot()),
    "qa.frames": () => this.drive((remote) => remote.takeFrameTimes()),
  };

  private async drive<Result>(act: (remote: Remote) => Result): Promise<Result> {
    if (!this.remote) throw new BridgeError("unavailable", "The game is not ready.");
    const result = await act(this.remote);
    if (this.state.state === "error") throw new BridgeError("failed", String(this.state.traceback));
    return result;
  }

  private setPaused(paused: boolean): void {
    this.paused = paused;
    this.emit(["pause", paused]);
  }

  private announce(state: Params): void {
    this.state = state;
    this.channel?.notify("state", state);
  }

  private async request(method: string, params: Params): Promise<unknown> {
    if (this.own && method === "own.load") return { save: await this.own.load() };
    if (this.own && method === "own.save") return this.own.save(params.save as string);
    if (!this.channel && parent !== window && (await this.expectsHost())) {
      await this.hostOrTimeout(CONNECT_TIMEOUT_MS);
    }
    const needsStorage = method === "load" || method === "save";
    if (!this.channel || (needsStorage && !this.hostSaves)) {
      throw new BridgeError("unavailable");
    }
    const timeout = method === "break" ? BREAK_TIMEOUT_MS : undefined;
    const result = asJson(await this.channel.request(method, params, timeout));
    if (method === "load") {
      const save = isRecord(result) ? result.save : undefined;
      expect(save === null || typeof save === "string", "A save is text, or null.");
    }
    return result;
  }

  /** A frame that has saved by itself, and has never met a host, need not wait for one. */
  private async expectsHost(): Promise<boolean> {
    const hasSave = await this.own?.load().catch(() => null);
    const isAlone = hasSave && !(await this.own?.preferences())?.hosted;
    return !isAlone && !this.channel;
  }

  private hostOrTimeout(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        this.awaitingHost.delete(wake);
        resolve();
      };
      this.awaitingHost.add(wake);
      setTimeout(wake, milliseconds);
    });
  }
}

/** The builder wrote down which game this is and which rules it was built from. */
function matchIdentity(): Params {
  const { match } = JSON.parse(element("settings").textContent);
  if (!match) console.error('Online play needs a line in game.toml: match = "rules:MyMatch".');
  return match ?? {};
}

/** A port carries cycles and big integers too, which would stop the game on their way to Python. */
function asJson(value: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(value));
  } catch {
    throw new BridgeError("invalid", "A message holds only JSON data.");
  }
}
