/** The keyboard. Keys go to the game, but for the browser's own shortcuts and the way out. */

import { takesText, usesKey } from "@playkit/input/control-keys";
import { report } from "./reports";
import { isTypingField } from "./typing";

const [KMOD_NUM, KMOD_CAPS] = [0x1000, 0x2000];
const BROWSERS_KEYS = ["F5", "F11", "F12", "Escape"];
/** With Control, which games use as a key: reload, the address bar, and zoom. */
const BROWSERS_LETTERS = ["r", "l", "+", "=", "-", "0"];

export function listenToKeys(): void {
  const down = new Set<string>();
  addEventListener("blur", () => down.clear());
  addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const isControls = usesKey(target, event.code) || (takesText(target) && !isTypingField(target));
    // An input method or a phone's keyboard gives its text later.
    const isComposed = event.isComposing || ["Process", "Unidentified"].includes(event.key);
    if (isComposed || (isControls && !down.has(event.code))) return;
    if (!isBrowsers(event)) event.preventDefault();
    // A key held since before the game had the focus repeats, and counts from then.
    down.add(codeOf(event));
    report(["key", codeOf(event), true, typedBy(event), locksOf(event)]);
  });
  addEventListener("keyup", (event) => {
    // macOS sends no keyup for keys that were let go while Command was down.
    for (const code of event.key === "Meta" ? [...down] : [codeOf(event)]) {
      if (!down.delete(code)) continue;
      if (code === "Space") event.preventDefault();
      report(["key", code, false, "", locksOf(event)]);
    }
  });
}

/** A phone's keys have no place. */
function codeOf(event: KeyboardEvent): string {
  return event.code || event.key;
}

function typedBy(event: KeyboardEvent): string {
  // Windows reports AltGr as Control and Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  return [...event.key].length === 1 && !isShortcut ? event.key : "";
}

function locksOf(event: KeyboardEvent): number {
  const lock = (name: string, flag: number) => (event.getModifierState(name) ? flag : 0);
  return lock("NumLock", KMOD_NUM) | lock("CapsLock", KMOD_CAPS);
}

function isBrowsers({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  if (metaKey || BROWSERS_KEYS.includes(key) || key === "Dead") return true;
  // The game may use Tab, so Shift+Tab is how a keyboard leaves it.
  if (key === "Tab") return shiftKey || ctrlKey;
  return ctrlKey && (BROWSERS_LETTERS.includes(key) || (shiftKey && key.length === 1));
}
