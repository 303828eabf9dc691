import type { Box, Pen } from "./pen";

/** It gives all of the box that is in the clip, even where only an outline is drawn. */
export function rect(
  pen: Pen,
  x: number,
  y: number,
  w: number,
  h: number,
  width: number,
): Box | undefined {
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
