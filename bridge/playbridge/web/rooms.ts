/** The host's end of online play. It holds the socket and the token, and gets the seat back. */

import type { Methods } from "./channel";
import { BridgeError, expect, type Params } from "./protocol";
import { RoomMemory, type Ticket } from "./room-memory";
import { RoomSocket } from "./room-socket";

const ROOMS_VERSION = 1;
const MAX_MESSAGE_BYTES = 1024;
const COMMANDS = ["seats", "remove", "start", "rematch", "act"];
const RETRY_MS = { first: 250, longest: 4000 };
/** By then the server has given up on a room that nobody is in. */
const GIVE_UP_MS = 5 * 60_000;
const INVITATION = /^#room=(\w{1,16})$/;

export class Rooms {
  private readonly server: URL;
  private readonly memory: RoomMemory;
  /** Which game this is and which rules it was built from. Empty until the game says hello. */
  private identity: Params = {};
  private socket: RoomSocket | null = null;
  private ticket?: Ticket;
  private joining?: string;
  private retry?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private failingSince = 0;
  private paused = false;

  constructor(
    address: string,
    name: string,
    private readonly tellGame: (message: Params) => void,
    signal: AbortSignal,
  ) {
    this.server = new URL(address, document.baseURI);
    this.server.protocol = this.server.protocol.replace("http", "ws");
    this.memory = new RoomMemory(this.server, name);
    document.addEventListener("visibilitychange", () => this.reconsider(), { signal });
    addEventListener("online", () => this.reconsider(), { signal });
    signal.addEventListener("abort", () => this.reset());
  }

  readonly methods: Methods = {
    "room.hello": ({ game, rules }) => {
      expect(typeof game === "string" && typeof rules === "string", "This game has no match.");
      this.reset();
      this.identity = { version: ROOMS_VERSION, game, rules };
      const invitation = INVITATION.exec(location.hash)?.[1] ?? null;
      const { ticket } = this.memory.read("sessionStorage");
      this.ticket = invitation && invitation !== ticket?.code ? undefined : ticket;
      const name = this.memory.read("localStorage").name ?? "";
      this.tellGame({ type: "offer", name, invitation, resuming: Boolean(this.ticket) });
      this.reconsider();
    },
    "room.send": (message) => {
      expect("game" in this.identity, "Send room.hello first.");
      if (new Blob([JSON.stringify(message)]).size > MAX_MESSAGE_BYTES) {
        throw new BridgeError("too-large", "A room message may take at most 1 KiB.");
      }
      if (message.type === "create" || message.type === "join") return this.enter(message);
      if (message.type === "leave") return this.leave();
      expect(COMMANDS.includes(message.type as string), "There is no such room message.");
      this.socket?.send(message);
    },
    "room.share": () => this.share(),
  };

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.reconsider();
  }

  /** The game in the frame is gone. The stored ticket stays, for the next one. */
  reset(): void {
    this.hangUp();
    this.ticket = undefined;
    this.failures = 0;
  }

  private enter({ type, name, code }: Params): void {
    expect(typeof name === "string", "A name is text.");
    expect(type === "create" || typeof code === "string", "A code is text.");
    this.leave();
    this.memory.write("localStorage", { name });
    this.joining = type === "join" ? String(code).toUpperCase().replace(/\W/g, "") : undefined;
    this.connect(type === "join" ? { type, name, code } : { type, name });
  }

  private leave(): void {
    this.socket?.send({ type: "leave" });
    this.forget();
  }

  private forget(): void {
    this.reset();
    this.memory.write("sessionStorage", { ticket: undefined });
  }

  /** A hidden or paused game cannot play, so its seat goes to a bot until it is back. */
  private reconsider(): void {
    if (!this.ticket) return;
    if (document.hidden || this.paused) {
      this.hangUp();
      this.failures = 0;
      this.tellGame({ type: "reconnecting" });
    } else if (!this.socket) {
      this.connect({ type: "resume", ...this.ticket });
    }
  }

  private connect(hello: Params): void {
    this.hangUp();
    try {
      this.socket = new RoomSocket(
        this.server,
        { ...hello, ...this.identity },
        (message) => this.hear(message),
        () => this.recover("unavailable"),
      );
    } catch (error) {
      // Such as a ws: address on an https: page. Trying again cannot help.
      console.error(`The room server ${this.server} cannot be used: ${error}`);
      this.end("unavailable");
    }
  }

  private hear(message: Params): void {
    if (message.type === "welcome") {
      this.settle({ code: String(message.code), token: String(message.token) });
    } else if (message.type !== "closed") {
      this.tellGame(message);
    } else if (message.retry || (message.reason === "under-way" && this.recallSeat())) {
      this.recover(message.reason);
    } else {
      this.end(message.reason);
    }
  }

  private settle(ticket: Ticket): void {
    this.ticket = ticket;
    this.joining = undefined;
    this.failures = 0;
    this.memory.write("sessionStorage", { ticket });
    this.memory.write("localStorage", { ticket });
    // The invitation is used up: a reload after leaving must not offer it again.
    if (INVITATION.test(location.hash)) {
      history.replaceState(history.state, "", location.pathname + location.search);
    }
    this.tellGame({ type: "welcome", code: ticket.code, link: linkTo(ticket.code) });
    this.reconsider();
  }

  /** Someone who closed the tab in mid-match and enters the code again gets their seat back. */
  private recallSeat(): boolean {
    const { ticket } = this.memory.read("localStorage");
    if (ticket && ticket.code === this.joining) this.ticket = ticket;
    return Boolean(this.ticket);
  }

  private recover(reason: unknown): void {
    this.hangUp();
    if (this.failures++ === 0) this.failingSince = performance.now();
    if (!this.ticket || performance.now() - this.failingSince > GIVE_UP_MS) {
      this.end(reason);
      return;
    }
    this.tellGame({ type: "reconnecting" });
    const wait = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** (this.failures - 1));
    // Spread out, so that the players of a restarted process do not all knock at once.
    this.retry = setTimeout(() => this.reconsider(), wait * (0.5 + Math.random() / 2));
  }

  private end(reason: unknown): void {
    this.forget();
    const notTheirs = reason === "room-lost" && this.joining;
    this.joining = undefined;
    this.tellGame({ type: "closed", reason: notTheirs ? "under-way" : reason });
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.socket?.close();
    this.socket = null;
  }

  private async share(): Promise<void> {
    if (!this.ticket) return;
    const url = linkTo(this.ticket.code);
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      return navigator.share({ url }).catch(() => {});
    }
    // Browsers offer no clipboard over plain http. The game shows the link as text too.
    await navigator.clipboard.writeText(url);
    this.tellGame({ type: "copied" });
  }
}

function linkTo(code: string): string {
  return new URL(`#room=${code}`, location.href).href;
}
