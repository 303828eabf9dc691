/** A field out of sight, which brings a phone's keyboard or an input method to a game that asks. */

import { report } from "./reports";

const ID = "pygame-typing";
/** A phone reports Backspace only where there is something to delete. */
const FILLER = " ";

export function isTypingField(element: Element): boolean {
  return element.id === ID;
}

export class Typing {
  private readonly field = document.createElement("input");

  constructor(private readonly canvas: HTMLElement) {
    const { field } = this;
    Object.assign(field, { id: ID, autocomplete: "off", autocapitalize: "off", spellcheck: false });
    field.ariaLabel = document.title;
    field.addEventListener("compositionupdate", ({ data }) => report(["composing", data]));
    field.addEventListener("compositionend", ({ data }) => {
      report(["composing", ""], ["text", data]);
      field.value = FILLER;
    });
    field.addEventListener("beforeinput", (event) => this.onInput(event));
    // Phones show their keyboard only in answer to a tap.
    canvas.addEventListener("click", () => field.isConnected && this.open());
  }

  set(isWanted: boolean): void {
    if (isWanted === this.field.isConnected) return;
    if (isWanted) this.canvas.after(this.field);
    else this.field.remove();
    if (isWanted && document.hasFocus()) this.open();
  }

  private open(): void {
    this.field.value = FILLER;
    this.field.focus({ preventScroll: true });
  }

  private onInput(event: InputEvent): void {
    if (event.isComposing || event.inputType.includes("Composition")) return;
    event.preventDefault();
    if (event.inputType === "deleteContentBackward") {
      report(["key", "Backspace", true], ["key", "Backspace", false]);
    }
    for (const character of event.data ?? "") {
      report(["key", character, true, character], ["key", character, false]);
    }
  }
}
