/** Keys on the screen, for a player who has only that. They are playkit's stick and buttons. */

import "@playkit/optional/touch";
import { EventQueue } from "@playkit/input/events";
import { type Grip, grips } from "@playkit/optional-parts";
import type { GameEvent } from "@playkit/python/python-game";
import { report } from "./reports";

/** Keys have pygame's names. A stick's are for left, right, up and down, or only the first two. */
export interface ScreenKeyLayout {
  stick: string[];
  right_stick: string[];
  buttons: [key: string, label: string][];
  menu: [key: string, label: string][];
}

const WAYS = ["left", "right", "up", "down"];
/** How hard a stick's push presses a key, and how far it must ease to let go. */
const [PRESS, LET_GO] = [0.35, 0.2];

/** The key that each thumb, or each way of a stick, holds. */
class HeldKeys extends EventQueue {
  private readonly keys = new Map<string, string>();

  /** What a stick reports. */
  override push(event: GameEvent): void {
    const [, holder, key, strength] = event as [string, string, string, number];
    this.hold(holder, strength >= (this.keys.has(holder) ? LET_GO : PRESS) ? key : undefined);
  }

  hold(holder: string, key: string | undefined): void {
    const before = this.keys.get(holder);
    if (key === before) return;
    this.keys.delete(holder);
    if (before) this.tell(before, false);
    if (key) this.tell(key, true);
    if (key) this.keys.set(holder, key);
  }

  private tell(key: string, isDown: boolean): void {
    if ([...this.keys.values()].includes(key)) return;
    report(["key", key, isDown]);
    for (const button of document.querySelectorAll<HTMLElement>("[data-key]")) {
      if (button.dataset.key === key) button.classList.toggle("held", isDown);
    }
  }
}

export class ScreenKeys {
  private readonly held = new HeldKeys();
  private readonly thumbs = new Map<number, Grip>();

  constructor({ stick, right_stick, buttons, menu }: ScreenKeyLayout) {
    const cluster = element("playkit-touch-buttons", ...buttons.map(button));
    const sides = element(
      "",
      element("", ...stickFor("left", stick)),
      element("", cluster, ...stickFor("right", right_stick)),
    );
    sides.id = "playkit-touch";
    const root = element("pygame-keys", sides, element("pygame-menu-keys", ...menu.map(button)));
    document.body.append(root);
    root.addEventListener("pointerdown", (event) => this.onDown(event));
    root.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("pointermove", (event) => this.thumbs.get(event.pointerId)?.move(event));
    for (const kind of ["pointerup", "pointercancel"] as const) {
      addEventListener(kind, ({ pointerId }) => this.end(pointerId));
    }
    showForTouchOnly();
    const makeRoom = () => {
      const height = sides.offsetHeight && innerHeight - sides.getBoundingClientRect().top;
      document.documentElement.style.setProperty("--pygame-keys-height", `${height}px`);
    };
    // A frame later, since a browser reports an error if one observer resizes what another watches.
    new ResizeObserver(() => requestAnimationFrame(makeRoom)).observe(sides);
    addEventListener("resize", makeRoom);
  }

  release(): void {
    for (const pointerId of this.thumbs.keys()) this.end(pointerId);
  }

  private onDown(event: PointerEvent): void {
    const stick = grips.map((take) => take(event, this.held)).find(Boolean);
    const grip = stick ?? this.onButtons(`thumb ${event.pointerId}`);
    this.thumbs.set(event.pointerId, grip);
    grip.move(event);
  }

  /** A thumb may slide from one button to another. */
  private onButtons(thumb: string): Grip {
    return {
      move: ({ clientX, clientY }) => {
        const under = document.elementFromPoint(clientX, clientY) as HTMLElement | null;
        this.held.hold(thumb, under?.dataset.key);
      },
      end: () => this.held.hold(thumb, undefined),
    };
  }

  private end(pointerId: number): void {
    this.thumbs.get(pointerId)?.end();
    this.thumbs.delete(pointerId);
  }
}

/** They follow what the player last used, as a laptop may have a touch screen too. */
function showForTouchOnly(): void {
  const show = (isTouch: boolean) =>
    document.documentElement.toggleAttribute("data-screen-keys", isTouch);
  show(matchMedia("(pointer: coarse)").matches);
  // When the finger lifts, so that the canvas does not move under it.
  addEventListener("pointerup", ({ pointerType }) => show(pointerType !== "mouse"));
  addEventListener("keydown", ({ target }) => target instanceof HTMLInputElement || show(false));
}

function stickFor(side: string, keys: string[]): HTMLElement[] {
  if (!keys.length) return [];
  const stick = element("playkit-stick", element("playkit-knob"));
  stick.id = `playkit-${side}-stick`;
  Object.assign(stick.dataset, { hold: "" }, ...keys.map((key, way) => ({ [WAYS[way]]: key })));
  return [stick];
}

/** Not a `button`, which would take the focus and then the Space key. */
function button([key, label]: [string, string]): HTMLElement {
  const made = element(`playkit-touch-button${[...label].length > 2 ? " word" : ""}`, label);
  Object.assign(made.dataset, { hold: "", key });
  made.role = "button";
  return made;
}

function element(className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement("div"), { className });
  made.append(...children);
  return made;
}
