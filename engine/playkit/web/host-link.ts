/** What the engine needs from a bridge to its host page. The engine knows no protocol. */

import type {
  Frame,
  GameEvent,
  HostMessage,
  Launch,
  Problem,
  Recording,
} from "./python/python-game";

export interface FrameTimes {
  /** Milliseconds from each frame to the next. */
  intervals: number[];
  /** Milliseconds of each frame spent in Python. */
  python: number[];
  /** Milliseconds of each frame spent in Python and in issuing its drawing. */
  work: number[];
  pythonMemoryBytes: number;
}

export type Peek = Partial<Pick<Frame, "commands" | "picture">> & { events: GameEvent[] };

/** How tests and QA drive the shipped file. */
export interface Remote {
  /** Starts the game afresh, plays a recording, draws its last frame and stops the clock. */
  replay(recording: Recording): void | Promise<void>;
  /** Stops the clock and runs steps. Returns the real events that were handled before them. */
  step(count: number): GameEvent[] | Promise<GameEvent[]>;
  /** The events that wait for the next step, which may not return, and the last drawing. */
  peek?(): Peek;
  /** Lets the real clock run again. */
  run(): void;
  snapshot(): { steps: number; state: unknown };
  /** The times of the frames since the last call, up to a limit. */
  takeFrameTimes(): FrameTimes;
}

export interface HostLink {
  /** What the host has said so far, for a game that is about to start. */
  readonly offer: Pick<Launch, "capabilities" | "language" | "muted" | "volumes">;
  /** Gives a host's first words a moment to get through, after work that kept them waiting. */
  catchUp(): Promise<void>;
  /** From now on, what the host says goes to `emit`. */
  listen(emit: (event: GameEvent) => void): void;
  /** Whether the game will find anything when it asks for its save. Never rejects. */
  hasSave(): Promise<boolean>;
  send(message: HostMessage): void;
  ready(remote: Remote): void;
  failed(problem: Problem): void;
  printed(stream: "stdout" | "stderr", line: string): void;
}
