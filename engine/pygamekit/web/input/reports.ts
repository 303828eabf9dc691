/** What the player did, waiting for `pygame/_input` to take it. This needs no page. */

import type { NativeModule, Result } from "../native/binding";

/** Places are in pixels of the display's surface. */
export type Report =
  /** A `KeyboardEvent.code` or pygame's name, as "ArrowLeft" or "left". A script may end there. */
  | [kind: "key", code: string, isDown: boolean, typed?: string, locks?: number]
  | [kind: "text" | "composing", text: string]
  | [kind: "move" | "nudge" | "wheel", x: number, y: number]
  /** By pygame's numbers: 1 is the left button. */
  | [kind: "button", button: number, isDown: boolean]
  | [kind: "finger", phase: "down" | "move" | "up", id: number, x: number, y: number]
  | [kind: "hover" | "focus", isGained: boolean]
  | [kind: "pad", slot: number]
  | [kind: "pad", slot: number, name: string, axes: number[], buttons: boolean[], hats: number[][]];

/** What the game asks of the page. */
export interface Devices {
  poll(): void;
  reset(): void;
  setPointer(isVisible: boolean, isLocked: boolean): void;
  setCursor(css: string): void;
  setTyping(isWanted: boolean): void;
  rumble(slot: number, low: number, high: number, milliseconds: number): boolean;
}

/** A game that never reads its events must not fill the memory with them. */
const MOST = 10_000;
export const waiting: Report[] = [];
let devices: Devices | undefined;

/** For the page's listeners, and for scripts. */
export function report(...reports: Report[]): void {
  for (const next of reports) {
    if (next[0] === "move" && waiting.at(-1)?.[0] === "move") waiting.pop();
    if (waiting.push(next) > MOST) waiting.shift();
  }
}

/** For a new run, which knows nothing of what the last one heard or asked for. */
export function resetInput(): void {
  waiting.length = 0;
  devices?.reset();
}

export function connect(page: Devices): void {
  devices = page;
}

export const input: NativeModule = {
  take: {
    takes: "",
    run() {
      devices?.poll();
      return waiting.splice(0) as Result;
    },
  },
  set_pointer: {
    takes: "ii",
    run: (isVisible: number, isLocked: number) => devices?.setPointer(!!isVisible, !!isLocked),
  },
  languages: { takes: "", run: () => (devices ? [...navigator.languages] : ["en-US"]) },
  set_cursor: { takes: "s", run: (css: string) => devices?.setCursor(css) },
  set_typing: { takes: "i", run: (isWanted: number) => devices?.setTyping(!!isWanted) },
  rumble: {
    takes: "iffi",
    run: (...values: Parameters<Devices["rumble"]>) => devices?.rumble(...values) ?? false,
  },
};
