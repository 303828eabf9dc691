/** What the host page remembers of online play: the way back to a seat, and the player's name. */

export interface Ticket {
  code: string;
  token: string;
}

interface Remembered {
  ticket?: Ticket;
  name?: string;
  /** The name that the ticket was got under, or null once its tab has been closed. */
  holder?: string | null;
}

const FORMAT = 1;

/** "sessionStorage" is this tab's and survives a reload. "localStorage" outlives the tab. */
type Place = "sessionStorage" | "localStorage";

export class RoomMemory {
  private readonly key: string;

  /** The server is part of the key, so that no token is ever shown to another. */
  constructor(server: URL, game: string) {
    this.key = `make-games:room:${server.href} ${game}`;
  }

  read(place: Place): Remembered {
    try {
      const { format, ticket, name, holder } = JSON.parse(window[place].getItem(this.key) ?? "{}");
      if (format !== FORMAT) return {};
      const isTicket = typeof ticket?.code === "string" && typeof ticket.token === "string";
      return {
        ticket: isTicket ? ticket : undefined,
        name: typeof name === "string" ? name : "",
        holder: typeof holder === "string" || holder === null ? holder : undefined,
      };
    } catch {
      return {};
    }
  }

  /** An earlier token of this player's. A second player in a second tab must not be given it. */
  tokenLeftBy(player: string): string | undefined {
    const { ticket, name, holder = name } = this.read("localStorage");
    return holder === null || holder === player ? ticket?.token : undefined;
  }

  write(place: Place, change: Remembered): void {
    try {
      const record = { format: FORMAT, ...this.read(place), ...change };
      window[place].setItem(this.key, JSON.stringify(record));
    } catch {
      // Without storage, all but getting the seat back after a reload still works.
    }
  }
}
