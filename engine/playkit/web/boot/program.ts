/** From the parts that `make_games/page/parts.py` packed to all that an interpreter starts from. */

import type { HostLink } from "../host-link";
import { type Files, unpackArchive } from "../python/archive";
import type { CreateRuntime, InterpreterOptions } from "../python/interpreter";
import { restoreRefusedStyles, runScript, satisfyTrustedTypes } from "./host-policy";
import { awaitedLater, type Parts, unpackParts } from "./payload";
import { element, StartError, showProgress } from "./status";

/** Its `files` are the few without which Python does not start. */
export type PythonRuntime = Pick<InterpreterOptions, "createRuntime" | "wasm" | "memory" | "files">;

export interface Program<Settings> {
  settings: Settings;
  runtime: Promise<PythonRuntime>;
  library: Promise<Files>;
  game: Promise<Files>;
  /** The game's own, if it has one. */
  script?: Promise<Uint8Array>;
}

/** `canPaint` is for a first screen that waits to hear whether there is a save. */
export function unpackProgram<Settings>(canPaint?: Promise<void>): Program<Settings> {
  restoreRefusedStyles();
  satisfyTrustedTypes();
  const settings = JSON.parse(element("settings").textContent ?? "");
  const onProgress = (fraction: number) => showProgress(0.7 * fraction);
  const parts = unpackParts(settings.parts, firstPaint(canPaint), onProgress);
  return {
    settings,
    runtime: runtimeIn(parts),
    library: awaitedLater(parts.library.then(unpackArchive)),
    game: awaitedLater(parts.game.then(unpackArchive)),
    script: parts.script,
  };
}

/** What Python prints goes to the console and to the host. */
export function printers(
  host: Pick<HostLink, "printed">,
): Pick<InterpreterOptions, "stdout" | "stderr"> {
  const printer = (stream: "stdout" | "stderr", level: "log" | "warn") => (line: string) => {
    console[level](line);
    host.printed(stream, line);
  };
  return { stdout: printer("stdout", "log"), stderr: printer("stderr", "warn") };
}

/** Lets the title show before the heavy work. A frame that is out of sight never paints. */
function firstPaint(canPaint?: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    Promise.resolve(canPaint).then(() => requestAnimationFrame(() => setTimeout(resolve)));
    setTimeout(resolve, canPaint ? 150 : 50);
  });
}

async function runtimeIn({ wasm, glue, start, memory }: Parts): Promise<PythonRuntime> {
  const compiled = awaitedLater(wasm.then(compile));
  const createRuntime = runScript<CreateRuntime>(await glue, "playkitRuntime");
  return { createRuntime, files: unpackArchive(await start), wasm: await compiled, memory };
}

function compile(bytes: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  return WebAssembly.compile(bytes).catch((error) => {
    throw error instanceof WebAssembly.CompileError ? new StartError("old", error) : error;
  });
}
