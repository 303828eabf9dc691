/** Measures the models for the Python tests, which make every judgement. */

import { Box3, InstancedMesh, Matrix4, Mesh, type Object3D, Raycaster, Vector3 } from "three";
import {
  type Actor,
  HERO_NAMES,
  Models,
  type Pose,
  type Slot,
  type View,
} from "../../../../games/cyclops_island/web/models/index";

const decode = (base64: string) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

const OPENING: View = { world: "tripo", hero: 0, time: 0, rowing: 0 };

export class Probe {
  models = new Models();
  private readonly subjects = new Map<string, { object: Object3D } & Partial<Actor<string>>>();
  private view = OPENING;

  async start(embedded: Record<string, string>) {
    this.models = await Models.load((path) =>
      path in embedded ? decode(embedded[path]) : undefined,
    );
    this.subjects.clear();
    this.show(OPENING);
  }

  show(view: Partial<View>) {
    this.view = { ...this.view, ...view };
    this.models.show(this.view);
  }

  /** `padding` adds zero bytes, so that a large file need not be sent. */
  async importFile(slot: Slot, name: string, base64: string, padding = 0) {
    const file = new File([decode(base64), new Uint8Array(padding)], name);
    const status = await this.models.importFile(slot, file);
    this.show({});
    return status;
  }

  /** Picks two files, of which the first is the slower to read. */
  async importRace(slot: Slot, base64: string) {
    const [slow, quick] = ["slow.glb", "quick.glb"].map((name) => new File([decode(base64)], name));
    let finished: Promise<unknown> = Promise.resolve();
    slow.arrayBuffer = () =>
      Promise.resolve()
        .then(() => finished)
        .then(() => quick.arrayBuffer());
    const first = this.models.importFile(slot, slow);
    finished = this.models.importFile(slot, quick);
    return await first;
  }

  restore(slot: Slot) {
    this.models.restore(slot);
    this.show({});
  }

  heroNames() {
    return HERO_NAMES;
  }

  status() {
    return this.models.status();
  }

  /** A slot's name, or `crew1` to `crew3`. */
  subject(name: string) {
    const subject = this.subjects.get(name) ?? this.make(name);
    this.subjects.set(name, subject);
    this.show({});
    subject.object.updateMatrixWorld(true);
    return subject;
  }

  private make(name: string) {
    if (name === "polyphemus") return this.models.giant();
    if (name === "odysseus") return this.models.hero(0);
    if (name.startsWith("crew")) return this.models.hero(Number(name.slice(4)));
    const grove = Array.from({ length: 25 }, (_, index) => new Matrix4().setPosition(index, 0, 0));
    const object =
      name === "grove" ? this.models.scenery("olive", grove) : this.models.scenery(name as "ship");
    return { object };
  }

  pose(name: string, pose: Pose<string>) {
    this.subject(name).pose?.(pose);
  }

  /** Every vertex that would be drawn, as little-endian floats in base64. */
  vertices(name: string): string {
    const numbers = this.points(name).flatMap((point) => point.toArray());
    return Buffer.from(new Float32Array(numbers).buffer).toString("base64");
  }

  joints(name: string) {
    const bones = this.subject(name).object.getObjectsByProperty("isBone", true);
    return Object.fromEntries(bones.map((bone) => [bone.name, bone.matrixWorld.elements]));
  }

  describe(name: string) {
    const meshes = this.meshes(name);
    const attribute = (key: string) =>
      meshes.flatMap(({ geometry }) => [...(geometry.attributes[key]?.array ?? [])]);
    const copies = (mesh: Mesh) => (mesh instanceof InstancedMesh ? mesh.count : 1);
    const corners = ({ geometry }: Mesh) => (geometry.index ?? geometry.attributes.position).count;
    const { min, max } = new Box3().setFromPoints(this.points(name));
    return {
      draws: meshes.length,
      triangles: meshes.reduce((sum, mesh) => sum + (copies(mesh) * corners(mesh)) / 3, 0),
      finite: ["position", "normal", "color", "skinWeight"]
        .flatMap(attribute)
        .every(Number.isFinite),
      softSkin: attribute("skinWeight").some((weight) => weight > 0.2 && weight < 0.8),
      low: min.toArray(),
      high: max.toArray(),
    };
  }

  /** Whether a ray along Z through a point meets the model. */
  blocks(name: string, x: number, y: number): boolean {
    const ray = new Raycaster(new Vector3(x, y, 9), new Vector3(0, 0, -1));
    return ray.intersectObject(this.subject(name).object).length > 0;
  }

  private meshes(name: string): Mesh[] {
    const meshes: Mesh[] = [];
    this.subject(name).object.traverseVisible((node) => {
      if (node instanceof Mesh) meshes.push(node);
    });
    return meshes;
  }

  private points(name: string): Vector3[] {
    const points: Vector3[] = [];
    for (const mesh of this.meshes(name)) {
      for (let copy = 0; copy < (mesh instanceof InstancedMesh ? mesh.count : 1); copy++) {
        const placement = new Matrix4();
        if (mesh instanceof InstancedMesh) mesh.getMatrixAt(copy, placement);
        placement.premultiply(mesh.matrixWorld);
        for (let index = 0; index < mesh.geometry.attributes.position.count; index++) {
          points.push(mesh.getVertexPosition(index, new Vector3()).applyMatrix4(placement));
        }
      }
    }
    return points;
  }
}
