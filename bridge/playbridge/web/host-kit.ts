/** The host kit: `<make-game src="…">`, and `MakeGames.connect` for an iframe of your own. */

import { Connection, type ConnectOptions } from "./connection";
import type { Store } from "./storage";

const MakeGames = {
  /** Set this to keep every game's save somewhere other than localStorage. */
  store: undefined as Store | undefined,
  connect(frame: HTMLIFrameElement, options: ConnectOptions): Connection {
    return new Connection(frame, { store: sharedStore, ...options });
  },
};

/** Looks the store up at each use, so that it can be set after the elements are made. */
const sharedStore: Store = {
  getItem: (key) => (MakeGames.store ?? localStorage).getItem(key),
  setItem: (key, value) => (MakeGames.store ?? localStorage).setItem(key, value),
};

const STYLE = `
  :host { display: block; aspect-ratio: 16 / 9; background: #000 }
  :host([hidden]) { display: none }
  iframe { display: block; width: 100%; height: 100%; border: 0 }`;

class GameElement extends HTMLElement {
  static readonly observedAttributes = ["src", "name", "rooms", "lang", "muted", "title"];
  connection: Connection | null = null;
  private frame: HTMLIFrameElement | null = null;
  /** An element that is upgraded in place hears of all its attributes before it is connected. */
  private started = false;
  private readonly root = this.attachShadow({ mode: "open", delegatesFocus: true });

  connectedCallback(): void {
    this.disconnectedCallback();
    this.started = true;
    const source = this.getAttribute("src");
    if (!source) return;
    const frame = document.createElement("iframe");
    frame.setAttribute("sandbox", "allow-scripts");
    frame.allow = "autoplay; fullscreen; gamepad";
    frame.title = this.title || "Game";
    frame.src = source;
    const style = document.createElement("style");
    style.textContent = STYLE;
    this.root.replaceChildren(style, frame);
    this.frame = frame;
    this.connection = MakeGames.connect(frame, {
      name: this.getAttribute("name") || defaultName(frame.src),
      rooms: this.getAttribute("rooms") || undefined,
      language: this.lang || undefined,
      muted: this.hasAttribute("muted") || undefined,
      onBack: this.hasAttribute("back") ? () => this.goBack() : undefined,
      onNotice: (method, detail) => this.fire(method, detail),
    });
  }

  disconnectedCallback(): void {
    this.connection?.close();
    this.frame?.remove();
    this.connection = this.frame = null;
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (before === value || !this.isConnected || !this.started) return;
    if (name === "src" || name === "name" || name === "rooms") this.connectedCallback();
    else if (name === "muted") this.connection?.mute(value !== null);
    else if (name === "lang" && value) this.connection?.setLanguage(value);
    else if (name === "title" && this.frame) this.frame.title = value ?? "Game";
  }

  pause(): void {
    this.connection?.pause();
  }

  resume(): void {
    this.connection?.resume();
  }

  private goBack(): void {
    const address = this.getAttribute("back");
    if (this.fire("back", {}) && address) location.assign(address);
  }

  private fire(name: string, detail: object): boolean {
    const event = new CustomEvent(`game-${name}`, { detail, bubbles: true, cancelable: true });
    return this.dispatchEvent(event);
  }
}

/** The file's whole address, less its query: two files of one name must not share a save. */
function defaultName(source: string): string {
  const { origin, pathname } = new URL(source);
  return origin === location.origin ? pathname : origin + pathname;
}

// A page may include the script twice; the first one stays in charge.
if (!customElements.get("make-game")) {
  Object.assign(window, { MakeGames });
  customElements.define("make-game", GameElement);
}
