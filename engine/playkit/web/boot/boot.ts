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
import { printers, unpackProgram } from "./program";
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
    const { settings, payload, ...program } = await unpackProgram<PageSettings>();
    const file = (path: string) => program.files.get(`${settings.folder}/${path}`);
    const [python] = await Promise.all([
      Interpreter.start({ ...program, ...printers(host) }).then((made) => new PythonGame(made)),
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
