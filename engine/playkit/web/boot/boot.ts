/** From a page with packed parts to a running game, in stages. */

import type { HostLink } from "../host-link";
import { EventQueue } from "../input/events";
import { Loop } from "../loop";
import { loadMedia, type MediaSettings } from "../media";
import { audio, viewMaker } from "../optional-parts";
import { Interpreter } from "../python/interpreter";
import { PythonGame } from "../python/python-game";
import type { GameScript, StartScript } from "../script";
import { FirstScreen } from "./first-screen";
import { runScript } from "./host-policy";
import { type Program, printers, unpackProgram } from "./program";
import { element, showError, showProgress, showReady } from "./status";

interface PageSettings extends MediaSettings {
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
    const program = unpackProgram<PageSettings>(firstScreen.decided);
    const [python, script] = await Promise.all([
      startPython(program, host),
      startMediaAndScript(program, events),
    ]);
    await window.playkitDev?.(python);
    showProgress(0.9);
    await host.catchUp();
    const loop = new Loop({ python, host, events, view, script, firstScreen, fail });
    showReady();
    host.ready(loop);
  } catch (error) {
    fail(error);
  }
}

async function startPython(program: Program<PageSettings>, host: HostLink): Promise<PythonGame> {
  const interpreter = await Interpreter.start({ ...(await program.runtime), ...printers(host) });
  interpreter.addFiles(await program.library);
  const python = new PythonGame(interpreter);
  interpreter.addFiles(await program.game);
  return python;
}

async function startMediaAndScript(
  { settings, ...program }: Program<PageSettings>,
  events: EventQueue,
): Promise<GameScript<unknown> | undefined> {
  const files = await program.game;
  const file = (path: string) => files.get(`${settings.folder}/${path}`);
  const [source] = await Promise.all([program.script, loadMedia(settings, file)]);
  if (!source) return undefined;
  const start = runScript<StartScript<unknown>>(source, "playkitScript");
  const send = (name: string, value: unknown) => events.push(["script", name, value ?? null]);
  return start({ stage: element("stage"), send, file });
}
