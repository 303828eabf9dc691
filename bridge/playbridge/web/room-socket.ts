/** One WebSocket to the room server, with a heartbeat that notices when the line goes dead. */

import { isRecord, type Params } from "./protocol";

const PING_EVERY_MS = 2000;
/** A browser can take minutes to notice a lost network by itself. */
const SILENCE_MS = 7000;

export class RoomSocket {
  private readonly socket: WebSocket;
  private readonly heartbeat = setInterval(() => this.beat(), PING_EVERY_MS);
  private readonly pings: number[] = [];
  private heardAt = performance.now();

  /** Neither callback is called after `close`. */
  constructor(
    url: URL,
    hello: Params,
    private readonly onMessage: (message: Params) => void,
    private readonly onLost: () => void,
  ) {
    try {
      this.socket = new WebSocket(url);
    } catch (error) {
      clearInterval(this.heartbeat);
      throw error;
    }
    this.socket.onopen = () => this.send(hello);
    this.socket.onmessage = ({ data }) => this.receive(data);
    this.socket.onclose = () => this.lose();
  }

  send(message: Params): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private receive(data: unknown): void {
    this.heardAt = performance.now();
    const message = parse(data);
    if (!message) return;
    if (message.type === "pong") {
      message.seconds = (this.heardAt - (this.pings.shift() ?? this.heardAt)) / 1000;
    }
    this.onMessage(message);
  }

  private beat(): void {
    if (performance.now() - this.heardAt > SILENCE_MS) {
      this.lose();
    } else if (this.socket.readyState === WebSocket.OPEN) {
      this.pings.push(performance.now());
      this.send({ type: "ping" });
    }
  }

  private lose(): void {
    this.close();
    this.onLost();
  }
}

function parse(data: unknown): Params | null {
  try {
    const message = JSON.parse(String(data));
    return isRecord(message) && typeof message.type === "string" ? message : null;
  } catch {
    return null;
  }
}
