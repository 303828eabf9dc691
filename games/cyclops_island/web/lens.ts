/** The camera and everything between it and the screen: bloom, ACES, vignette and grain. */

import {
  ACESFilmicToneMapping,
  HalfFloatType,
  type Object3D,
  OrthographicCamera,
  type Scene,
  ShaderMaterial,
  type Texture,
  UnsignedByteType,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { FullScreenQuad } from "three/addons/postprocessing/Pass.js";
import { Bloom } from "./bloom";
import { WHOLE_SCREEN } from "./glsl";
import type { Detail } from "./quality";
import { finishCompiling, startCompiling, startCompilingPass } from "./shaders";
import type { CameraState, State } from "./state";

const EYE_DISTANCE = Math.hypot(19, 31, 34);
const WOUND_TIME = 0.7;
const GLOW = 0.36;

const FILM = /* glsl */ `
  uniform sampler2D uPicture, uBloom;
  uniform float uGlow, uFrame, uWound;
  varying vec2 at;
  void main() {
    float edge = smoothstep(0.3, 0.8, length(at - 0.5));
    vec3 light = texture2D(uPicture, at).rgb + texture2D(uBloom, at).rgb * uGlow;
    light *= 1.0 - edge * 0.42;
    gl_FragColor = vec4(mix(light, vec3(0.5, 0.015, 0.005), uWound * (0.04 + edge * 0.7)), 1.0);
    #include <tonemapping_fragment>
    #include <colorspace_fragment>
    vec3 seed = fract(vec3(gl_FragCoord.xy, uFrame) * 0.1031);
    seed += dot(seed, seed.zyx + 31.32);
    gl_FragColor.rgb += (fract((seed.x + seed.y) * seed.z) - 0.5) * 0.026;
  }
`;

export class Lens {
  private readonly camera = new OrthographicCamera();
  private readonly picture: WebGLRenderTarget;
  private readonly bloom: Bloom;
  private readonly uniforms = {
    uPicture: { value: null as Texture | null },
    uBloom: { value: null as Texture | null },
    uGlow: { value: 0 },
    uFrame: { value: 0 },
    uWound: { value: 0 },
  };
  private readonly film = new FullScreenQuad(
    new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader: WHOLE_SCREEN,
      fragmentShader: FILM,
    }),
  );
  private readonly stillness = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly size = new Vector2();

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly scene: Scene,
  ) {
    renderer.toneMapping = ACESFilmicToneMapping;
    const holdsGlare = ["float", "half_float"].some((kind) =>
      renderer.extensions.has(`EXT_color_buffer_${kind}`),
    );
    this.picture = new WebGLRenderTarget(1, 1, {
      type: holdsGlare ? HalfFloatType : UnsignedByteType,
      resolveDepthBuffer: false,
    });
    this.bloom = new Bloom(renderer);
    this.uniforms.uPicture.value = this.picture.texture;
    startCompilingPass(renderer, this.film, null);
  }

  configure(width: number, height: number, detail: Detail): void {
    const { renderer, picture } = this;
    const ratio = Math.min(
      devicePixelRatio,
      detail.pixelRatio,
      Math.sqrt(detail.pixels / (width * height)),
    );
    this.size.set(width, height);
    renderer.setDrawingBufferSize(width, height, ratio);
    const pixels = renderer.getDrawingBufferSize(new Vector2());
    picture.dispose();
    picture.samples = detail.samples;
    picture.setSize(pixels.x, pixels.y);
    this.bloom.setSize(pixels.x, pixels.y);
    this.uniforms.uGlow.value = detail.bloom && picture.texture.type === HalfFloatType ? GLOW : 0;
  }

  /** Hands the shaders of a part of the scene to the browser, and does not wait for them. */
  compile(part: Object3D): void {
    this.renderer.setRenderTarget(this.picture);
    startCompiling(this.renderer, part, this.scene);
  }

  /** Draws the scene, but not to the screen. Before `configure`, that is one pixel. */
  rehearse(): void {
    finishCompiling(this.renderer);
    this.renderer.setRenderTarget(this.picture);
    this.renderer.render(this.scene, this.camera);
    this.renderer.getContext().flush();
  }

  render(state: State): void {
    const { renderer, picture, uniforms } = this;
    this.aim({ ...state.camera, shake: this.stillness.matches ? 0 : state.camera.shake });
    const wound = state.events.findLast((event) => event.kind === "hurt");
    uniforms.uWound.value = wound ? Math.max(0, 1 - wound.age / WOUND_TIME) : 0;
    uniforms.uFrame.value = Math.floor(state.clock * 24) % 997;
    renderer.setRenderTarget(picture);
    renderer.render(this.scene, this.camera);
    uniforms.uBloom.value = uniforms.uGlow.value ? this.bloom.of(picture) : null;
    renderer.setRenderTarget(null);
    this.film.render(renderer);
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
