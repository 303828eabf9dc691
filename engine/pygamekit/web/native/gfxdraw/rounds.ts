/** Circles and ellipses. Unlike `draw`'s, their middle is a pixel, so their width is odd. */

import { Octant } from "../draw/circles";
import type { Brush } from "./brush";

type Visit = (across: number, down: number) => void;

/** Visits a point and its mirror images, each once. */
function mirrored(across: number, down: number, visit: Visit): void {
  visit(across, down);
  if (across) visit(-across, down);
  if (down) visit(across, -down);
  if (across && down) visit(-across, -down);
}

/** A quarter of the outline, from both of its ends at once. */
function circleQuarter(radius: number, visit: Visit): void {
  for (const at = new Octant(radius); at.x <= at.y; at.step()) {
    visit(at.x, at.y);
    if (at.x !== at.y) visit(at.y, at.x);
  }
}

/** Marvin Minsky's circle in 64ths of a pixel, squeezed along the shorter axis. */
function ellipseQuarter(a: number, b: number, visit: Visit): void {
  const [long, short] = [Math.max(a, b), Math.min(a, b)];
  const squeezed = (distance: number) => ((distance * short) / long) | 0;
  let before: number[] = [];
  for (let x = 0, y = 64 * long, near = 0, far = 1; far > near; ) {
    [near, far] = [(x + 32) >> 6, (y + 32) >> 6];
    const rows = a > b ? [squeezed(far), squeezed(near)] : [far, near];
    const columns = a > b ? [near, far] : [squeezed(near), squeezed(far)];
    // Where the two halves meet in a row that is drawn, they stop.
    if (rows[0] !== rows[1] || !before.includes(rows[0])) {
      visit(columns[0], rows[0]);
      visit(columns[1], rows[1]);
      before = rows;
    }
    x += (y / long) | 0;
    y -= (x / long) | 0;
  }
}

/** Fills each row as far as the first point that it is given. */
function rowFiller(brush: Brush, x: number, y: number): Visit {
  const done = new Set<number>();
  return (across, down) => {
    if (done.has(down)) return;
    done.add(down);
    mirrored(0, down, (_, row) => brush.span(x - across, x + across, y + row));
  };
}

const plotter =
  (brush: Brush, x: number, y: number): Visit =>
  (across, down) =>
    mirrored(across, down, (dx, dy) => brush.dot(x + dx, y + dy));

export function circle(brush: Brush, x: number, y: number, radius: number, filled: number): void {
  circleQuarter(radius, (filled ? rowFiller : plotter)(brush, x, y));
}

export function ellipse(
  brush: Brush,
  x: number,
  y: number,
  a: number,
  b: number,
  filled: number,
): void {
  if (a && b) ellipseQuarter(a, b, (filled ? rowFiller : plotter)(brush, x, y));
  else brush.box(x - a, y - b, x + a, y + b);
}

/** Degrees go clockwise from the right. */
export function arc(
  brush: Brush,
  x: number,
  y: number,
  radius: number,
  start: number,
  sweep: number,
): void {
  circleQuarter(radius, (across, down) =>
    mirrored(across, down, (dx, dy) => {
      const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
      const turned = (degrees - start + 720) % 360;
      if (!radius || (turned > 0 && turned <= sweep)) brush.dot(x + dx, y + dy);
    }),
  );
}

/** Shares each step between the two pixels that the outline passes between. */
export function smoothEllipse(brush: Brush, x: number, y: number, a: number, b: number): void {
  const eighth = (along: number, out: number, turned: boolean) => {
    const last = (along * along) / Math.hypot(a, b) + (turned ? -0.5 : 0.5);
    for (let gone = 0; gone <= Math.max(last, 0); gone++) {
      const height = out * Math.sqrt(1 - (gone / along) ** 2);
      for (const aside of [Math.floor(height), Math.floor(height) + 1]) {
        const share = 1 - Math.abs(aside - height);
        if (share > 0)
          mirrored(turned ? aside : gone, turned ? gone : aside, (dx, dy) =>
            brush.shade(x + dx, y + dy, share),
          );
      }
    }
  };
  eighth(a, b, false);
  eighth(b, a, true);
}
