/** The typed calls into `playkit/runtime/browser.py`. */

import type { ImagePart } from "../media";
import type { Interpreter, PythonFunction } from "./interpreter";

export type GameEvent = [kind: string, ...values: unknown[]];

/** The player's choice, each from 0 to 1. */
export type Volumes = { music: number; effects: number };

export interface Launch {
  seed: number;
  language: string | null;
  width: number;
  height: number;
  touch: boolean;
  muted: boolean;
  capabilities: string[];
  reduced_motion: boolean;
  volumes?: Volumes;
}

export interface Recording {
  launch: Partial<Launch>;
  log: [step: number, event: GameEvent][];
  steps: number;
}

export interface Setup {
  size: [number, number] | null;
  pixelArt: boolean;
  draws: boolean;
  controls: string[];
  /** Each action's controls. */
  bindings: Record<string, string[]>;
}

/** What a view needs to know before it takes the gamepad. */
export interface Play {
  steps: number;
  /** What the game last told its host, if anything. */
  playing: boolean | null;
  /** The actions that the game has read since the last report. */
  read: string[];
}

export type Strings = string[];
export type SpriteDefinition = {
  id: number;
  box: [originX: number, originY: number, width: number, height: number];
  /** The commands' 32-bit floats, in base 64. */
  numbers: string;
  strings: Strings;
  /** The side of the squares that the painting is made of, or 0. */
  pixel?: number;
  image?: ImagePart;
};

export interface Picture {
  strings: Strings;
  sprites: SpriteDefinition[];
  dropped: number[];
}

export interface HostMessage {
  id?: number;
  method: string;
  params: Record<string, unknown>;
}

export interface Locale {
  language: string;
  direction: "ltr" | "rtl";
  click_to_play: string;
  tap_to_play: string;
}

export type InputKind = "actions" | "pointers" | "wheel";

export interface Frame {
  commands: Float32Array;
  picture?: Picture;
  script?: unknown;
  html?: string;
  /** Only while there is a view. */
  play?: Play;
  /** Only when the language has changed. */
  locale?: Locale;
  /** The kinds of input that the game has read so far. */
  uses: InputKind[];
  /** For the optional parts, by name. */
  reports: Record<string, never>;
  messages: HostMessage[];
  /** Only while the game waits for its save for the first time. */
  reading?: boolean;
  /** Nothing will change until an event comes. */
  idle: boolean;
}

export interface Problem {
  message: string;
  traceback: string;
  file: string | null;
  line: number | null;
}

export class PythonError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export class PythonGame {
  private readonly python: PythonFunction;
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder();

  constructor(readonly interpreter: Interpreter) {
    interpreter.pauseCollector();
    this.python = interpreter.importFunction("playkit.runtime.browser", "call");
  }

  start = (launch: Partial<Launch>) => this.call<Setup>("start", launch);
  tryFirstFrame = () => this.call<Frame & { staged: boolean }>("try_first_frame");
  frame = (events: GameEvent[], elapsed: number) => this.call<Frame>("frame", events, elapsed);
  step = (events: GameEvent[], count: number) => this.call<Frame>("step", events, count);
  replay = ({ log, steps }: Recording) => this.call<Frame>("replay", log, steps);
  deliver = (events: GameEvent[]) => this.call<Pick<Frame, "messages">>("deliver", events);
  snapshot = () => this.call<{ steps: number; state: unknown }>("snapshot");

  call<Reply>(...request: unknown[]): Reply {
    const bytes = this.python(this.encoder.encode(JSON.stringify(request)));
    const commandBytes = new DataView(bytes.buffer).getUint32(0, true);
    const reply = JSON.parse(this.decoder.decode(bytes.subarray(4 + commandBytes)));
    if (reply.error) throw new PythonError(reply.error);
    reply.commands = new Float32Array(bytes.buffer, 4, commandBytes / 4);
    return reply;
  }
}
