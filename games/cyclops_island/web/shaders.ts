/** Has the browser compile shaders in the background, ahead of the frame that needs them. */

import {
  BackSide,
  BufferAttribute,
  BufferGeometry,
  Camera,
  DoubleSide,
  Group,
  type Material,
  Mesh,
  MeshDepthMaterial,
  type Object3D,
  type Scene,
  type Texture,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import type { FullScreenQuad } from "three/addons/postprocessing/Pass.js";

const ANY_CAMERA = new Camera();
const ANY_SHAPE = new BufferGeometry().setAttribute(
  "position",
  new BufferAttribute(new Float32Array(), 3),
);

/** For drawing a part of `scene` to the renderer's present target, and for casting its shadow. */
export function startCompiling(renderer: WebGLRenderer, part: Object3D, scene: Scene): void {
  renderer.compile(part, ANY_CAMERA, scene);
  // Three.js leaves shadows out, so it is also shown the part as the shadow map will see it.
  const { fog } = scene;
  scene.fog = null;
  renderer.compile(shadowsOf(part), ANY_CAMERA, scene);
  scene.fog = fog;
  renderer.getContext().flush();
}

export function startCompilingPass(
  renderer: WebGLRenderer,
  pass: FullScreenQuad,
  target: WebGLRenderTarget | null,
): void {
  renderer.setRenderTarget(target);
  renderer.compile(new Mesh(ANY_SHAPE, pass.material), ANY_CAMERA);
}

/** Waits without blocking, in a browser that says when a shader is done. */
export async function compiled(renderer: WebGLRenderer): Promise<void> {
  // Three.js's types leave this method out.
  const programs = renderer.info.programs as unknown as { isReady(): boolean }[];
  while (!programs.every((program) => program.isReady())) {
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/**
 * Three.js questions each shader when it first uses it, and the answer waits for all that has been
 * drawn so far. Asking now lets the first frame go to the GPU in one piece.
 */
export function finishCompiling(renderer: WebGLRenderer): void {
  for (const program of renderer.info.programs ?? []) program.getUniforms();
}

function shadowsOf(part: Object3D): Group {
  const shadows = new Group();
  part.traverse((node) => {
    if (!(node instanceof Mesh && node.castShadow)) return;
    const material = [node.material].flat().map(depthMaterial);
    shadows.add(Object.assign(node.clone(false), { material }));
  });
  return shadows;
}

function depthMaterial({ side, alphaTest, map = null }: Material & { map?: Texture | null }) {
  return new MeshDepthMaterial({ side: side === DoubleSide ? side : BackSide, alphaTest, map });
}
