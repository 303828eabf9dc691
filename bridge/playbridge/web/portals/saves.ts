/**
 * A save kept twice: with the player's account, which needs the SDK, and in this browser.
 *
 * Each copy has a version vector: how many of the saves that led to it each browser made. The
 * account's copy is replaced only by one that follows from it, so a game that started without seeing
 * it cannot write over it.
 */

import type { Store } from "../storage";
import { attempt, type KeyValues } from "./sdk";

type Writes = Record<string, number>;

interface Copy {
  text: string;
  writes: Writes;
  /** This browser's name in `writes`. The account's copy has none. */
  writer?: string;
}

/** What a place holds: null for nothing, and undefined if it cannot be read. */
type Found = Copy | null | undefined;
type Place = () => KeyValues;

/** How long each load waits for the SDK. A page's early look for a save must not use it up. */
const PATIENCE_MS = 1000;
const REVISION_FORMAT = 1;

export class PortalSaves implements Store {
  private account?: Place;
  /** The game's last load or save. */
  private last?: { key: string; copy: Found };
  private written = false;
  private writer?: string;

  /** `settled` resolves once the SDK has started or failed. */
  constructor(
    private readonly browser: Place,
    private readonly settled: Promise<unknown>,
  ) {}

  async getItem(key: string): Promise<string | null> {
    if (!isSave(key)) return this.browser().getItem(key);
    await Promise.race([this.settled, new Promise((go) => setTimeout(go, PATIENCE_MS))]);
    const copy = this.best(key);
    this.last = { key, copy };
    if (copy === undefined) throw new Error("There is nowhere to save.");
    if (copy) {
      this.setAside(key, copy);
      this.writeBoth(key, copy);
    }
    return copy?.text ?? null;
  }

  setItem(key: string, text: string): void {
    if (!isSave(key)) {
      this.browser().setItem(key, text);
      return;
    }
    const before = this.last ? this.last.copy : this.best(key);
    const writer = this.writerOf(key);
    const copy = {
      text,
      writes: { ...before?.writes, [writer]: (before?.writes[writer] ?? 0) + 1 },
    };
    const { kept, refusal } = this.writeBoth(key, copy);
    if (!kept) throw refusal;
    this.last = { key, copy };
    this.written = true;
  }

  /** Returns whether the game has saved nothing yet, and would now load something else. */
  useAccount(account: Place): boolean {
    this.account = account;
    if (!this.last) return false;
    const { key, copy } = this.last;
    if (copy) this.writeToAccount(key, copy);
    const best = this.best(key);
    const canNowSave = copy === undefined && best !== undefined;
    return !this.written && (canNowSave || best?.text !== copy?.text);
  }

  private best(key: string): Found {
    const [own, theirs] = [read(this.browser, key), read(this.account, key)];
    if (own && (!theirs || follows(own, theirs))) return own;
    return theirs === undefined ? own : theirs;
  }

  private writerOf(key: string): string {
    this.writer ??= read(this.browser, key)?.writer ?? Math.random().toString(36).slice(2);
    return this.writer;
  }

  /** Progress made here that the account's copy lacks is not loaded, but neither is it destroyed. */
  private setAside(key: string, winner: Copy): void {
    const own = read(this.browser, key);
    if (!own || own.text === winner.text || follows(winner, own)) return;
    attempt(() => this.browser().setItem(keyOf("displaced", key), own.text));
  }

  private writeBoth(key: string, copy: Copy): { kept: boolean; refusal?: unknown } {
    const kept = this.writeToAccount(key, copy);
    try {
      write(this.browser, key, copy, this.writerOf(key));
      return { kept: true };
    } catch (refusal) {
      return { kept, refusal };
    }
  }

  private writeToAccount(key: string, copy: Copy): boolean {
    const theirs = read(this.account, key);
    if (!this.account || theirs === undefined) return false;
    if (theirs && !follows(copy, theirs)) return theirs.text === copy.text;
    try {
      write(this.account, key, copy);
      return true;
    } catch (error) {
      console.warn("The portal refused the save.", error);
      return false;
    }
  }
}

/** Language and sound stay in the browser, so that the game's start never waits for an SDK. */
function isSave(key: string): boolean {
  return key.startsWith("make-games:save:");
}

/** The save itself stays plain text under its own key, where a file with no host finds it too. */
function keyOf(kind: "revision" | "displaced", saveKey: string): string {
  return saveKey.replace("save", kind);
}

/** Whether `copy` was made from `other`, by more saves. */
function follows(copy: Copy, other: Copy): boolean {
  const covers = (one: Writes, another: Writes) =>
    Object.entries(another).every(([writer, count]) => one[writer] >= count);
  return covers(copy.writes, other.writes) && !covers(other.writes, copy.writes);
}

function read(place: Place | undefined, key: string): Found {
  if (!place) return undefined;
  try {
    const text = place().getItem(key);
    if (typeof text !== "string") return null;
    return { text, ...revisionIn(place().getItem(keyOf("revision", key))) };
  } catch {
    // Storage is blocked, or the portal has not switched its own on for this game.
    return undefined;
  }
}

/** Throws only if the text was not stored. */
function write(place: Place, key: string, { text, writes }: Copy, writer?: string): void {
  place().setItem(key, text);
  const revision = JSON.stringify({ format: REVISION_FORMAT, writes, writer });
  attempt(() => place().setItem(keyOf("revision", key), revision));
}

/** A save that a bare file wrote has none. */
function revisionIn(record: string | null): Omit<Copy, "text"> {
  try {
    const { writes, writer } = JSON.parse(record ?? "");
    return { writes: { ...writes }, writer };
  } catch {
    return { writes: { bare: 1 } };
  }
}
