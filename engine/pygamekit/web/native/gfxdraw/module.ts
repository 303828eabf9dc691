/** Each takes a surface and a colour first. */

import type { Native, NativeModule } from "../binding";
import { eachSegment, pointsIn } from "../draw/pen";
import { type Crossing, scan } from "../draw/polygons";
import { surfaceAt } from "../surface";
import { Brush } from "./brush";
import { line, smoothLine } from "./lines";
import { arc, circle, ellipse, smoothEllipse } from "./rounds";

function shape(takes: string, trace: (brush: Brush, ...values: never[]) => void): Native {
  return {
    takes: `ii${takes}`,
    run: (handle: number, color: number, ...values: never[]) =>
      trace(new Brush(surfaceAt(handle), color), ...values),
  };
}

const ONE = 1 << 16;
const inFixedPoint: Crossing = (x, across, gone, down) =>
  x * ONE + Math.floor((gone * ONE) / down) * across;

/** Gives each row's stretches, of which either end may come first. */
function fillPolygon(
  brush: Brush,
  points: Uint8Array,
  fill: (from: number, to: number, y: number) => void,
): void {
  scan(brush, pointsIn(points), inFixedPoint, (from, to, y) =>
    fill(Math.round((from + 1) / ONE), Math.round((to - 1) / ONE), y),
  );
}

export const gfxdraw: NativeModule = {
  box: shape("iiii", (brush, ...[x1, y1, x2, y2]: number[]) =>
    brush.box(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)),
  ),
  lines: shape("bii", (brush, points: Uint8Array, closed: number, smooth: number) =>
    eachSegment(pointsIn(points), closed !== 0, (...ends) =>
      (smooth ? smoothLine : line)(brush, ...ends),
    ),
  ),
  polygon: shape("b", (brush, points: Uint8Array) =>
    fillPolygon(brush, points, (...span) => brush.span(...span)),
  ),
  circle: shape("iiii", circle),
  ellipse: shape("iiiii", ellipse),
  aaellipse: shape("iiii", smoothEllipse),
  arc: shape("iiiii", arc),
  /** The rows of a polygon within the clip, as left, right and y. */
  rows: {
    takes: "ib",
    run(handle: number, points: Uint8Array) {
      const rows: number[][] = [];
      fillPolygon(new Brush(surfaceAt(handle), 0), points, (from, to, y) =>
        rows.push([Math.min(from, to), Math.max(from, to), y]),
      );
      return rows;
    },
  },
};
