import type { Box, Pen } from "./pen";

/** For each row from the middle outwards, the outline's first and last distance across. */
interface Quarter {
  near: Int32Array;
  far: Int32Array;
}

/**
 * The midpoint ellipse. It steps across while it is flat and down once it is steep. With
 * `wholeRows` it finishes a row before it asks which, as pygame's thick circles do.
 */
function quarter(a: number, b: number, wholeRows: boolean): Quarter {
  const [near, far] = [new Int32Array(b + 1).fill(-1), new Int32Array(b + 1)];
  const [aa, bb] = [a * a, b * b];
  const beyond = (x: number, y: number) => bb * x * x + aa * y * y - aa * bb;
  let flat = true;
  for (let x = 0, y = b; y >= 0; ) {
    const fresh = near[y] < 0;
    if (fresh) near[y] = x;
    far[y] = x;
    if (fresh || !wholeRows) flat &&= bb * x < aa * y;
    if (flat) {
      if (beyond(++x, y - 0.5) >= 0) y--;
    } else if (beyond(x + 0.5, --y) <= 0) x++;
  }
  return { near, far };
}

/** A `width` of 0 fills it. */
export function ellipse(pen: Pen, [left, top, w, h]: Box, width: number, wholeRows = false): void {
  const [a, b] = [w >> 1, h >> 1];
  if (w === 1 || h === 1) {
    pen.box(left, top, left + w - 1, top + h - 1);
    return;
  }
  // An even size has two middle columns or rows.
  const [x1, x2, y1, y2] = [left + a, left + w - 1 - a, top + b, top + h - 1 - b];
  const outer = quarter(a, b, wholeRows);
  const hole = width ? quarter(a - width + 1, b - width + 1, wholeRows).near : [];
  for (let row = 0; row <= b; row++) {
    const far = outer.far[row];
    for (let y = y1 - row, sides = 2; sides--; y = y2 + row) {
      if (row < hole.length && hole[row] > 0) {
        pen.span(x1 - far, x1 - hole[row], y);
        pen.span(x2 + hole[row], x2 + far, y);
      } else pen.span(x1 - far, x2 + far, y);
    }
  }
}

/** The pixels between two ellipses whose direction from the middle lies between two angles. */
export function arc(
  pen: Pen,
  [left, top, w, h]: Box,
  start: number,
  stop: number,
  width: number,
): void {
  const [a, b] = [w >> 1, h >> 1];
  const [middleX, middleY, surface] = [left + a, top + b, pen.surface];
  const [towardsX, towardsY] = [Math.cos((start + stop) / 2), -Math.sin((start + stop) / 2)];
  const least = stop - start < 2 * Math.PI ? Math.cos((stop - start) / 2) : -1;
  const [x1, y1, x2, y2] = arcBounds(a, b, start, stop, width);
  const lastY = Math.min(y2, surface.bottom - 1 - middleY);
  const dot = (x: number, y: number) => x >= x1 && x <= x2 && pen.dot(middleX + x, middleY + y);
  for (let y = Math.max(y1, surface.top - middleY); y <= lastY; y++) {
    const far = reach(a, b, y);
    for (let across = reach(a - width, b - width, y); across <= far; across++) {
      const limit = least * Math.sqrt(across * across + y * y) - y * towardsY;
      if (across * towardsX >= limit) dot(across, y);
      if (-across * towardsX >= limit) dot(-across, y);
    }
  }
}

/** pygame cuts an arc off at the box around its ends and the axes that it passes. */
function arcBounds(a: number, b: number, start: number, stop: number, width: number): number[] {
  const [xs, ys]: number[][] = [[], []];
  for (const angle of [start, stop]) {
    for (const inset of [0, width]) {
      xs.push(Math.trunc((a - inset) * Math.cos(angle) + 0.5));
      ys.push(Math.trunc(0.5 - (b - inset) * Math.sin(angle)));
    }
  }
  const first = Math.ceil(start / (Math.PI / 2));
  for (let axis = first; axis < first + 4 && axis * (Math.PI / 2) <= stop; axis++) {
    xs.push([a, 0, -a, 0][axis & 3]);
    ys.push([0, -b, 0, b][axis & 3]);
  }
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Half an ellipse's width in a row, rounded down. */
const reach = (a: number, b: number, y: number): number =>
  Math.abs(y) < b ? Math.floor(Math.sqrt(a * a - (a * a * y * y) / (b * b))) : 0;
