/** What the page says over the game: the game's questions, and the offer to play again. */

interface Question {
  text: string;
  /** Without them, the answer is a line of text. */
  buttons?: string[];
  default?: number;
}

const PLAY_AGAIN: Record<string, string> = { en: "Play again", es: "Jugar de nuevo" };
const LINES_KEPT = 12;
/** The keys that a player was still hitting as the game ended must not start it again. */
const DEAF_FOR = 600;

export class Dialogs {
  answer: string | undefined;
  private box?: HTMLElement;
  private printed: string[] = [];

  /** A game that calls `input` has often printed the choices. */
  hear(line: string): void {
    this.printed = [...this.printed, line].slice(-LINES_KEPT);
  }

  ask({ text, buttons, default: chosen }: Question): void {
    this.answer = undefined;
    const reply = (answer: string) => {
      this.answer = answer;
      this.close();
    };
    if (buttons) {
      const choices = buttons.map((label, index) => button(label, () => reply(String(index))));
      this.open(paragraph(text), ...choices);
      focusIfOnGame(choices[chosen ?? 0]);
      return;
    }
    const field = Object.assign(document.createElement("input"), { ariaLabel: text });
    // A sandboxed frame may submit no form.
    field.onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing) reply(field.value);
    };
    const said = paragraph([...this.printed.splice(0), text].join("\n"));
    this.open(
      said,
      field,
      button("OK", () => reply(field.value)),
    );
    focusIfOnGame(field);
  }

  offerAgain(language: string, play: () => void): void {
    const offer = button(PLAY_AGAIN[language.split("-")[0]] ?? PLAY_AGAIN.en, play);
    offer.id = "pygame-again";
    this.open(offer);
    this.box?.classList.add("ending");
    setTimeout(() => focusIfOnGame(offer), DEAF_FOR);
  }

  /** For a new run. */
  reset(): void {
    this.printed = [];
    this.close();
  }

  private close(): void {
    this.box?.remove();
  }

  private open(...children: HTMLElement[]): void {
    this.close();
    const dialog = Object.assign(document.createElement("div"), { role: "dialog" });
    dialog.append(...children);
    this.box = Object.assign(document.createElement("div"), { id: "pygame-dialog" });
    this.box.append(dialog);
    // What is typed here is not for the game's own keyboard.
    this.box.onkeydown = (event) => event.stopPropagation();
    document.body.append(this.box);
  }
}

function button(textContent: string, onclick: () => void): HTMLElement {
  return Object.assign(document.createElement("button"), { textContent, onclick });
}

function paragraph(textContent: string): HTMLElement {
  return Object.assign(document.createElement("p"), { textContent });
}

/** It must not take the keys from the page around the game. */
function focusIfOnGame(element: HTMLElement): void {
  if (parent === window || document.hasFocus()) element.focus({ preventScroll: true });
}
