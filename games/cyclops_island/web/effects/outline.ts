/**
 * Shows the hero through whatever stands in front of him, with a bright line round him there.
 *
 * Each of his meshes has a slightly swollen twin, drawn only where something nearer already is.
 * The twin leaves its own depth behind, which cuts a hole of his shape in the obstacle, and he
 * is then drawn into the hole as usual. So it works for any model of him and of the scenery.
 */

import { DoubleSide, GreaterDepth, Mesh, MeshBasicMaterial, type Object3D } from "three";
import { alwaysDrawn } from "../culling";
import { after } from "../glsl";
import { drawAt, LAYER } from "../layers";

const WIDTH_IN_PIXELS = 2;
/** His soles rest on planks and straw, which hide nothing. */
const SOLES = 0.12;

const SWELL = /* glsl */ `
  vec3 outward = normalMatrix * normal;
  #ifdef USE_SKINNING
    outward = transformedNormal;
  #endif
  mvPosition.xy += outward.xy / max(length(outward), 1e-6) * uWidth;
  mvPosition.z -= 0.04;
  gl_Position = projectionMatrix * mvPosition;
  height = (modelMatrix * vec4(transformed, 1.0)).y - uFloor;
`;

export class Outline {
  private readonly uniforms = { uWidth: { value: 0 }, uFloor: { value: 0 } };
  private readonly material = new MeshBasicMaterial({
    depthFunc: GreaterDepth,
    side: DoubleSide,
    fog: false,
  });

  constructor(private readonly figure: Object3D) {
    this.material.color.setRGB(1.7, 1.35, 0.7);
    this.material.onBeforeCompile = (shader) => {
      const head = "uniform float uWidth, uFloor; varying float height;\n";
      Object.assign(shader.uniforms, this.uniforms);
      shader.vertexShader = head + after(shader.vertexShader, "project_vertex", SWELL);
      shader.fragmentShader =
        head + after(shader.fragmentShader, "color_fragment", "if (height < 0.0) discard;");
    };
    this.addTwins();
  }

  /** `scale` is pixels to a world unit. */
  update(shown: boolean, scale: number): void {
    this.material.visible = shown;
    this.uniforms.uWidth.value = WIDTH_IN_PIXELS / scale;
    this.uniforms.uFloor.value = this.figure.position.y + SOLES;
    this.addTwins();
  }

  /** His model may have been swapped since the last frame. */
  private addTwins(): void {
    const isTwin = (node: Object3D) => node instanceof Mesh && node.material === this.material;
    this.figure.traverse((node) => {
      if (!(node instanceof Mesh) || isTwin(node) || node.children.some(isTwin)) return;
      if (!node.geometry.attributes.normal) node.geometry.computeVertexNormals();
      const twin = Object.assign(node.clone(false), {
        name: "",
        material: this.material,
        morphTargetInfluences: node.morphTargetInfluences,
        visible: true,
        castShadow: false,
        matrixAutoUpdate: false,
      });
      twin.matrix.identity();
      node.add(drawAt(LAYER.heroOutline, alwaysDrawn(twin)));
    });
  }
}
