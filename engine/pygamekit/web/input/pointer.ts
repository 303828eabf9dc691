/** The mouse, its wheel and fingers, on the canvas. */

import type { Focus } from "@playkit/input/focus";
import { report } from "./reports";

/** pygame's number for each bit of `buttons`. */
const BUTTONS = [1, 3, 2, 6, 7];
/** How many pixels, lines or pages make a notch. */
const NOTCH = [100, 3, 1];

export class Pointer {
  private held = 0;
  private cursor = "";
  private isVisible = true;
  private wantsLock = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    forFingers: HTMLElement,
    focus: Focus,
  ) {
    for (const kind of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      forFingers.addEventListener(kind, (event) => {
        if (event.target === canvas || event.pointerType !== "mouse") this.onPointer(event);
      });
    }
    for (const kind of ["pointerenter", "pointerleave"] as const) {
      canvas.addEventListener(kind, ({ pointerType }) => {
        if (pointerType === "mouse") report(["hover", kind === "pointerenter"]);
      });
    }
    // The middle button would start to scroll, and the side buttons would leave the page.
    for (const kind of ["mousedown", "mouseup", "contextmenu"] as const) {
      canvas.addEventListener(kind, (event) => {
        if (event.button > 0 || kind === "contextmenu") event.preventDefault();
      });
    }
    const onWheel = (event: WheelEvent) => {
      if (!focus.takes("wheel") || event.ctrlKey) return;
      event.preventDefault();
      const notch = NOTCH[event.deltaMode];
      report(["wheel", notches(event.deltaX / notch), notches(-event.deltaY / notch)]);
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
  }

  forget(): void {
    this.held = 0;
  }

  setPointer(isVisible: boolean, wantsLock: boolean): void {
    const isNew = wantsLock && !this.wantsLock;
    Object.assign(this, { isVisible, wantsLock });
    this.setCursor(this.cursor);
    if (isNew && navigator.userActivation?.isActive) this.lock();
    if (!wantsLock && this.isLocked) document.exitPointerLock();
  }

  setCursor(css: string): void {
    this.cursor = css;
    this.canvas.style.cursor = this.isVisible ? css : "none";
  }

  private get isLocked(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  private async lock(): Promise<void> {
    try {
      await this.canvas.requestPointerLock();
    } catch {
      // A sandbox may forbid it. The game then gets the movement within its frame.
    }
  }

  private onPointer(event: PointerEvent): void {
    const phase = { pointerdown: "down", pointermove: "move" }[event.type] as "down" | "move";
    if (phase === "down" && event.isTrusted && !this.isLocked) {
      this.canvas.setPointerCapture(event.pointerId);
    }
    if (event.pointerType !== "mouse") {
      report(["finger", phase ?? "up", event.pointerId, ...this.locate(event)]);
      return;
    }
    if (!this.isLocked) report(["move", ...this.locate(event)]);
    else if (event.movementX || event.movementY) {
      report(["nudge", Math.round(event.movementX), Math.round(event.movementY)]);
    }
    // Only the first button down and the last one up have events of their own.
    if (event.button >= 0 || !event.buttons) this.changeButtons(event.buttons);
    if (phase === "down" && this.wantsLock && !this.isLocked) this.lock();
  }

  private changeButtons(held: number): void {
    BUTTONS.forEach((button, bit) => {
      if ((held ^ this.held) & (1 << bit)) report(["button", button, (held & (1 << bit)) > 0]);
    });
    this.held = held;
  }

  private locate({ clientX, clientY }: PointerEvent): [number, number] {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const [x, y] = [(clientX - box.x) / (box.width || 1), (clientY - box.y) / (box.height || 1)];
    return [Math.floor(x * canvas.width), Math.floor(y * canvas.height)];
  }
}

/** A wheel's notch is 53 to 120 pixels, by the browser. Less is a touchpad's. */
function notches(share: number): number {
  return Math.abs(share) >= 0.5 ? Math.sign(share) * Math.round(Math.abs(share)) : share;
}
