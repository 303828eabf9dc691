/** Each takes a surface and a pixel value first, and gives the box that it changed, if any. */

import type { Native, NativeModule } from "../binding";
import { surfaceAt } from "../surface";
import { circle, quadrants, roundedRect } from "./circles";
import { arc, ellipse } from "./ellipses";
import { flood } from "./flood";
import { line } from "./lines";
import { eachSegment, Pen, pointsIn } from "./pen";
import { polygon } from "./polygons";
import { quickShapes } from "./quick";
import { rect } from "./rects";
import { smoothCircle, smoothLine, smoothLines } from "./smooth";

function shape(takes: string, trace: (pen: Pen, ...values: never[]) => void): Native {
  return {
    takes: `ii${takes}`,
    run(handle: number, pixel: number, ...values: never[]) {
      const pen = new Pen(surfaceAt(handle), pixel);
      trace(pen, ...values);
      return pen.touched;
    },
  };
}

export const draw: NativeModule = {
  ...quickShapes,
  rect: {
    takes: "iiiiiii",
    run: (...[handle, pixel, x, y, w, h, width]: number[]) =>
      rect(new Pen(surfaceAt(handle), pixel), x, y, w, h, width),
  },
  rounded_rect: shape("iiiiiiiii", (pen, ...[x, y, w, h, width, ...radii]: number[]) =>
    roundedRect(pen, [x, y, w, h], width, radii),
  ),
  line: shape("iiiii", line),
  lines: shape("bii", (pen, points: Uint8Array, closed: number, width: number) =>
    eachSegment(pointsIn(points).map(Math.trunc), closed !== 0, (...ends) =>
      line(pen, ...ends, width),
    ),
  ),
  polygon: shape("b", (pen, points: Uint8Array) => polygon(pen, pointsIn(points).map(Math.trunc))),
  circle: shape("iiii", circle),
  quadrants: shape("iiiii", quadrants),
  ellipse: shape("iiiii", (pen, ...[x, y, w, h, width]: number[]) =>
    ellipse(pen, [x, y, w, h], width),
  ),
  arc: shape("iiiiffi", (pen, ...[x, y, w, h, start, stop, width]: number[]) =>
    arc(pen, [x, y, w, h], start, stop, width),
  ),
  aaline: shape("ffffi", smoothLine),
  aalines: shape("bi", (pen, points: Uint8Array, closed: number) =>
    smoothLines(pen, pointsIn(points).map(Math.fround), closed !== 0),
  ),
  aacircle: shape("iiiii", smoothCircle),
  flood: shape("iii", (pen, x: number, y: number, pattern: number) =>
    flood(pen, x, y, pattern ? surfaceAt(pattern) : undefined),
  ),
};
