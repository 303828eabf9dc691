/** Surfaces drawn from formulas: sheets, lofts, tubes and inlaid patterns. */

import {
  BufferAttribute,
  BufferGeometry,
  CatmullRomCurve3,
  Float32BufferAttribute,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { type Point, profile, TURN, vector } from "./maths";

/** A place for every `u` and `v` from 0 to 1. Seen from its front, u runs right and v up. */
export type Surface = (u: number, v: number) => Point;

export function sheet(columns: number, rows: number, surface: Surface): BufferGeometry {
  const positions = new Float32Array((columns + 1) * (rows + 1) * 3);
  const triangles = new Uint16Array(columns * rows * 6);
  for (let row = 0, here = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++, here++) {
      const point = surface(column / columns, row / rows);
      for (let axis = 0; axis < 3; axis++) positions[here * 3 + axis] = point[axis];
      if (row === rows || column === columns) continue;
      const first = (row * columns + column) * 6;
      const above = here + columns + 1;
      triangles[first] = triangles[first + 3] = here;
      triangles[first + 1] = here + 1;
      triangles[first + 2] = triangles[first + 4] = above + 1;
      triangles[first + 5] = above;
    }
  }
  return new BufferGeometry()
    .setIndex(new BufferAttribute(triangles, 1))
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(smoothNormals(positions, triangles), 3));
}

/** What `computeVertexNormals` gives, several times sooner in code that has not yet warmed up. */
function smoothNormals(at: Float32Array, triangles: Uint16Array): Float32Array {
  const normals = new Float32Array(at.length);
  for (let corner = 0; corner < triangles.length; corner += 3) {
    const a = triangles[corner] * 3;
    const b = triangles[corner + 1] * 3;
    const c = triangles[corner + 2] * 3;
    for (let x = 0, y = 1, z = 2; x < 3; x++, y = z, z = x - 1) {
      const area =
        (at[b + y] - at[a + y]) * (at[c + z] - at[a + z]) -
        (at[b + z] - at[a + z]) * (at[c + y] - at[a + y]);
      normals[a + x] += area;
      normals[b + x] += area;
      normals[c + x] += area;
    }
  }
  for (let x = 0; x < normals.length; x += 3) {
    const length = Math.sqrt(normals[x] ** 2 + normals[x + 1] ** 2 + normals[x + 2] ** 2) || 1;
    for (let axis = x; axis < x + 3; axis++) normals[axis] /= length;
  }
  return normals;
}

/** A sheet whose left and right edges meet, without a visible seam. */
export function sleeve(columns: number, rows: number, surface: Surface): BufferGeometry {
  const geometry = sheet(columns, rows, surface);
  const normals = geometry.attributes.normal.array;
  for (let row = 0; row <= rows; row++) {
    const first = row * (columns + 1) * 3;
    const last = first + columns * 3;
    for (let axis = 0; axis < 3; axis++) {
      normals[first + axis] = (normals[first + axis] + normals[last + axis]) / 2;
      normals[last + axis] = normals[first + axis];
    }
  }
  return geometry;
}

/** Turns an outline of [radius, height] pairs, listed from the bottom, round the Y axis. */
export function lathe(outline: readonly [number, number][], sides: number): BufferGeometry {
  return sleeve(sides, outline.length - 1, (u, v) => {
    const [radius, y] = outline[Math.round(v * (outline.length - 1))];
    return [Math.sin(u * TURN) * radius, y, Math.cos(u * TURN) * radius];
  });
}

export type Girth = readonly number[] | ((along: number, angle: number) => number);

/** A smooth tube through `path`. Its grain runs along it, however it bends. */
export function tube(path: readonly Point[], girth: Girth, sides = 6, rows = path.length - 1) {
  const curve = new CatmullRomCurve3(path.map(vector));
  const radiusAt = typeof girth === "function" ? girth : (along: number) => profile(girth, along);
  const fibres: number[] = [];
  const centre = new Vector3();
  const tangent = new Vector3();
  const right = new Vector3();
  const front = new Vector3(0.01, 0.02, 1);
  let travelled = 0;
  const geometry = sleeve(sides, rows, (u, v) => {
    if (u === 0) {
      const next = curve.getPoint(v);
      travelled += v === 0 ? 0 : next.distanceTo(centre);
      centre.copy(next);
      right.crossVectors(curve.getTangent(v, tangent), front).normalize();
      front.crossVectors(right, tangent);
    }
    const radius = radiusAt(v, u * TURN);
    const across = Math.sin(u * TURN) * radius;
    const ahead = Math.cos(u * TURN) * radius;
    fibres.push(across + path[0][0], travelled, ahead + path[0][2]);
    return [
      centre.x + right.x * across + front.x * ahead,
      centre.y + right.y * across + front.y * ahead,
      centre.z + right.z * across + front.z * ahead,
    ];
  });
  return geometry.setAttribute("fibre", new Float32BufferAttribute(fibres, 3));
}

export function egg(centre: Point, radii: Point, sides = 8): BufferGeometry {
  return new SphereGeometry(1, sides, Math.ceil(sides * 0.6)).scale(...radii).translate(...centre);
}

/** Moves a shape made round the origin to `place`, with its Y axis along `direction`. */
export function planted(geometry: BufferGeometry, place: Point, direction: Point): BufferGeometry {
  const turn = new Quaternion().setFromUnitVectors(UP, vector(direction).normalize());
  return geometry.applyQuaternion(turn).translate(...place);
}

/** The back of a sheet, `thickness` behind its front. */
export function lining(front: BufferGeometry, thickness: number): BufferGeometry {
  const back = new BufferGeometry().copy(front);
  const positions = back.attributes.position.array;
  const normals = back.attributes.normal.array;
  for (let index = 0; index < positions.length; index++) {
    normals[index] *= -1;
    positions[index] += normals[index] * thickness;
  }
  back.index?.array.reverse();
  return back;
}

/** The Greek key, one repeat. */
export const MEANDER = [
  "#####.", //
  "#...#.",
  "#.###.",
  "#.#...",
  "#.####",
];

/**
 * Lays the marked cells of `pattern` on a surface, repeated from left to right.
 * `span` cells in a row may be flat: lower it to follow folds.
 */
export function inlay(pattern: readonly string[], repeats: number, surface: Surface, span = 6) {
  const columns = pattern[0].length * repeats;
  const strips = pattern.flatMap((line, row) =>
    [...line.repeat(repeats).matchAll(/#+/g)].map(({ index, 0: run }) =>
      sheet(Math.ceil(run.length / span), 1, (u, v) =>
        surface((index + u * run.length) / columns, 1 - (row + 1 - v) / pattern.length),
      ),
    ),
  );
  return mergeGeometries(strips);
}

const UP = new Vector3(0, 1, 0);
