/** The host's end of online play. It holds the socket and the token, and gets the seat back. */

import type { Methods } from "./channel";
import { BridgeError, expect, type Params } from "./protocol";
import { dropInvitation, linkTo, readInvitation, shareLink } from "./room-link";
import { RoomMemory, type Ticket } from "./room-memory";
import { Outage } from "./room-outage";
import { RoomSocket } from "./room-socket";

const ROOMS_VERSION = 1;
const MAX_MESSAGE_BYTES = 1024;
const COMMANDS = ["seats", "remove", "start", "rematch", "act"];

export class Rooms {
  private readonly server: URL;
  private readonly memory: RoomMemory;
  /** Which game this is and which rules it was built from. Empty until the game says hello. */
  private identity: Params = {};
  private socket: RoomSocket | null = null;
  private ticket?: Ticket;
  /** The create or join that has not been answered yet. */
  private entering?: Params;
  private retry?: ReturnType<typeof setTimeout>;
  private outage?: Outage;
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
    addEventListener("hashchange", () => this.hearInvitation(), { signal });
    addEventListener("pagehide", () => this.noteTabClosing(), { signal });
    signal.addEventListener("abort", () => this.reset());
  }

  readonly methods: Methods = {
    "room.hello": ({ game, rules }) => {
      expect(typeof game === "string" && typeof rules === "string", "This game has no match.");
      this.reset();
      this.identity = { version: ROOMS_VERSION, game, rules };
      const invitation = readInvitation();
      const { ticket } = this.memory.read("sessionStorage");
      this.ticket = invitation && invitation !== ticket?.code ? undefined : ticket;
      this.offer(invitation, Boolean(this.ticket));
      this.reconsider();
    },
    "room.send": (message) => {
      expect("game" in this.identity, "Send room.hello first.");
      if (new Blob([JSON.stringify(message)]).size > MAX_MESSAGE_BYTES) {
        throw new BridgeError("too-large", "A room message may take at most 1 KiB.");
      }
      if (message.type === "create" || message.type === "join") return this.enter(message);
      if (message.type === "leave") {
        dropInvitation();
        return this.leave();
      }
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
    this.ticket = this.entering = this.outage = undefined;
  }

  private offer(invitation: string | null, resuming: boolean): void {
    const name = this.memory.read("localStorage").name ?? "";
    this.tellGame({ type: "offer", name, invitation, resuming });
  }

  /** A share link that is opened in this very tab loads nothing. */
  private hearInvitation(): void {
    const invitation = readInvitation();
    if (!invitation || !("game" in this.identity)) return;
    // Until the player accepts, a reload must lead back to the room that they are in.
    if (this.ticket) dropInvitation();
    if (invitation !== this.ticket?.code) this.offer(invitation, false);
  }

  private enter({ type, name, code }: Params): void {
    expect(typeof name === "string", "A name is text.");
    expect(type === "create" || typeof code === "string", "A code is text.");
    this.leave();
    const token = this.memory.tokenLeftBy(name);
    this.memory.write("localStorage", { name });
    this.memory.write("sessionStorage", { holder: name });
    this.entering = type === "join" ? { type, name, code, token } : { type, name };
    this.connect(this.entering);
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
    if (this.ticket && (document.hidden || this.paused)) {
      this.hangUp();
      this.outage = undefined;
      this.tellGame({ type: "reconnecting" });
      this.tellGame({ type: "outage", cause: null });
    } else if (!this.socket) {
      const hello = this.ticket ? { type: "resume", ...this.ticket } : this.entering;
      if (hello) this.connect(hello);
    }
  }

  private connect(hello: Params): void {
    this.hangUp();
    try {
      this.socket = new RoomSocket(
        this.server,
        { ...hello, ...this.identity },
        (message) => this.hear(message),
        (reason) => this.recover(reason),
      );
    } catch (error) {
      // Such as a ws: address on an https: page. Trying again cannot help.
      console.error(`The room server ${this.server} cannot be used: ${error}`);
      this.end("unavailable");
    }
  }

  private hear(message: Params): void {
    const { type, reason, retry } = message;
    if (type === "welcome") {
      this.settle({ code: String(message.code), token: String(message.token) });
    } else if (type !== "closed") {
      this.tellGame(message);
    } else if (retry || reason === "draining" || (reason === "under-way" && this.recallSeat())) {
      this.recover(reason);
    } else {
      this.end(reason);
    }
  }

  private settle(ticket: Ticket): void {
    this.ticket = ticket;
    this.entering = this.outage = undefined;
    this.memory.write("sessionStorage", { ticket });
    this.memory.write("localStorage", {
      ticket,
      holder: this.memory.read("sessionStorage").holder,
    });
    dropInvitation();
    this.tellGame({ type: "welcome", code: ticket.code, link: linkTo(ticket.code) });
    this.reconsider();
  }

  /** Someone who enters the code of a match that their browser sits in takes that seat over. */
  private recallSeat(): boolean {
    const { ticket } = this.memory.read("localStorage");
    const code = String(this.entering?.code).toUpperCase().replace(/\W/g, "");
    if (ticket?.code === code) this.ticket = ticket;
    return Boolean(this.ticket);
  }

  /** A seat is tried for until the player leaves. A newcomer only waits out a restart. */
  private recover(reason: unknown): void {
    this.hangUp();
    this.outage ??= new Outage();
    const { outage } = this;
    outage.noteFailure(reason);
    if (!this.ticket && !outage.isRestart) {
      this.end(reason);
      return;
    }
    if (this.ticket) this.tellGame({ type: "reconnecting" });
    this.tellGame({ type: "outage", cause: outage.cause });
    const retry = setTimeout(async () => {
      const isWorthTrying = await outage.isWorthTrying(this.server);
      if (this.retry !== retry) return;
      if (isWorthTrying) this.reconsider();
      else this.recover("unavailable");
    }, outage.waitMs);
    this.retry = retry;
  }

  private end(reason: unknown): void {
    const notTheirs = reason === "room-lost" && this.entering;
    this.forget();
    this.tellGame({ type: "closed", reason: notTheirs ? "under-way" : reason });
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.socket?.close();
    this.socket = null;
  }

  private noteTabClosing(): void {
    if (this.ticket) this.memory.write("localStorage", { ticket: this.ticket, holder: null });
  }

  private async share(): Promise<void> {
    if (this.ticket && (await shareLink(linkTo(this.ticket.code))))
      this.tellGame({ type: "copied" });
  }
}
