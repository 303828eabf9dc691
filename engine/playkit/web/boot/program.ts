/** From a page with packed parts to all that an interpreter starts from. */

import type { HostLink } from "../host-link";
import { type Files, unpackArchive } from "../python/archive";
import type { CreateRuntime, InterpreterOptions } from "../python/interpreter";
import { restoreRefusedStyles, runScript, satisfyTrustedTypes } from "./host-policy";
import { type PartSizes, Payload } from "./payload";
import { element, StartError, showProgress } from "./status";

export interface Program<Settings> {
  settings: Settings & { parts: Record<string, PartSizes> };
  /** With whatever parts come after the game's. */
  payload: Payload;
  createRuntime: CreateRuntime;
  wasm: WebAssembly.Module;
  files: Files;
}

export async function unpackProgram<Settings>(): Promise<Program<Settings>> {
  restoreRefusedStyles();
  satisfyTrustedTypes();
  const settings = JSON.parse(element("settings").textContent ?? "");
  const payload = new Payload(settings.parts, (fraction) => showProgress(0.7 * fraction));
  await Promise.all([firstPaint(), payload.prepare().catch(explainNoWebAssembly)]);
  const wasm = compile(await payload.read("wasm"));
  const createRuntime = runScript<CreateRuntime>(await payload.read("glue"), "playkitRuntime");
  const files = unpackArchive(await payload.read("library"));
  unpackArchive(await payload.read("game"), files);
  return { settings, payload, createRuntime, wasm: await wasm, files };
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
function firstPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 50);
  });
}

/** The decoder is the first WebAssembly to run, and needs nothing that any browser lacks. */
function explainNoWebAssembly(error: unknown): never {
  if (typeof WebAssembly !== "object") throw new StartError("old", "WebAssembly is missing.");
  throw new StartError("wasm", error);
}

function compile(bytes: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  const compiled = WebAssembly.compile(bytes).catch((error) => {
    throw error instanceof WebAssembly.CompileError ? new StartError("old", error) : error;
  });
  // It is awaited later; until then a failure must not count as unhandled.
  compiled.catch(() => {});
  return compiled;
}
