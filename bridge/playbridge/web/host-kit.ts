/** The host kit: `<make-game src="…">`, and `MakeGames.connect` for an iframe of your own. */

import { Connection, type ConnectOptions } from "./connection";
import type { Store } from "./storage";

const MakeGames = {
  /** Set this to keep every game's save somewhere other than localStorage. */
  store: undefined as Store | undefined,
  connect(frame: HTMLIFrameElement, options: ConnectOptions): Connection {
    if (!frame.hasAttribute("sandbox") || frame.sandbox.contains("allow-same-origin")) {
      console.warn('Without sandbox="allow-scripts" alone, a game may read all of this site.');
    }
    return new Connection(frame, { store: sharedStore, ...options });
  },
};

/** Looks the store up at each use, so that it can be set after the elements are made. */
const sharedStore: Store = {
  getItem: (key) => (MakeGames.store ?? localStorage).getItem(key),
  setItem: (key, value) => (MakeGames.store ?? localStorage).setItem(key, value),
};

const UNTITLED = "Game";
const STYLE = `
  :host { display: block; aspect-ratio: 16 / 9; background: #000 }
  :host([hidden]) { display: none }
  iframe, ::slotted(iframe) { display: block; width: 100%; height: 100%; border: 0 }`;

/** Makes its own frame from `src`. Without one, it connects the iframe that is its child. */
class GameElement extends HTMLElement {
  static readonly observedAttributes = ["src", "name", "rooms", "lang", "muted", "title"];
  connection: Connection | null = null;
  private frame: HTMLIFrameElement | null = null;
  private paused = false;
  /** An element that is upgraded in place hears of all its attributes before it is connected. */
  private started = false;
  private readonly root = this.attachShadow({ mode: "open" });
  private readonly opening = document.createElement("slot");

  constructor() {
    super();
    addStyle(this.root, STYLE);
    // The parser connects an element before it has read its children.
    this.opening.addEventListener("slotchange", () => {
      const adopts = this.isConnected && !this.getAttribute("src");
      if (adopts && this.childFrame() !== this.frame) this.connectedCallback();
    });
  }

  connectedCallback(): void {
    this.disconnectedCallback();
    this.started = true;
    const source = this.getAttribute("src");
    const frame = source ? sandboxedFrame(source, this.title) : this.childFrame();
    this.root.append(source && frame ? frame : this.opening);
    if (!frame) return;
    this.frame = frame;
    this.connection = MakeGames.connect(frame, {
      name: this.getAttribute("name") || defaultName(frame.src),
      rooms: this.getAttribute("rooms") || undefined,
      language: this.lang || undefined,
      muted: this.hasAttribute("muted") || undefined,
      onBack: this.hasAttribute("back") ? () => this.goBack() : undefined,
      onNotice: (method, detail) => this.fire(method, detail),
    });
    if (this.paused) this.connection.pause();
  }

  disconnectedCallback(): void {
    this.connection?.close();
    this.connection = this.frame = null;
    this.root.querySelector("iframe")?.remove();
    if (this.getAttribute("src")) this.opening.remove();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (before === value || !this.isConnected || !this.started) return;
    if (name === "src" || name === "name" || name === "rooms") this.connectedCallback();
    else if (name === "muted") this.connection?.mute(value !== null);
    else if (name === "lang" && value) this.connection?.setLanguage(value);
    else if (name === "title" && this.frame) this.frame.title = value || UNTITLED;
  }

  pause(): void {
    this.paused = true;
    this.connection?.pause();
  }

  resume(): void {
    this.paused = false;
    this.connection?.resume();
  }

  override focus(options?: FocusOptions): void {
    this.frame?.focus(options);
  }

  private childFrame(): HTMLIFrameElement | null {
    return this.querySelector(":scope > iframe");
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

function sandboxedFrame(source: string, title: string): HTMLIFrameElement {
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.allow = "autoplay; fullscreen; gamepad";
  frame.title = title || UNTITLED;
  frame.src = source;
  return frame;
}

/** A constructed sheet passes a policy that forbids inline styles. Older browsers have none. */
function addStyle(root: ShadowRoot, rules: string): void {
  if (root.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    root.adoptedStyleSheets = [sheet];
  } else {
    root.append(Object.assign(document.createElement("style"), { textContent: rules }));
  }
}

/**
 * The game's address, so that two files of one name never share a save. After an HTML file's name
 * a query only defeats caches; anywhere else it may be all that tells two games apart.
 */
function defaultName(source: string): string {
  // A blob: or data: address will not be the same next time, so the owner must give a name.
  if (!/^(https?|file):/.test(source)) return "";
  const { origin, pathname, search } = new URL(source);
  const path = /\.html?$/i.test(pathname) ? pathname : pathname + search;
  return origin === location.origin ? path : origin + path;
}

// A page may include the script twice; the first one stays in charge.
if (!customElements.get("make-game")) {
  Object.assign(window, { MakeGames });
  customElements.define("make-game", GameElement);
}
