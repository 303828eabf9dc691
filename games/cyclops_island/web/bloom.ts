/** The glow round whatever is brighter than daylight. One small shader does every pass. */

import {
  AdditiveBlending,
  HalfFloatType,
  ShaderMaterial,
  type Texture,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { FullScreenQuad } from "three/addons/postprocessing/Pass.js";
import { WHOLE_SCREEN } from "./glsl";
import { startCompilingPass } from "./shaders";

const LEVELS = 5;
const THRESHOLD = 1.15;

const BLUR = /* glsl */ `
  uniform sampler2D uSource;
  uniform vec2 uSpread;
  uniform float uThreshold;
  varying vec2 at;
  vec3 tap(float x, float y) {
    vec3 light = texture2D(uSource, at + vec2(x, y) * uSpread).rgb;
    return luminance(light) >= uThreshold ? light : vec3(0.0);
  }
  void main() {
    vec3 corners = tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0);
    gl_FragColor = vec4((corners + 2.0 * tap(0.0, 0.0)) / 6.0, 1.0);
  }
`;

export class Bloom {
  private readonly levels = Array.from(
    { length: LEVELS },
    () => new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false }),
  );
  private readonly uniforms = {
    uSource: { value: null as Texture | null },
    uSpread: { value: new Vector2() },
    uThreshold: { value: 0 },
  };
  private readonly blur = new FullScreenQuad(
    new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader: WHOLE_SCREEN,
      fragmentShader: BLUR,
      blending: AdditiveBlending,
    }),
  );

  constructor(private readonly renderer: WebGLRenderer) {
    startCompilingPass(renderer, this.blur, this.levels[0]);
  }

  setSize(width: number, height: number): void {
    for (const [index, level] of this.levels.entries()) {
      const shrink = 2 ** (index + 1);
      level.setSize(Math.ceil(width / shrink), Math.ceil(height / shrink));
    }
  }

  /** Halves the picture's bright parts again and again, then adds each level to the one above. */
  of(picture: WebGLRenderTarget): Texture {
    const { levels, renderer } = this;
    this.pass(picture, levels[0], THRESHOLD);
    for (let index = 1; index < LEVELS; index++) this.pass(levels[index - 1], levels[index]);
    renderer.autoClear = false;
    for (let index = LEVELS - 1; index > 0; index--) this.pass(levels[index], levels[index - 1]);
    renderer.autoClear = true;
    return levels[0].texture;
  }

  private pass(source: WebGLRenderTarget, target: WebGLRenderTarget, threshold = 0): void {
    const { uSource, uSpread, uThreshold } = this.uniforms;
    uSource.value = source.texture;
    uSpread.value.set(1 / source.width, 1 / source.height);
    uThreshold.value = threshold;
    this.renderer.setRenderTarget(target);
    this.blur.render(this.renderer);
  }
}
