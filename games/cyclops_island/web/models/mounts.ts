/** A mount is a place on the island. It stays put while the model in it is swapped. */

import { Group, InstancedMesh, type Matrix4, Mesh, type Object3D, SkinnedMesh } from "three";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { alwaysDrawn } from "../culling";
import { oarMatrix, THOLES } from "./hull";
import { tilt } from "./imports/tilt";
import { ClipPlayer } from "./motion/clip-player";
import type { Figure, Part, Prop } from "./sources";
import type { Actor, Pose, View } from "./types";

export interface ActorModel {
  figure: Figure;
  /** What he shoulders while he is laden. */
  load?: Object3D;
}

export interface Bearing {
  height: number;
  /** His size against the figure's. */
  scale: number;
  /** How far out of step with the others he is, as a share of a cycle. */
  offset: number;
}

export class ActorMount<State extends string> implements Actor<State> {
  readonly object = new Group();
  private readonly body = new Group();
  private shown?: { figure: Figure; player: ClipPlayer<string>; load?: Object3D };
  private lastPose?: Pose<State>;

  constructor(
    private readonly choose: () => ActorModel,
    private readonly bearing: Bearing,
  ) {
    this.object.add(new Group().add(this.body));
    this.object.children[0].scale.setScalar(bearing.scale);
  }

  pose(pose: Pose<State>): void {
    this.lastPose = pose;
    const { figure, player, load } = this.fill();
    const scaled = { ...pose, distance: pose.distance / this.bearing.scale };
    player.pose(scaled);
    tilt(this.body, scaled, figure.tilted, this.bearing.height);
    if (load) load.visible = pose.laden ?? false;
  }

  /** Takes up whatever model now fills the slot, in the pose of the one before. */
  refresh(): void {
    if (this.choose().figure === this.shown?.figure) return;
    if (this.lastPose) this.pose(this.lastPose);
    else this.fill();
  }

  private fill() {
    const { figure, load } = this.choose();
    if (figure === this.shown?.figure) return this.shown;
    const root = clone(figure.root);
    const player = new ClipPlayer(root, figure.playbacks, this.bearing.offset);
    this.shown = { figure, player, load: load && shoulder(root, load.clone(), figure) };
    replaceChildren(this.body, [root]);
    // Its shadow would be lost in his, and cost a draw call.
    if (this.shown.load) this.shown.load.castShadow = false;
    return this.shown;
  }
}

function shoulder(root: Object3D, load: Object3D, figure: Figure): Object3D {
  const chest = figure.tilted ? undefined : root.getObjectByName("chest");
  load.visible = false;
  // An imported skeleton is unknown, so its load rides on the back instead.
  if (chest) load.position.set(-0.29, 0.34, -0.02);
  else load.position.set(0, 1.1, -0.35);
  (chest ?? root).add(load);
  return load;
}

export class SceneryMount {
  readonly object = new Group();
  private shown?: Prop;
  private oars?: InstancedMesh;

  constructor(
    private readonly choose: () => Prop,
    private readonly placements: readonly Matrix4[],
  ) {}

  refresh({ time, rowing }: View): void {
    const prop = this.choose();
    if (prop !== this.shown) this.fill(prop);
    const { oars } = this;
    if (!oars) return;
    for (let index = 0; index < oars.count; index++) {
      const placement = this.placements[Math.floor(index / THOLES.length)];
      oars.setMatrixAt(
        index,
        oarMatrix(index % THOLES.length, time, rowing).premultiply(placement),
      );
    }
    oars.instanceMatrix.needsUpdate = true;
  }

  private fill(prop: Prop): void {
    const { placements } = this;
    const meshes = prop.parts.map((part) => {
      const mesh = instanced(part, placements.length);
      for (const [index, placement] of placements.entries()) mesh.setMatrixAt(index, placement);
      return mesh;
    });
    this.shown = prop;
    this.oars = prop.oar && instanced(prop.oar, placements.length * THOLES.length);
    replaceChildren(this.object, this.oars ? [...meshes, this.oars] : meshes);
    if (this.oars) this.oars.castShadow = false;
  }
}

const instanced = ({ geometry, material }: Part, count: number) =>
  new InstancedMesh(geometry, material, count);

function replaceChildren(parent: Object3D, children: Object3D[]): void {
  parent.traverse((node) => {
    if (node instanceof SkinnedMesh) node.skeleton.dispose();
    if (node instanceof InstancedMesh) node.dispose();
  });
  parent.clear().add(...children);
  parent.traverse((node) => {
    if (!(node instanceof Mesh)) return;
    node.castShadow = node.receiveShadow = true;
    alwaysDrawn(node);
  });
}
