/** Each takes a surface and a pixel value first, and gives the box that it changed, if any. */

import type { Native, NativeModule } from "../binding";
import { surfaceAt } from "../surface";
import { circle, quadrants, roundedRect } from "./circles";
import { arc, ellipse } from "./ellipses";
import { flood } from "./flood";
import { line } from "./lines";
import { type Box, eachSegment, Pen, pointsIn } from "./pen";
import { polygon } from "./polygons";
import { smoothCircle, smoothLine, smoothLines } from "./smooth";

function shape<Values extends unknown[]>(
  takes: string,
  trace: (pen: Pen, ...values: Values) => void,
): Native {
  return {
    takes: `ii${takes}`,
    run(handle: number, pixel: number, ...values: Values) {
      const pen = new Pen(surfaceAt(handle), pixel);
      trace(pen, ...values);
      return pen.touched;
    },
  } as Native;
}

/** It gives all of the box that is in the clip, even where only an outline is drawn. */
function rect(
  handle: number,
  pixel: number,
  x: number,
  y: number,
  w: number,
  h: number,
  width: number,
): Box | undefined {
  const pen = new Pen(surfaceAt(handle), pixel);
  const x2 = x + w - 1;
  const y2 = y + h - 1;
  const { left, top, right, bottom } = pen.surface;
  const seenX = Math.max(x, left);
  const seenY = Math.max(y, top);
  const seenW = Math.min(x + w, right) - seenX;
  const seenH = Math.min(y + h, bottom) - seenY;
  if (seenW <= 0 || seenH <= 0) return undefined;
  if (width > 0 && 2 * width < seenW && 2 * width < seenH) {
    pen.box(x, y, x2, y + width - 1);
    pen.box(x, y2 - width + 1, x2, y2);
    pen.box(x, y, x + width - 1, y2);
    pen.box(x2 - width + 1, y, x2, y2);
  } else pen.box(x, y, x2, y2);
  return [seenX, seenY, seenW, seenH];
}

export const draw: NativeModule = {
  rect: { takes: "iiiiiii", run: rect },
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
