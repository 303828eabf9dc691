/** The contract between the engine and a game's own ES module: `import type … from "playkit"`. */

export interface ScriptContext {
  /** Fills the frame, behind the HTML view. Pointer input on it also reaches Python. */
  readonly stage: HTMLElement;
  /** Calls `Game.on_script(name, value)`. The value must be JSON; it is part of the input log. */
  send(name: string, value?: unknown): void;
  /** The bytes of an embedded file, by its path in the game's folder. */
  file(path: string): Uint8Array | undefined;
}

export interface ScriptFrame {
  /** True while QA steps the clock: draw from the state alone, at a fixed quality. */
  readonly stepped: boolean;
}

export interface GameScript<State> {
  /** Receives what `Game.script_state()` returned, once for every frame drawn. */
  draw(state: State, frame: ScriptFrame): void;
}

/** A script's default export. The game is ready once it has returned. */
export type StartScript<State> = (
  context: ScriptContext,
) => GameScript<State> | Promise<GameScript<State>>;
