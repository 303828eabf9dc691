/** Patches Python's HTML into the page, and sends the page's events back by handler name. */

import morphdom from "morphdom";
import type { EventQueue } from "../input/events";
import { ignoreClicksOnNewControls, ignoreSecondClicks } from "../input/taps";
import { markFields, patchField } from "./fields";
import { PadNavigation } from "./pad/navigation";

export class View {
  readonly pad: PadNavigation;

  constructor(
    private readonly root: HTMLElement,
    private readonly events: EventQueue,
  ) {
    this.pad = new PadNavigation(root, events);
    markFields(root, keyOf);
    ignoreClicksOnNewControls();
    ignoreSecondClicks();
    root.addEventListener("click", (event) => this.onClick(event));
    root.addEventListener("keydown", (event) => this.onEnter(event));
    for (const kind of ["input", "change"]) {
      root.addEventListener(kind, ({ target }) => this.send(kind, target, fieldValue(target)));
    }
  }

  update(html: string): void {
    const next = this.root.cloneNode() as HTMLElement;
    next.innerHTML = html;
    markFields(next, keyOf);
    const focused = document.activeElement as HTMLElement | null;
    const wantedFocus = this.root.querySelector("[data-autofocus]");
    morphdom(this.root, next, {
      childrenOnly: true,
      getNodeKey: (node) => (node instanceof Element && keyOf(node)) || undefined,
      onBeforeElUpdated: (from, to) => !from.isEqualNode(to) && !patchField(from, to),
    });
    const wantsFocus = this.root.querySelector<HTMLElement>("[data-autofocus]");
    // An element loses the focus when it is moved.
    const focus = (wantsFocus !== wantedFocus && wantsFocus) || focused;
    if (focus !== document.activeElement && document.hasFocus()) {
      focus?.focus({ preventScroll: true });
    }
  }

  /** Forgets all that the page keeps by itself: focus, typing, scrolling and animations. */
  clear(): void {
    this.root.replaceChildren();
    scrollTo({ left: 0, top: 0, behavior: "instant" });
  }

  private onClick(event: MouseEvent): void {
    const target = event.target as Element;
    const button = target.closest("button");
    const form = button?.type === "submit" ? button.form : null;
    if (form) event.preventDefault();
    if (form && !button?.hasAttribute("data-on-click")) this.send("submit", form);
    else this.send("click", target);
  }

  /** A sandboxed frame may not submit forms and gets no submit event, so make our own. */
  private onEnter(event: KeyboardEvent): void {
    const { target } = event;
    if (event.key !== "Enter" || event.isComposing) return;
    // Held down, it would press a button again and again, and then whichever takes the focus.
    if (event.repeat && (target as Element).matches("button, summary, a, input")) {
      event.preventDefault();
      return;
    }
    if (!(target instanceof HTMLInputElement && target.form)) return;
    if (["button", "file", "color"].includes(target.type)) return;
    event.preventDefault();
    this.send("submit", target.form);
  }

  private send(kind: string, target: EventTarget | null, ...values: unknown[]): void {
    const attribute = `data-on-${kind}`;
    const handler = (target as Element).closest(`[${attribute}]`)?.getAttribute(attribute);
    if (handler) this.events.push(["view", handler, ...values]);
  }
}

function keyOf(element: Element): string | null {
  return (
    element.getAttribute("data-key") ??
    element.getAttribute("id") ??
    element.getAttribute("data-field")
  );
}

function fieldValue(target: EventTarget | null): string | boolean {
  const field = target as HTMLInputElement;
  return field.type === "checkbox" ? field.checked : field.value;
}
