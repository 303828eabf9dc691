/** The island's picture without its rules: Python sends a state, and judges pixels and shapes. */

import { InstancedMesh, Matrix4, Mesh, type Object3D, Vector3, WebGLRenderer } from "three";
import { Actors } from "../../../../games/cyclops_island/web/actors";
import { Diorama } from "../../../../games/cyclops_island/web/diorama";
import { Land } from "../../../../games/cyclops_island/web/land";
import { Models, type Slot } from "../../../../games/cyclops_island/web/models/index";
import { DETAIL, type Detail } from "../../../../games/cyclops_island/web/quality";
import type { State } from "../../../../games/cyclops_island/web/state";
import { Studio } from "../../../../games/cyclops_island/web/studio";
import { landmarks } from "../../../../games/cyclops_island/web/world/landmarks";
import { Meadow } from "../../../../games/cyclops_island/web/world/meadow";

const renderer = new WebGLRenderer();
renderer.shadowMap.enabled = true;
renderer.info.autoReset = false;
const models = new Models();
let diorama: Diorama | undefined;
let setting = "";
/** How many shaders there were just before the first frame, and just after it. */
const shaderCounts: number[] = [];
let stage: { land: Land; actors: Actors } | undefined;

function draw(state: State, side: number, changes: Partial<Detail>): string {
  diorama ??= new Diorama(new Studio(renderer), models, state);
  const detail = { ...DETAIL[state.quality], ...changes };
  const wanted = JSON.stringify([side, detail]);
  if (wanted !== setting) diorama.configure(side, side, detail);
  setting = wanted;
  renderer.info.reset();
  const before = renderer.info.programs?.length ?? 0;
  diorama.draw(state);
  if (!shaderCounts.length) shaderCounts.push(before, renderer.info.programs?.length ?? 0);
  return renderer.domElement.toDataURL().split(",")[1];
}

function subject(name: string, state: State): Object3D {
  if (!stage) {
    const land = new Land(JSON.parse(state.chart));
    stage = { land, actors: new Actors(land, models) };
  }
  const { land, actors } = stage;
  models.show({ ...state, time: state.clock, rowing: state.ship.rowing });
  actors.update(state);
  const makers: Record<string, () => Object3D> = {
    odysseus: () => models.hero(0).object,
    polyphemus: () => models.giant().object,
    ship: () => actors.object.children[0],
    landmarks: () => landmarks(land).fixed,
    supplies: () => landmarks(land).supplies,
    meadow: () => new Meadow(land).object,
    flowers: () => new Mesh((new Meadow(land).object.children[1] as Mesh).geometry),
  };
  return makers[name]();
}

/** The corners of every triangle, unposed, as little-endian floats in base64. */
function triangles(name: string, state: State): string {
  const numbers: number[] = [];
  const [placement, at] = [new Matrix4(), new Vector3()];
  const object = subject(name, state);
  object.updateMatrixWorld(true);
  object.traverseVisible((mesh) => {
    if (!(mesh instanceof Mesh)) return;
    const { index, attributes } = mesh.geometry;
    for (let copy = 0; copy < (mesh instanceof InstancedMesh ? mesh.count : 1); copy++) {
      if (mesh instanceof InstancedMesh) mesh.getMatrixAt(copy, placement);
      else placement.identity();
      placement.premultiply(mesh.matrixWorld);
      for (const corner of index.array) {
        at.fromBufferAttribute(attributes.position, corner).applyMatrix4(placement);
        numbers.push(at.x, at.y, at.z);
      }
    }
  });
  const bytes = new Uint8Array(new Float32Array(numbers).buffer);
  return (bytes as unknown as { toBase64(): string }).toBase64();
}

async function pick(slot: Slot, bytes: number[]): Promise<string> {
  return (await models.importFile(slot, new File([new Uint8Array(bytes)], "mine.glb"))).error;
}

Object.assign(window, { draw, triangles, pick, models, renderer, shaderCounts });
