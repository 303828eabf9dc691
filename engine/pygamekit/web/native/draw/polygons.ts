import { eachSegment, type Pen, single } from "./pen";

/** Where an edge, given from its upper end, meets row `y`. `count` crossings came before it. */
export type Crossing = (
  x: number,
  across: number,
  gone: number,
  down: number,
  count: number,
) => number;

/** Gives each row's crossings, in order, to `fill`. It returns the first and last row. */
export function scan(
  pen: Pen,
  points: ArrayLike<number>,
  crossing: Crossing,
  fill: (from: number, to: number, y: number) => void,
): [number, number] {
  let [top, bottom] = [points[1], points[1]];
  for (let at = 3; at < points.length; at += 2) {
    top = Math.min(top, points[at]);
    bottom = Math.max(bottom, points[at]);
  }
  const found: number[] = [];
  for (let y = Math.max(top, pen.surface.top); y <= bottom && y < pen.surface.bottom; y++) {
    let count = 0;
    for (let at = 0, before = points.length - 2; at < points.length; before = at, at += 2) {
      const upper = points[before + 1] < points[at + 1] ? before : at;
      const lower = before + at - upper;
      const y1 = points[upper + 1];
      const y2 = points[lower + 1];
      // An edge leaves its last row to the next edge, unless that is the polygon's last.
      if (y1 === y2 || y < y1 || (y >= y2 && y2 !== bottom)) continue;
      const x = crossing(points[upper], points[lower] - points[upper], y - y1, y2 - y1, count);
      let place = count++;
      for (; place > 0 && found[place - 1] > x; place--) found[place] = found[place - 1];
      found[place] = x;
    }
    for (let at = 1; at < count; at += 2) fill(found[at - 1], found[at], y);
  }
  return [top, bottom];
}

const downThenUp: Crossing = (x, across, gone, down, count) =>
  x + (count & 1 ? Math.ceil : Math.floor)(single(single(gone * across) / down));

const towardsTheTop: Crossing = (x, across, gone, down) =>
  x + Math.trunc(single(single(across / down) * gone));

export function polygon(pen: Pen, points: ArrayLike<number>): void {
  const crossing = points.length === 6 ? towardsTheTop : downThenUp;
  const [top, bottom] = scan(pen, points, crossing, (from, to, y) => pen.span(from, to, y));
  eachSegment(points, true, (x1, y1, x2, y2) => {
    if (y1 === y2 && (top === bottom || (y1 > top && y1 < bottom))) pen.span(x1, x2, y1);
  });
}
