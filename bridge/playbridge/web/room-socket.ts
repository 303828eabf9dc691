/** One WebSocket to the room server, with a heartbeat that notices when the line goes dead. */

import { isRecord, type Params } from "./protocol";

const BEAT_MS = 500;
/**
 * A browser can take minutes to notice a dead line by itself. Silence is counted in beats, so that
 * a page which was too busy to listen does not blame the server.
 */
const BEATS = { betweenPings: 4, quietBeforePing: 2, silence: 7, firstAnswer: 12 };
const SERVICE_RESTART = 1012;

export class RoomSocket {
  private readonly socket: WebSocket;
  private readonly heartbeat = setInterval(() => this.beat(), BEAT_MS);
  private readonly pings: number[] = [];
  private beats = 0;
  private quietBeats = 0;
  private patience = BEATS.firstAnswer;

  /** Neither callback is called after `close`. */
  constructor(
    url: URL,
    hello: Params,
    private readonly onMessage: (message: Params) => void,
    private readonly onLost: (reason: "unavailable" | "draining") => void,
  ) {
    try {
      this.socket = new WebSocket(url);
    } catch (error) {
      clearInterval(this.heartbeat);
      throw error;
    }
    this.socket.onopen = () => this.send(hello);
    this.socket.onmessage = ({ data }) => this.receive(data);
    this.socket.onclose = ({ code }) =>
      this.lose(code === SERVICE_RESTART ? "draining" : "unavailable");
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
    this.quietBeats = 0;
    this.patience = BEATS.silence;
    const message = parse(data);
    if (!message) return;
    if (message.type === "pong") {
      const now = performance.now();
      message.seconds = (now - (this.pings.shift() ?? now)) / 1000;
    }
    this.onMessage(message);
  }

  private beat(): void {
    this.beats++;
    this.quietBeats++;
    const isDue = this.beats >= BEATS.betweenPings || this.quietBeats === BEATS.quietBeforePing;
    if (this.quietBeats >= this.patience) {
      this.lose("unavailable");
    } else if (isDue && this.socket.readyState === WebSocket.OPEN) {
      this.beats = 0;
      this.pings.push(performance.now());
      this.send({ type: "ping" });
    }
  }

  private lose(reason: "unavailable" | "draining"): void {
    this.close();
    this.onLost(reason);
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
