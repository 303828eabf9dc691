/** Gives the game the page's keyboard, mouse, fingers and gamepads. Scripts use `report`. */

import { Focus } from "@playkit/input/focus";
import type { Locale } from "@playkit/python/python-game";
import { listenToKeys } from "./keyboard";
import { Pads } from "./pads";
import { Pointer } from "./pointer";
import { connect, report } from "./reports";
import { type ScreenKeyLayout, ScreenKeys } from "./screen-keys";
import { Typing } from "./typing";

export interface InputSettings {
  touch?: ScreenKeyLayout | null;
  locale?: Locale;
}

const ENGLISH: Locale = {
  language: "en",
  direction: "ltr",
  click_to_play: "Click here to use the keyboard",
  tap_to_play: "Tap to play",
};

/** The canvas is in the page already, and has as many pixels as the display's surface. */
export function listen(canvas: HTMLCanvasElement, { touch, locale }: InputSettings = {}): void {
  const stage = canvas.parentElement ?? canvas;
  const focus = new Focus(stage, () => {
    pointer.forget();
    screenKeys?.release();
    report(["focus", false]);
  });
  // A thumb beside the picture counts, unless it may have missed a key.
  const pointer = new Pointer(canvas, touch ? canvas : stage, focus);
  const [pads, typing] = [new Pads(), new Typing(canvas)];
  const screenKeys = touch && new ScreenKeys(touch);
  focus.update(["actions", "pointers", "wheel"], locale ?? ENGLISH, true);
  // iOS does not always give a frame the focus.
  for (const kind of ["focus", "pointerdown", "keydown"]) {
    addEventListener(kind, () => report(["focus", true]), true);
  }
  listenToKeys();
  connect({
    poll: () => pads.poll(),
    reset() {
      pads.forget();
      pointer.setPointer(true, false);
      pointer.setCursor("");
      typing.set(false);
    },
    rumble: (...values) => pads.rumble(...values),
    setPointer: (...values) => pointer.setPointer(...values),
    setCursor: (css) => pointer.setCursor(css),
    setTyping: (isWanted) => typing.set(isWanted),
  });
}
