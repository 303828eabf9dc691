/** The lights, the lens and an empty scene: all that can be made before Python says what is where. */

import { Group, type Object3D, Scene, type WebGLRenderer } from "three";
import { Lens } from "./lens";
import type { Models } from "./models";
import { grainTexture } from "./noise";
import { compiled } from "./shaders";
import { Lights } from "./world/light";

export class Studio {
  readonly scene = new Scene();
  readonly lights = new Lights(this.scene);
  readonly lens: Lens;

  constructor(readonly renderer: WebGLRenderer) {
    this.lens = new Lens(renderer, this.scene);
  }

  /**
   * Makes the opening's models and draws them once, unseen, so that the GPU holds them by the first
   * frame. Each takes a task of its own, and Python's start goes on between them.
   */
  async prepare(models: Models): Promise<void> {
    const samples = new Group();
    for (const sample of models.samples()) {
      samples.add(sample);
      this.lens.compile(sample);
      await nextTask();
    }
    grainTexture();
    await compiled(this.renderer);
    this.scene.add(samples);
    this.lights.setShadowSize(1);
    this.lens.rehearse();
    this.scene.remove(samples);
  }

  /** The browser compiles a part's shaders while the next part is being built. */
  add(part: Object3D): void {
    this.scene.add(part);
    this.lens.compile(part);
  }
}

/** Not a timer, which a hidden tab would hold back for a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}
