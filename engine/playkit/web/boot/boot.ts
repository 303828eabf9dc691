/** From a page with packed parts to a running game, in stages. */

import type { HostLink } from "../host-link";
import { EventQueue } from "../input/events";
import { Loop } from "../loop";
import { loadMedia, type MediaSettings } from "../media";
import { audio, viewMaker } from "../optional-parts";
import { type Files, unpackArchive } from "../python/archive";
import { type CreateRuntime, Interpreter } from "../python/interpreter";
import { PythonGame } from "../python/python-game";
import type { GameScript, StartScript } from "../script";
import { FirstScreen } from "./first-screen";
import { restoreRefusedStyles, runScript, satisfyTrustedTypes } from "./host-policy";
import { type PartSizes, Payload } from "./payload";
import { element, StartError, showError, showProgress, showReady } from "./status";

interface PageSettings extends MediaSettings {
  parts: Record<string, PartSizes>;
  /** Where the game's own files are among the packed ones. */
  folder: string;
}

declare global {
  /** From `site_templates/dev/frame.ts`, which `make-games dev` adds to the file that it serves. */
  var playkitDev: ((python: PythonGame) => Promise<void>) | undefined;
}

export async function boot(host: HostLink): Promise<void> {
  const events = new EventQueue();
  // This listens from the start, so that a tap made before Python is ready is not lost.
  const view = viewMaker.create?.(events);
  const firstScreen = new FirstScreen(() => host.hasSave());
  let failed = false;
  const fail = (error: unknown) => {
    if (!failed) host.failed(showError(error));
    failed = true;
    audio.speaker?.setSilenced(true);
  };
  try {
    restoreRefusedStyles();
    satisfyTrustedTypes();
    const settings: PageSettings = JSON.parse(element("settings").textContent ?? "");
    const payload = new Payload(settings.parts, (fraction) => showProgress(0.7 * fraction));
    await Promise.all([firstPaint(), payload.prepare().catch(explainNoWebAssembly)]);
    const wasm = compile(await payload.read("wasm"));
    const createRuntime = runScript<CreateRuntime>(await payload.read("glue"), "playkitRuntime");
    const files = unpackArchive(await payload.read("library"));
    unpackArchive(await payload.read("game"), files);
    const file = (path: string) => files.get(`${settings.folder}/${path}`);
    const [python] = await Promise.all([
      startPython(createRuntime, await wasm, files, host),
      loadMedia(settings, file),
    ]);
    await window.playkitDev?.(python);
    showProgress(0.9);
    let script: GameScript<unknown> | undefined;
    if (settings.parts.script) {
      const start = runScript<StartScript<unknown>>(await payload.read("script"), "playkitScript");
      const send = (name: string, value: unknown) => events.push(["script", name, value ?? null]);
      script = await start({ stage: element("stage"), send, file });
    }
    const loop = new Loop({ python, host, events, view, script, firstScreen, fail });
    showReady();
    host.ready(loop);
  } catch (error) {
    fail(error);
  }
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

async function startPython(
  createRuntime: CreateRuntime,
  wasm: WebAssembly.Module,
  files: Files,
  host: HostLink,
): Promise<PythonGame> {
  const printer = (stream: "stdout" | "stderr", level: "log" | "warn") => (line: string) => {
    console[level](line);
    host.printed(stream, line);
  };
  const [stdout, stderr] = [printer("stdout", "log"), printer("stderr", "warn")];
  return new PythonGame(await Interpreter.start({ createRuntime, wasm, files, stdout, stderr }));
}
