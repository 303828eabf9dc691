/** From the parts that `make_games/page/parts.py` packed to all that an interpreter starts from. */

import type { HostLink } from "../host-link";
import { type Files, unpackArchive } from "../python/archive";
import type { CreateRuntime, InterpreterOptions } from "../python/interpreter";
import { restoreRefusedStyles, runScript, satisfyTrustedTypes } from "./host-policy";
import { type PartSizes, Payload } from "./payload";
import { element, StartError, showProgress } from "./status";

export interface Program<Settings> {
  settings: Settings & { parts: Record<string, PartSizes> };
  createRuntime: CreateRuntime;
  wasm: WebAssembly.Module;
  /** The few without which Python does not start. */
  files: Files;
  /** This and the rest may still be arriving. */
  memory: Promise<Uint8Array>;
  library: Promise<Files>;
  game: Promise<Files>;
  /** The game's own, if it has one. */
  script: Promise<Uint8Array | undefined>;
}

/** `canPaint` is for a first screen that waits to hear whether there is a save. */
export async function unpackProgram<Settings>(
  canPaint?: Promise<void>,
): Promise<Program<Settings>> {
  restoreRefusedStyles();
  satisfyTrustedTypes();
  const settings = JSON.parse(element("settings").textContent ?? "");
  const payload = new Payload(settings.parts, (fraction) => showProgress(0.7 * fraction));
  await Promise.all([firstPaint(canPaint), payload.prepare().catch(explainNoWebAssembly)]);
  const wasm = awaitedLater(compile(await payload.read("wasm")));
  const createRuntime = runScript<CreateRuntime>(await payload.read("glue"), "playkitRuntime");
  const filesIn = async (part: string) => unpackArchive(await payload.read(part));
  const files = await filesIn("start");
  const memory = payload.read("memory");
  const library = memory.then(() => filesIn("library"));
  const game = library.then(() => filesIn("game"));
  const script = awaitedLater(game.then(() => settings.parts.script && payload.read("script")));
  return { settings, createRuntime, wasm: await wasm, files, memory, library, game, script };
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

/** The decoder is the first WebAssembly to run, and needs nothing that any browser lacks. */
function explainNoWebAssembly(error: unknown): never {
  if (typeof WebAssembly !== "object") throw new StartError("old", "WebAssembly is missing.");
  throw new StartError("wasm", error);
}

function compile(bytes: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  return WebAssembly.compile(bytes).catch((error) => {
    throw error instanceof WebAssembly.CompileError ? new StartError("old", error) : error;
  });
}

/** Until then a failure must not count as unhandled. */
function awaitedLater<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => {});
  return promise;
}
