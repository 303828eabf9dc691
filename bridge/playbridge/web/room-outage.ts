/** One stretch without the room server: what the player may be told, and when to try again. */

const RETRY_MS = { first: 250, longest: 3000, afterLong: 15_000 };
const LONG_MS = 5 * 60_000;
/** A server that said it was restarting, and is not back by then, is simply away. */
const RESTART_MS = 30_000;
const RESTART_REASONS: unknown[] = ["draining", "stopping"];
const PROBE = { afterFailures: 3, skipEvery: 5, timeoutMs: 3000 };

export class Outage {
  private readonly began = performance.now();
  private failures = 0;
  private reason: unknown;
  private wasAnnounced = false;

  /** `reason` is the server's, or "unavailable" if it gave none. */
  noteFailure(reason: unknown): void {
    this.failures++;
    this.reason = reason;
    this.wasAnnounced ||= RESTART_REASONS.includes(reason);
  }

  get isRestart(): boolean {
    return this.wasAnnounced && performance.now() - this.began < RESTART_MS;
  }

  /** Only what this end can know. Whether the match goes on meanwhile, it cannot. */
  get cause(): "offline" | "restarting" | "no-answer" | null {
    if (this.reason === "unavailable" && !navigator.onLine) return "offline";
    if (this.isRestart || RESTART_REASONS.includes(this.reason)) return "restarting";
    return this.reason === "unavailable" ? "no-answer" : null;
  }

  /** Spread out, so that the players of a restarted process do not all knock at once. */
  get waitMs(): number {
    if (this.failures === 1 && this.wasAnnounced) return Math.random() * 100;
    const isLong = performance.now() - this.began > LONG_MS;
    const longest = isLong ? RETRY_MS.afterLong : RETRY_MS.longest;
    return Math.min(longest, RETRY_MS.first * 2 ** (this.failures - 1)) * (0.5 + Math.random() / 2);
  }

  /**
   * Browsers hold a new WebSocket back for longer after each that failed, Firefox for up to a
   * minute. So ask by HTTP first, though not always: the page's policy may forbid that.
   */
  async isWorthTrying(server: URL): Promise<boolean> {
    if (this.failures < PROBE.afterFailures || this.failures % PROBE.skipEvery === 0) return true;
    try {
      const { status } = await fetch(server.href.replace("ws", "http"), {
        mode: "no-cors",
        cache: "no-store",
        credentials: "omit",
        signal: AbortSignal.timeout(PROBE.timeoutMs),
      });
      return status < 502;
    } catch {
      return false;
    }
  }
}
