/** Makes a tap count exactly when the player meant it, where browsers get that wrong. */

const CLICKABLE = "a[href], button, input, label, select, summary, [data-on-click]";
/** Browsers move a tap that narrowly misses a control onto it. In CSS pixels. */
const REACH = [0, -16, 16];
/** A click comes no later than this after its finger lifts. */
const CLICK_DELAY_MS = 500;
const SINGLE = "[data-single]";
const DOUBLE_TAP = { ms: 500, pixels: 40 };

/** A control that appears under a finger which is already down gets no click when it lifts. */
export function ignoreClicksOnNewControls(): void {
  let pressed: Map<Element, string> | null = null;
  let expiry: ReturnType<typeof setTimeout>;

  addEventListener("pointerdown", ({ clientX, clientY, target }) => {
    clearTimeout(expiry);
    const near = REACH.flatMap((x) =>
      REACH.map((y) => document.elementFromPoint(clientX + x, clientY + y)),
    );
    const controls = [target as Element, ...near].flatMap(controlsAround);
    pressed = new Map(controls.map((control) => [control, handlerOf(control)]));
  });
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, () => {
      clearTimeout(expiry);
      expiry = setTimeout(() => {
        pressed = null;
      }, CLICK_DELAY_MS);
    });
  }
  const check = (event: MouseEvent) => {
    // A click from the keyboard or from a script has no count.
    if (!pressed || !event.detail) return;
    const [control] = controlsAround(event.target as Element);
    if (control && !wasThere(control, pressed)) {
      event.preventDefault();
      event.stopPropagation();
    }
    pressed = null;
  };
  addEventListener("click", check, true);
}

/** A double click or double tap that starts on a `data-single` control counts once. */
export function ignoreSecondClicks(): void {
  let first: MouseEvent | null = null;
  let isFinger = false;

  addEventListener("pointerdown", ({ pointerType }) => {
    isFinger = pointerType !== "mouse";
  });
  // Not every browser counts the taps of a finger.
  const follows = (event: MouseEvent, last: MouseEvent) =>
    isFinger
      ? event.timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
        Math.hypot(event.screenX - last.screenX, event.screenY - last.screenY) < DOUBLE_TAP.pixels
      : event.detail > 1;
  const check = (event: MouseEvent) => {
    if (!event.detail) return;
    // Whatever it lands on: the first click may have put another control there.
    const isSecond = first !== null && follows(event, first);
    first = isSecond || (event.target as Element).closest(SINGLE) ? event : null;
    if (!isSecond) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", check, true);
}

/** Browsers make no click of a tap while another finger is down, as on a stick or a button. */
export function clickForSecondFingers(isPlaying: () => boolean): void {
  const pressed = new Map<number, Map<Element, string>>();
  let clicked = false;

  addEventListener("pointerdown", ({ pointerId, pointerType, target }) => {
    const [control] = controlsAround(target as Element);
    if (pointerType !== "touch" || !isPlaying() || !control) return;
    pressed.set(pointerId, new Map([[control, handlerOf(control)]]));
  });
  addEventListener("pointercancel", ({ pointerId }) => pressed.delete(pointerId));
  addEventListener("pointerup", ({ pointerId, clientX, clientY }) => {
    const before = pressed.get(pointerId);
    pressed.delete(pointerId);
    const [control] = controlsAround(document.elementFromPoint(clientX, clientY));
    clicked = Boolean(before && control instanceof HTMLElement && wasThere(control, before));
    if (clicked) (control as HTMLElement).click();
  });
  // In case this browser would make a click too.
  addEventListener("touchend", (event) => clicked && event.cancelable && event.preventDefault());
}

/** The usable controls that an element is in, innermost first. */
function controlsAround(element: Element | null): Element[] {
  const control = element?.closest(CLICKABLE);
  if (!control || control.matches(":disabled")) return [];
  return [control, ...controlsAround(control.parentElement)];
}

function handlerOf(control: Element): string {
  return control.getAttribute("data-on-click") ?? "";
}

/** A patch may rebuild the same control, or use its element for another. */
function wasThere(control: Element, before: Map<Element, string>): boolean {
  const now = handlerOf(control);
  const functionOf = (handler?: string) => handler?.split("/")[0];
  const isRebuilt = now !== "" && [...before.values()].includes(now);
  return isRebuilt || functionOf(before.get(control)) === functionOf(now);
}
