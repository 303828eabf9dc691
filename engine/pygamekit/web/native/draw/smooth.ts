/** Anti-aliased shapes, after Xiaolin Wu. Whole coordinates are the middles of pixels. */

import { BOTTOM_LEFT, BOTTOM_RIGHT, TOP_LEFT, TOP_RIGHT } from "./circles";
import { eachSegment, type Pen, single } from "./pen";

/** A line seen along its longer axis, in the direction in which that grows. */
class Course {
  readonly steep: boolean;
  readonly reversed: boolean;
  readonly slope: number;
  from: number;
  to: number;
  private side: number;

  constructor(
    private readonly pen: Pen,
    x1: number,
    y1: number,
    x2: number,
    y2: number,
  ) {
    this.steep = Math.abs(single(x2 - x1)) < Math.abs(single(y2 - y1));
    const [from, side, to, end] = this.steep ? [y1, x1, y2, x2] : [x1, y1, x2, y2];
    this.reversed = to < from;
    [this.from, this.to, this.side] = this.reversed ? [to, from, end] : [from, to, side];
    this.slope = to === from ? 0 : single(single(end - side) / single(to - from));
  }

  /** Drops what lies over a pixel outside the clip, so that a long line costs no more. */
  shorten(): void {
    const { left, top, right, bottom } = this.pen.surface;
    const first = (this.steep ? top : left) - 1;
    if (this.from < first) [this.from, this.side] = [first, this.sideAt(first)];
    this.to = Math.min(this.to, (this.steep ? bottom : right) + 1);
  }

  sideAt(along: number): number {
    return single(this.side + single(single(along - this.from) * this.slope));
  }

  /** Shares `weight` between the two pixels that the line passes between, `width` apart. */
  cross(along: number, weight: number, width = 1): void {
    const side = this.sideAt(along);
    const first = Math.floor(side) - ((width - 1) >> 1);
    const part = single(side - Math.floor(side));
    this.shade(along, first, single(1 - part) * weight);
    if (this.steep) this.pen.box(first + 1, along, first + width - 1, along);
    else this.pen.box(along, first + 1, along, first + width - 1);
    if (part > 0) this.shade(along, first + width, part * weight);
  }

  private shade(along: number, side: number, share: number): void {
    if (this.steep) this.pen.shade(side, along, share);
    else this.pen.shade(along, side, share);
  }
}

/** An end that is `capped` also shades the pixels that the line only partly reaches. */
function stroke(course: Course, startCapped: boolean, endCapped: boolean): void {
  const [lowCap, highCap] = course.reversed ? [endCapped, startCapped] : [startCapped, endCapped];
  course.shorten();
  const { from, to } = course;
  if (from > to) return;
  const [first, last] = [Math.floor(from), Math.ceil(to)];
  if (lowCap && first < from) course.cross(first, single(1 - single(from - first)));
  if (highCap && last > to) course.cross(last, single(single(1 - last) + to));
  for (let along = Math.ceil(from); along <= to; along++) course.cross(along, 1);
}

export function smoothLine(
  pen: Pen,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  width: number,
): void {
  const course = new Course(pen, x1, y1, x2, y2);
  if (width > 1) {
    course.shorten();
    const last = Math.ceil(course.to);
    for (let along = Math.floor(course.from); along <= last; along++) course.cross(along, 1, width);
  } else if (course.to - course.from < 0.0001) pen.shade(Math.trunc(x1), Math.trunc(y1), 1);
  else stroke(course, true, true);
}

/** Segments that run along the same axis meet without caps, which would show as knots. */
export function smoothLines(pen: Pen, points: Float64Array, closed: boolean): void {
  const courses: Course[] = [];
  eachSegment(points, closed, (...ends) => {
    const course = new Course(pen, ...ends);
    if (course.to - course.from < 0.0001) smoothLine(pen, ...ends, 1);
    else courses.push(course);
  });
  for (const [index, course] of courses.entries()) {
    const turns = index > 0 && course.steep !== courses[index - 1].steep;
    const [isFirst, isLast] = [index === 0, index === courses.length - 1];
    stroke(course, turns || (isFirst && !closed), turns || (isLast && !closed));
  }
}

const CORNERS = [
  [TOP_RIGHT, 1, -1],
  [TOP_LEFT, -1, -1],
  [BOTTOM_LEFT, -1, 1],
  [BOTTOM_RIGHT, 1, 1],
];

/** `width` is from 1 to the radius, which fills it. */
export function smoothCircle(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  width: number,
  which: number,
): void {
  const corners = CORNERS.filter(([corner]) => which & corner);
  const shade = (across: number, out: number, share: number) => {
    for (const [, sideways, down] of corners) {
      pen.shade(x + sideways * across, y + down * out, share);
      pen.shade(x + sideways * out, y + down * across, share);
    }
  };
  const hole = width === radius ? 0 : radius - width + 1;
  eachHeight(radius, (across, out, gap) => {
    shade(across, out, 1 - gap);
    if (width === 1 && hole) shade(across, out - 1, gap);
  });
  if (width === 1 && hole) return;
  eachHeight(hole, (across, out, gap) => shade(across, out - 1, gap));
  for (let row = 0; row < radius; row++) {
    const far = lastInside(radius, row);
    const near = row < hole ? lastInside(hole, row) + 1 : 0;
    for (const [, sideways, down] of corners) {
      if (near <= far) pen.span(x + sideways * near, x + sideways * far, y + down * row);
    }
  }
}

const lastInside = (radius: number, row: number): number =>
  Math.ceil(Math.sqrt(radius * radius - row * row)) - 1;

/** Over an eighth of a circle: the first pixel that is not inside it, and by how much. */
function eachHeight(
  radius: number,
  visit: (across: number, out: number, gap: number) => void,
): void {
  for (let across = 0, out = radius; across < out; across++) {
    const height = Math.sqrt(radius * radius - across * across);
    out = Math.ceil(height);
    visit(across, out, out - height);
  }
}
