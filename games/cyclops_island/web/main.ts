/** The island's script: starts WebGL, draws what Python says, and tells Python how that is going. */

import type { GameScript, ScriptContext, StartScript } from "playkit";
import { WebGLRenderer } from "three";
import { Diorama } from "./diorama";
import { Models } from "./models";
import { DETAIL, drawsInSoftware, FrameTimer } from "./quality";
import { connectSlotPanel, reportModels } from "./slot-panel";
import type { State } from "./state";
import { Studio } from "./studio";

function createRenderer(context: ScriptContext): WebGLRenderer | undefined {
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl2", { alpha: false, depth: false, antialias: false });
  if (!gl) return undefined;
  if (drawsInSoftware(gl)) context.send("no-gpu");
  const renderer = new WebGLRenderer({ canvas, context: gl });
  renderer.shadowMap.enabled = true;
  renderer.info.autoReset = false;
  canvas.className = "diorama";
  context.stage.append(canvas);
  return renderer;
}

function painter(context: ScriptContext, studio: Studio, models: Models): GameScript<State> {
  const { renderer } = studio;
  const canvas = renderer.domElement;
  const timer = new FrameTimer((milliseconds) =>
    context.send("frame", { milliseconds, calls: renderer.info.render.calls }),
  );
  let diorama: Diorama | undefined;
  let setting = "";
  let shown = "";

  // Three.js asks for a lost context back, and uploads everything again when it comes.
  canvas.addEventListener("webglcontextlost", () => {
    canvas.hidden = true;
    context.send("graphics", "lost");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    canvas.hidden = false;
    setting = shown = "";
    context.send("graphics", "working");
  });

  return {
    draw(state, frame) {
      // A replay starts the game afresh.
      if (!state.modelReports) reportModels(context, models);
      const { clientWidth: width, clientHeight: height } = context.stage;
      if (canvas.hidden || !width || !height) return;
      diorama ??= new Diorama(studio, models, state);
      const wanted = [width, height, devicePixelRatio, state.quality].join();
      if (wanted !== setting) {
        setting = wanted;
        diorama.configure(width, height, DETAIL[state.quality]);
        timer.restart();
      }
      // In a pause the picture is usually the same, and the menus get the time. The second frame is
      // the same too, and drawing it would hold up the first on its way to the screen.
      const { clock, camera, world, hero, modelReports } = state;
      const picture = JSON.stringify([setting, clock, camera, world, hero, modelReports]);
      const same = picture === shown && !frame.stepped;
      if (same && state.paused) return timer.restart();
      if (!same || clock > 0) {
        shown = picture;
        renderer.info.reset();
        diorama.draw(state);
      }
      if (!frame.stepped) timer.tick(performance.now());
    },
  };
}

const start: StartScript<State> = async (context) => {
  const renderer = createRenderer(context);
  if (!renderer) {
    return { draw: (state) => state.graphics === "missing" || context.send("graphics", "missing") };
  }
  const models = await Models.load(context.file);
  connectSlotPanel(context, models);
  reportModels(context, models);
  const studio = new Studio(renderer);
  const script = painter(context, studio, models);
  await studio.prepare(models);
  return script;
};

export default start;
