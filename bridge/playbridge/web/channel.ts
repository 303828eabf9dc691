/** Requests, answers and notices over a MessagePort. Both ends of the bridge use it. */

import { BridgeError, isRecord, type Params, REQUEST_TIMEOUT_MS } from "./protocol";

export type Methods = Record<string, (params: Params) => unknown>;

interface Waiting {
  resolve(result: unknown): void;
  reject(error: BridgeError): void;
}

export class Channel {
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;
  private open = true;

  /** `admit` is asked about each incoming request and notice, and may refuse a flood. */
  constructor(
    private readonly port: MessagePort,
    private readonly methods: Methods,
    private readonly admit: () => boolean = () => true,
  ) {
    port.onmessage = ({ data }) => this.receive(data);
  }

  /** Always settles: with the answer, with its error, or with a time-out. */
  request(method: string, params: Params = {}, timeout = REQUEST_TIMEOUT_MS): Promise<unknown> {
    if (!this.open) return Promise.reject(new BridgeError("unavailable"));
    const id = ++this.lastId;
    let timer: ReturnType<typeof setTimeout>;
    return new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new BridgeError("timeout")), timeout);
      this.waiting.set(id, { resolve, reject });
      this.port.postMessage({ id, method, params });
    }).finally(() => {
      clearTimeout(timer);
      this.waiting.delete(id);
    });
  }

  notify(method: string, params: Params = {}): void {
    this.port.postMessage({ method, params });
  }

  close(): void {
    this.open = false;
    this.port.close();
    for (const { reject } of this.waiting.values()) reject(new BridgeError("unavailable"));
  }

  private receive(message: unknown): void {
    if (!isRecord(message)) return;
    if (message.id !== undefined && !Number.isSafeInteger(message.id)) return;
    const id = message.id as number | undefined;
    if ("method" in message) {
      this.serve(id, message.method, message.params ?? {});
    } else if (id !== undefined && message.error) {
      const { code, message: text } = isRecord(message.error) ? message.error : ({} as Params);
      const error = new BridgeError(textOr(code, "failed"), textOr(text, "The request failed."));
      this.waiting.get(id)?.reject(error);
    } else if (id !== undefined) {
      this.waiting.get(id)?.resolve(message.result ?? null);
    }
  }

  private async serve(id: number | undefined, method: unknown, params: unknown): Promise<void> {
    try {
      if (!this.admit()) throw new BridgeError("too-many", "Too many messages; slow down.");
      if (typeof method !== "string" || !Object.hasOwn(this.methods, method)) {
        throw new BridgeError("unknown-method", "There is no such method.");
      }
      if (!isRecord(params)) throw new BridgeError("invalid", "params must be an object.");
      const result = (await this.methods[method](params)) ?? null;
      if (id !== undefined) this.port.postMessage({ id, result });
    } catch (error) {
      const code = error instanceof BridgeError ? error.code : "failed";
      const message = error instanceof Error ? error.message : "The request failed.";
      if (id !== undefined) this.port.postMessage({ id, error: { code, message } });
    }
  }
}

function textOr(value: unknown, otherwise: string): string {
  return typeof value === "string" ? value : otherwise;
}

/** A token bucket: `burst` at once, refilled at `perSecond`. */
export function rateLimit({ burst, perSecond }: { burst: number; perSecond: number }) {
  let tokens = burst;
  let last = performance.now();
  return (): boolean => {
    const now = performance.now();
    tokens = Math.min(burst, tokens + ((now - last) / 1000) * perSecond);
    last = now;
    if (tokens < 1) return false;
    tokens--;
    return true;
  };
}
