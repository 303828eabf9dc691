/** Keeps the files that a game writes, from run to run and as its save. `save.py` seals them. */

import { fromBase64 } from "@playkit/base64";
import type { HostLink } from "@playkit/host-link";
import type { HostMessage } from "@playkit/python/python-game";
import type { Run } from "./run";

/** In base 64, or null for what was removed. A folder's name ends in a slash. */
export type Kept = Record<string, string | null>;

/** Of the 500 KiB of a save. */
const MOST_CHARACTERS = 490 * 1024;
const REST = 1000;
const LOG = /(\.log|\blog\.txt)$/i;

let lastRequest = 0;

export class Keeper {
  /** Each request's id in Python, by the one that the host was given. A new run counts anew. */
  private readonly requests = new Map<number, number>();
  private readonly warned = new Set<string>();
  private loading?: Promise<Kept>;
  private onLoaded = (_: Kept) => {};
  private isBehind = false;
  private keptAt = Number.NEGATIVE_INFINITY;

  /** `files` are the last run's. Names are relative to `folder`, where they lie within the game. */
  constructor(
    private readonly run: Run,
    private readonly host: HostLink,
    private readonly folder: string,
    public files: Kept,
  ) {}

  /** Before the game starts. */
  async restore(hasSave: boolean): Promise<void> {
    const saved = hasSave ? await this.load() : {};
    if (Object.keys(saved).length) this.files = saved;
    for (const [name, text] of Object.entries(this.files)) {
      const path = name.startsWith("/") ? name : `${this.folder}/${name}`;
      try {
        this.run.disk.write(path, text === null ? null : new Uint8Array(fromBase64(text)));
      } catch {
        this.warn(name, "could not be restored from the save");
      }
    }
    this.run.disk.changed.clear();
  }

  /** Call it whenever the game waits. */
  keep(atOnce = false): void {
    const { disk } = this.run;
    if (!disk.changed.size || (!atOnce && performance.now() < this.keptAt + REST)) return;
    this.keptAt = performance.now();
    const before = JSON.stringify(this.files);
    const changes = [...disk.changed].map((path) => [path, disk.read(path)] as const);
    disk.changed.clear();
    // A screenshot or a log must not crowd out a high score.
    changes.sort(([, a], [, b]) => (a?.length ?? 0) - (b?.length ?? 0));
    for (const [path, data] of changes) this.take(this.nameOf(path), data);
    if (JSON.stringify(this.files) !== before) this.write();
  }

  /** Whether this host has a save that the game started without. That save is then left alone. */
  async meetHost(): Promise<boolean> {
    const had = JSON.stringify(await this.loading);
    if (!this.loading && !(await this.host.hasSave())) return false;
    const saved = await this.load();
    const isNews = ![had, "{}", JSON.stringify(this.files)].includes(JSON.stringify(saved));
    this.isBehind ||= isNews;
    if (!isNews && Object.keys(this.files).length) this.write();
    return isNews;
  }

  answer(id: number, result: unknown, error: unknown): void {
    const own = this.requests.get(id);
    if (this.requests.delete(id)) this.ask("answer", own, result, error);
  }

  private take(name: string, data: Uint8Array | null): void {
    if ((data?.length ?? 0) < MOST_CHARACTERS) {
      const text = data && toBase64(data);
      // A log grows from run to run, and would in the end leave no room for anything else.
      const withoutLogs = Object.entries(this.files).filter(([kept]) => !LOG.test(kept));
      for (const others of [this.files, Object.fromEntries(withoutLogs)]) {
        const files = { ...others, [name]: text };
        if (JSON.stringify(files).length > MOST_CHARACTERS) continue;
        this.files = files;
        return;
      }
    }
    this.warn(name, "was not saved: a game's files may take 360 KiB in all");
  }

  private write(): void {
    if (!this.loading) {
      this.load().then((saved) => {
        this.isBehind ||= Object.keys(saved).length > 0;
        this.write();
      });
    } else if (!this.isBehind) this.ask("write", this.files);
  }

  private load(): Promise<Kept> {
    this.loading = new Promise((resolve) => {
      this.onLoaded = resolve;
    });
    this.ask("meet", this.host.offer.capabilities);
    this.ask("load");
    return this.loading;
  }

  private ask(...request: unknown[]): void {
    type Reply = { messages: Required<HostMessage>[]; files: Kept | null };
    const { messages, files } = this.run.call<Reply>("save", ...request);
    for (const message of messages) {
      this.requests.set(++lastRequest, message.id);
      this.host.send({ ...message, id: lastRequest });
    }
    if (files) this.onLoaded(files);
  }

  /** A later build may put the script's folder elsewhere in /app/game. */
  private nameOf(path: string): string {
    if (!path.startsWith("/app/game/")) return path;
    const [from, to] = [this.folder.split("/"), path.split("/")];
    while (from.length && from[0] === to[0]) for (const names of [from, to]) names.shift();
    return [...from.map(() => ".."), ...to].join("/");
  }

  private warn(name: string, what: string): void {
    if (!this.warned.has(name)) console.warn(`${name} ${what}.`);
    this.warned.add(name);
  }
}

function toBase64(data: Uint8Array): string {
  return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
}
