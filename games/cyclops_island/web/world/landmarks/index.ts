/** Things made by hand, gathered into two meshes: what stays, and what is stolen. */

import { type BufferGeometry, InstancedMesh, type Mesh } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { alwaysDrawn } from "../../culling";
import { around, type Land } from "../../land";
import { Kit } from "../../models/craft/kit";
import { texturedMaterial } from "../../models/craft/materials";
import type { Place } from "../../state";
import { matrixOf } from "../batch";
import { addBed, addFold, addHearth, addLarder } from "./farm";
import { addDriftwood, addPier } from "./pier";
import { addShrine } from "./shrine";
import { addStores, addTable, TABLE_HEIGHT } from "./stores";

/** Builds a landmark round the origin. `crevices` are as for `Kit.build`. */
function made(add: (kit: Kit) => void, ...crevices: number[]): BufferGeometry {
  const kit = new Kit();
  add(kit);
  return kit.build(...crevices);
}

/** Instanced, so that it shares the scenery's shader. */
function mesh(geometry: BufferGeometry): Mesh {
  const drawn = alwaysDrawn(new InstancedMesh(geometry, texturedMaterial(), 1));
  drawn.castShadow = drawn.receiveShadow = true;
  return drawn;
}

/** Daylight reaches little of what is in the den. */
function lamplit(geometry: BufferGeometry): BufferGeometry {
  const { color } = geometry.attributes;
  for (let index = 0; index < color.count; index++) {
    color.setXYZ(index, color.getX(index), color.getY(index) * 0.55, color.getZ(index) * 0.25);
  }
  return geometry;
}

function draped(geometry: BufferGeometry, land: Land): BufferGeometry {
  const { position } = geometry.attributes;
  for (let index = 0; index < position.count; index++) {
    const ground = land.plateau({ x: position.getX(index), z: position.getZ(index) });
    position.setY(index, position.getY(index) + ground);
  }
  return geometry;
}

export function landmarks(land: Land): { fixed: Mesh; supplies: Mesh } {
  const { pier, dock, bed, cave, supplies } = land.chart;
  const [[fold], [shrine], [fire]] = ["fold", "shrine", "fire"].map((kind) => land.props(kind));
  const on = (place: Place, heading = 0, y = land.height(place)) =>
    matrixOf({ at: [place.x, y, place.z], turn: [0, heading, 0] });
  const fixed = [
    made((kit) => addPier(kit, pier)).applyMatrix4(on(pier, pier.heading, 0)),
    made(addDriftwood).applyMatrix4(on(around(dock, 0.75, 3.75), 0.6)),
    made(addShrine, 0.12).applyMatrix4(on(shrine, 0.15)),
    made((kit) => addFold(kit, fold.radius - 0.2), 0.16).applyMatrix4(on(fold)),
    made((kit) => addHearth(kit, fire.radius)).applyMatrix4(on(fire)),
    draped(made(addBed).translate(bed.x, 0, bed.z), land),
    made(addTable).applyMatrix4(on(supplies)),
    lamplit(made(addLarder)).applyMatrix4(on(land.den, cave.heading)),
  ];
  const onTable = on(supplies, cave.heading, land.height(supplies) + TABLE_HEIGHT);
  return {
    fixed: mesh(mergeGeometries(fixed)),
    supplies: mesh(made(addStores, 0.07).applyMatrix4(onTable)),
  };
}
