/** The island's script: starts WebGL, draws what Python says, and tells Python how that is going. */

import type { GameScript, ScriptContext, StartScript } from "playkit";
import { WebGLRenderer } from "three";
import { Diorama } from "./diorama";
import { Models } from "./models";
import { DETAIL, drawsInSoftware, FrameTimer } from "./quality";
import { connectSlotPanel, reportModels } from "./slot-panel";
import type { State } from "./state";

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

function painter(
  context: ScriptContext,
  renderer: WebGLRenderer,
  models: Models,
): GameScript<State> {
  const canvas = renderer.domElement;
  const timer = new FrameTimer((milliseconds) =>
    context.send("frame", { milliseconds, calls: renderer.info.render.calls }),
  );
  let diorama: Diorama | undefined;
  let setting = "";
  let shown = "";
  let framesDrawn = 0;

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
      if (!state.modelReports) reportModels(context, models);
      const { clientWidth: width, clientHeight: height } = context.stage;
      if (canvas.hidden || !width || !height) return;
      diorama ??= new Diorama(renderer, models, state);
      const wanted = [width, height, devicePixelRatio, state.quality].join();
      if (wanted !== setting) {
        setting = wanted;
        diorama.configure(width, height, DETAIL[state.quality]);
        timer.restart();
      }
      // While the game is paused the picture is usually the same, and the menus get the time.
      const { clock, camera, world, hero, modelReports } = state;
      const picture = JSON.stringify([setting, clock, camera, world, hero, modelReports]);
      if (state.paused && picture === shown && !frame.stepped) return timer.restart();
      shown = picture;
      renderer.info.reset();
      diorama.draw(state);
      if (frame.stepped) return;
      timer.tick(performance.now());
      // Only once the island is on the screen, so that it does not delay the start.
      if (++framesDrawn === 3) diorama.warmUp();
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
  return painter(context, renderer, models);
};

export default start;
