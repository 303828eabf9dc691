/** A circle's middle is the corner between four pixels, so its width is even. */

import { ellipse } from "./ellipses";
import { line } from "./lines";
import type { Box, Pen } from "./pen";
import { polygon } from "./polygons";

export const [TOP_RIGHT, TOP_LEFT, BOTTOM_LEFT, BOTTOM_RIGHT] = [1, 2, 4, 8];

/** Walks an eighth of the midpoint circle from its top. */
export class Octant {
  x = 0;
  y: number;

  constructor(private readonly radius: number) {
    this.y = radius;
  }

  step(): void {
    if (++this.x * this.x + this.y * (this.y - 1) >= this.radius * this.radius) this.y--;
  }
}

export function circle(pen: Pen, x: number, y: number, radius: number, width: number): void {
  if (width > 1 && width < radius) {
    ellipse(pen, [x - radius, y - radius, 2 * radius, 2 * radius], width, true);
    return;
  }
  const filled = width === 0 || width >= radius;
  const mirror = (across: number, down: number) => {
    for (let row = y - down, sides = 2; sides--; row = y + down - 1) {
      if (filled) pen.span(x - across, x + across - 1, row);
      else {
        pen.dot(x - across, row);
        pen.dot(x + across - 1, row);
      }
    }
  };
  for (const at = new Octant(radius); at.x < at.y; ) {
    at.step();
    mirror(at.x, at.y);
    mirror(at.y, at.x);
  }
}

/** `which` is a sum of TOP_RIGHT and the rest. */
export function quadrants(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  width: number,
  which: number,
): void {
  for (const corner of [TOP_RIGHT, TOP_LEFT, BOTTOM_LEFT, BOTTOM_RIGHT]) {
    if (!(which & corner)) continue;
    const [right, low] = [
      corner & (TOP_RIGHT | BOTTOM_RIGHT),
      corner & (BOTTOM_LEFT | BOTTOM_RIGHT),
    ];
    const column = (across: number) => (right ? x + across - 1 : x - across);
    const row = (down: number) => (low ? y + down - 1 : y - down);
    const [outer, inner] = [new Octant(radius), new Octant(radius - width)];
    if (radius === 1) pen.dot(column(1), row(1));
    for (let thick = width; radius > 1 && outer.x < outer.y; ) {
      outer.step();
      inner.step();
      if (width === 0) {
        // The upper quadrants take the row below the middle too.
        for (const [across, down] of [
          [outer.x, outer.y],
          [outer.y, outer.x],
        ]) {
          pen.box(column(across), low ? y : row(down), column(across), low ? row(down) : y);
        }
        continue;
      }
      if (width > 1) thick = outer.y - inner.y;
      for (let out = outer.y; out > outer.y - thick; out--) {
        if (out >= outer.x) pen.dot(column(outer.x), row(out));
        if (out > outer.x) pen.dot(column(out), row(outer.x));
      }
    }
  }
}

/** The radii are those of the top left, top right, bottom left and bottom right. */
export function roundedRect(pen: Pen, [x1, y1, w, h]: Box, width: number, radii: number[]): void {
  const [x2, y2] = [x1 + w - 1, y1 + h - 1];
  const [a, b, c, d] = fitted(radii, w, h);
  if (width === 0) {
    polygon(pen, [
      x1,
      y1 + a,
      x1 + a,
      y1,
      x2 - b,
      y1,
      x2,
      y1 + b,
      x2,
      y2 - d,
      x2 - d,
      y2,
      x1 + c,
      y2,
      x1,
      y2 - c,
    ]);
  } else {
    const [before, after] = [(width - 1) >> 1, width >> 1];
    const level = (from: number, to: number, y: number) =>
      from === to ? pen.box(from, y - before, to, y + after) : line(pen, from, y, to, y, width);
    level(x1 + a, x2 - b, y1 + before);
    level(x1 + c, x2 - d, y2 - after);
    line(pen, x1 + before, y1 + a, x1 + before, y2 - c, width);
    line(pen, x2 - after, y1 + b, x2 - after, y2 - d, width);
  }
  quadrants(pen, x1 + a, y1 + a, a, width, TOP_LEFT);
  quadrants(pen, x2 - b + 1, y1 + b, b, width, TOP_RIGHT);
  quadrants(pen, x1 + c, y2 - c + 1, c, width, BOTTOM_LEFT);
  quadrants(pen, x2 - d + 1, y2 - d + 1, d, width, BOTTOM_RIGHT);
}

/** Shrinks all the radii alike until each side has room for its two. */
function fitted(radii: number[], w: number, h: number): number[] {
  const [a, b, c, d] = radii;
  const room = (side: number, sum: number) => (sum > side ? side / sum : 1);
  const share = Math.fround(
    Math.min(room(w, a + b), room(w, c + d), room(h, a + c), room(h, b + d)),
  );
  return share < 1 ? radii.map((radius) => Math.trunc(Math.fround(radius * share))) : radii;
}
