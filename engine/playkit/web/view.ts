/** Patches Python's HTML into the page, and sends the page's events back by handler name. */

import morphdom from "morphdom";
import type { EventQueue } from "./events";

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export class View {
  constructor(
    private readonly root: HTMLElement,
    private readonly events: EventQueue,
  ) {
    root.addEventListener("click", (event) => this.onClick(event));
    root.addEventListener("keydown", (event) => this.onEnter(event));
    for (const kind of ["input", "change"]) {
      root.addEventListener(kind, ({ target }) => this.send(kind, target, fieldValue(target)));
    }
  }

  update(html: string): void {
    const next = this.root.cloneNode() as HTMLElement;
    next.innerHTML = html;
    const wantedFocus = this.root.querySelector("[data-autofocus]");
    morphdom(this.root, next, {
      childrenOnly: true,
      getNodeKey: (node) => (node instanceof Element && keyOf(node)) || undefined,
      onBeforeElUpdated: (from, to) => {
        // A field that Python gives no value keeps what the player typed.
        if (from instanceof HTMLInputElement && !to.hasAttribute("value")) {
          if (from.type !== "file") (to as HTMLInputElement).value = from.value;
        }
        return !from.isEqualNode(to) || from.querySelector("input") !== null || isField(from);
      },
    });
    const wantsFocus = this.root.querySelector<HTMLElement>("[data-autofocus]");
    if (wantsFocus !== wantedFocus && document.hasFocus())
      wantsFocus?.focus({ preventScroll: true });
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
    if (!(target instanceof HTMLInputElement && target.form)) return;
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
  return element.getAttribute("data-key") ?? element.getAttribute("id");
}

function isField(element: Element): element is Field {
  return element.matches("input, textarea, select");
}

function fieldValue(target: EventTarget | null): string | boolean {
  const field = target as HTMLInputElement;
  return field.type === "checkbox" ? field.checked : field.value;
}
