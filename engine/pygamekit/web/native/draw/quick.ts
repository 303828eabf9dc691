/**
 * The shapes that games draw by the hundred. Reading arguments in Python costs more than drawing,
 * so these read the plain ones themselves. Given any other, they do nothing and give None.
 */

import type { Native, NativeModule } from "../binding";
import { boxOf, integerOf, lengthOf, pixelOf, REFUSED, rectFrom, surfaceOf } from "../objects";
import { circle } from "./circles";
import { line } from "./lines";
import { type Box, Pen } from "./pen";
import { rect } from "./rects";

const pointOf = (object: number) => (lengthOf(object) === 2 ? boxOf(object, true) : undefined);

/** It takes a surface and a colour first, and gives a Rect if it changed anything. */
function quick(
  takes: string,
  trace: (pen: Pen, a: number, b: number, c: number) => Box | undefined,
): Native {
  return {
    takes: `oo${takes}`,
    run(target: number, color: number, a: number, b: number, c: number) {
      const surface = surfaceOf(target);
      const pixel = surface && pixelOf(color, surface);
      const box =
        surface && pixel !== undefined ? trace(new Pen(surface, pixel), a, b, c) : undefined;
      return box && rectFrom({ x: box[0], y: box[1], width: box[2], height: box[3] });
    },
  };
}

export const quickShapes: NativeModule = {
  quick_rect: quick("oi", (pen, area, width) => {
    const box = width < 0 ? undefined : boxOf(area);
    return box && rect(pen, box.x, box.y, box.width, box.height, width);
  }),
  quick_line: quick("ooi", (pen, start, end, width) => {
    const from = pointOf(start);
    const to = pointOf(end);
    if (from && to) line(pen, from.x, from.y, to.x, to.y, width);
    return pen.touched;
  }),
  quick_circle: quick("ooi", (pen, center, size, width) => {
    const middle = pointOf(center);
    const radius = integerOf(size);
    if (middle && radius !== REFUSED && radius > 0 && width >= 0)
      circle(pen, middle.x, middle.y, radius, Math.min(width, radius));
    return pen.touched;
  }),
  pixel: {
    takes: "oo",
    run(target: number, color: number) {
      const surface = surfaceOf(target);
      return surface && pixelOf(color, surface);
    },
  },
};
