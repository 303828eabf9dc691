/** The camera and everything between it and the screen: bloom, ACES, vignette and grain. */

import {
  ACESFilmicToneMapping,
  HalfFloatType,
  OrthographicCamera,
  type Scene,
  UnsignedByteType,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { RenderPass } from "three/addons/postprocessing/RenderPass.js";
import { ShaderPass } from "three/addons/postprocessing/ShaderPass.js";
import { UnrealBloomPass } from "three/addons/postprocessing/UnrealBloomPass.js";
import type { Detail } from "./quality";
import type { CameraState, State } from "./state";

const EYE_DISTANCE = Math.hypot(19, 31, 34);
const WOUND_TIME = 0.7;

const FILM = {
  uniforms: { tDiffuse: { value: null }, uFrame: { value: 0 }, uWound: { value: 0 } },
  vertexShader: /* glsl */ `
    varying vec2 at;
    void main() { at = uv; gl_Position = vec4(position.xy, 0.0, 1.0); }
  `,
  fragmentShader: /* glsl */ `
    uniform sampler2D tDiffuse;
    uniform float uFrame, uWound;
    varying vec2 at;
    void main() {
      float edge = smoothstep(0.3, 0.8, length(at - 0.5));
      vec3 light = texture2D(tDiffuse, at).rgb * (1.0 - edge * 0.42);
      gl_FragColor = vec4(mix(light, vec3(0.5, 0.015, 0.005), uWound * (0.04 + edge * 0.7)), 1.0);
      #include <tonemapping_fragment>
      #include <colorspace_fragment>
      vec3 seed = fract(vec3(gl_FragCoord.xy, uFrame) * 0.1031);
      seed += dot(seed, seed.zyx + 31.32);
      gl_FragColor.rgb += (fract((seed.x + seed.y) * seed.z) - 0.5) * 0.026;
    }
  `,
};

export class Lens {
  private readonly camera = new OrthographicCamera();
  private readonly composer: EffectComposer;
  private readonly bloom = new UnrealBloomPass(new Vector2(1, 1), 0.22, 0.45, 1.15);
  private readonly film = new ShaderPass(FILM);
  private readonly stillness = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly size = new Vector2();

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly scene: Scene,
  ) {
    renderer.toneMapping = ACESFilmicToneMapping;
    const canGlow = ["float", "half_float"].some((kind) =>
      renderer.extensions.has(`EXT_color_buffer_${kind}`),
    );
    const target = new WebGLRenderTarget(1, 1, {
      type: canGlow ? HalfFloatType : UnsignedByteType,
    });
    this.composer = new EffectComposer(renderer, target);
    this.composer.addPass(new RenderPass(scene, this.camera));
    if (canGlow) this.composer.addPass(this.bloom);
    this.composer.addPass(this.film);
    this.film.needsSwap = false; // It draws to the screen, so one buffer serves every frame.
  }

  configure(width: number, height: number, detail: Detail): void {
    const ratio = Math.min(
      devicePixelRatio,
      detail.pixelRatio,
      Math.sqrt(detail.pixels / (width * height)),
    );
    this.size.set(width, height);
    this.renderer.setPixelRatio(ratio);
    this.renderer.setSize(width, height, false);
    this.composer.readBuffer.samples = detail.samples;
    this.composer.readBuffer.dispose();
    this.composer.setPixelRatio(ratio);
    this.composer.setSize(width, height);
    this.bloom.enabled = detail.bloom;
  }

  /** Compiles what is not yet on show, so that the first blow does not stutter. */
  warmUp(): void {
    this.renderer.setRenderTarget(this.composer.readBuffer);
    this.renderer.compile(this.scene, this.camera);
    this.renderer.setRenderTarget(null);
  }

  render(state: State): void {
    this.aim({ ...state.camera, shake: this.stillness.matches ? 0 : state.camera.shake });
    const wound = state.events.findLast((event) => event.kind === "hurt");
    this.film.uniforms.uWound.value = wound ? Math.max(0, 1 - wound.age / WOUND_TIME) : 0;
    this.film.uniforms.uFrame.value = Math.floor(state.clock * 24) % 997;
    this.composer.render(0);
  }

  private aim({ x, y, z, yaw, pitch, scale, shake }: CameraState): void {
    const { camera } = this;
    const [across, down] = [this.size.x / scale / 2, this.size.y / scale / 2];
    // The near plane lies behind the eye: on a tall screen, so does the nearest sea.
    Object.assign(camera, {
      left: -across,
      right: across,
      top: down,
      bottom: -down,
      near: -60,
      far: 160,
    });
    camera.updateProjectionMatrix();
    camera.position.set(x, y, z);
    camera.rotation.set(-pitch, yaw, 0, "YXZ");
    camera
      .translateZ(EYE_DISTANCE)
      .translateY(shake)
      .translateX(shake * 0.35);
  }
}
