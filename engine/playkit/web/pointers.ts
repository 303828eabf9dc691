/** Fingers and the mouse: on the stage, and on the view's `hold` buttons. */

import type { EventQueue } from "./events";
import { clickForSecondFingers } from "./second-finger";
import type { Stage } from "./stage";

const WHEEL_UNITS = [1, 16, 400];

export class Pointers {
  private readonly onStage = new Set<number>();
  /** The action under each pointer that began on a hold button. A thumb may slide to another. */
  private readonly onButtons = new Map<number, string | null>();

  constructor(
    private readonly stage: Stage,
    private readonly events: EventQueue,
  ) {
    clickForSecondFingers(() => this.onStage.size + this.onButtons.size > 0);
    addEventListener("pointerdown", (event) => this.onDown(event));
    addEventListener("pointermove", (event) => this.onMove(event));
    addEventListener("pointerup", (event) => this.onEnd(event));
    addEventListener("pointercancel", (event) => this.onEnd(event));
    addEventListener("contextmenu", (event) => {
      if (this.isOnStage(event) || actionAt(event.target)) event.preventDefault();
    });
    stage.element.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
  }

  forget(): void {
    this.onStage.clear();
    this.onButtons.clear();
  }

  private onDown(event: PointerEvent): void {
    const { pointerId, button } = event;
    const touch = event.pointerType !== "mouse";
    // A touch does not move the focus into a frame by itself.
    if (!document.hasFocus()) window.focus();
    this.events.push(["device", touch ? "touch" : "mouse"]);
    const action = actionAt(event.target);
    if (action) {
      this.hold(pointerId, action);
    } else if (this.isOnStage(event)) {
      this.onStage.add(pointerId);
      this.events.push(["down", pointerId, ...this.stage.locate(event), button, touch]);
    } else {
      return;
    }
    try {
      (event.target as Element).setPointerCapture(pointerId);
    } catch {
      // Without capture, only a release outside the frame goes unheard, and blur covers that.
    }
  }

  private onMove(event: PointerEvent): void {
    const { pointerId } = event;
    if (this.onButtons.has(pointerId)) {
      this.hold(pointerId, actionAt(document.elementFromPoint(event.clientX, event.clientY)));
    } else if (this.onStage.has(pointerId) || this.isOnStage(event)) {
      this.events.push(["move", pointerId, ...this.stage.locate(event)]);
    }
  }

  private onEnd(event: PointerEvent): void {
    const { pointerId } = event;
    if (this.onButtons.has(pointerId)) {
      this.hold(pointerId, null);
      this.onButtons.delete(pointerId);
    } else if (this.onStage.delete(pointerId)) {
      const lifted = event.type === "pointerup";
      this.events.push(
        lifted ? ["up", pointerId, ...this.stage.locate(event)] : ["cancel", pointerId],
      );
    }
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    this.events.push(["wheel", event.deltaY * WHEEL_UNITS[event.deltaMode]]);
  }

  private hold(pointerId: number, action: string | null): void {
    if (this.onButtons.get(pointerId) === action) return;
    this.onButtons.set(pointerId, action);
    this.events.push(["button", `pointer ${pointerId}`, action]);
  }

  private isOnStage(event: Event): boolean {
    return event.target instanceof Node && this.stage.element.contains(event.target);
  }
}

function actionAt(target: EventTarget | null): string | null {
  const button = target instanceof Element ? target.closest("[data-hold]:not(:disabled)") : null;
  return button?.getAttribute("data-hold") ?? null;
}
