import type { Surface } from "../surface";
import type { Brush } from "./brush";

type Ends = [number, number, number, number];

/** Moves each end that is outside the clip to its edge, in whole pixels. The ends may swap. */
function clipped({ left, top, right, bottom }: Surface, [x1, y1, x2, y2]: Ends): Ends | undefined {
  const sides = (x: number, y: number) =>
    +(x < left) | (+(x >= right) << 1) | (+(y >= bottom) << 2) | (+(y < top) << 3);
  // Rounding can send an end to and fro past a corner.
  for (let moves = 0; moves < 8; moves++) {
    if (!(sides(x1, y1) | sides(x2, y2))) return [x1, y1, x2, y2];
    if (sides(x1, y1) & sides(x2, y2)) break;
    if (!sides(x1, y1)) [x1, y1, x2, y2] = [x2, y2, x1, y1];
    const slope = Math.fround((y2 - y1) / (x2 - x1));
    if (x1 < left || x1 >= right) {
      const x = x1 < left ? left : right - 1;
      [x1, y1] = [x, y1 + Math.trunc(Math.fround((x - x1) * slope))];
    } else {
      const y = y1 < top ? top : bottom - 1;
      [x1, y1] = [x1 + Math.trunc(Math.fround((y - y1) / slope)), y];
    }
  }
  return undefined;
}

/** Gives the pixel that is some steps along a line's longer axis, and some to its side. */
type Place = (gone: number, aside: number) => [number, number];

function course([x1, y1, x2, y2]: Ends): [length: number, sideways: number, Place] {
  const [across, down] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
  const [east, south] = [Math.sign(x2 - x1), Math.sign(y2 - y1)];
  return across >= down
    ? [across, down, (gone, aside) => [x1 + east * gone, y1 + south * aside]]
    : [down, across, (gone, aside) => [x1 + east * aside, y1 + south * gone]];
}

/** An opaque line has runs of equal length, and one that blends keeps nearest to the true line. */
export function line(brush: Brush, ...ends: Ends): void {
  const seen = clipped(brush.surface, ends);
  if (!seen) return;
  const [length, sideways, place] = course(seen);
  // A half rounds the same way from either end.
  const forwards = place(1, 0)[0] + place(1, 0)[1] > seen[0] + seen[1];
  const nearest = (value: number) => (forwards ? Math.round(value) : -Math.round(-value));
  for (let gone = 0; gone <= length; gone++) {
    const aside =
      brush.alpha === 255
        ? (gone * (sideways + 1)) / (length + 1)
        : nearest((gone * sideways) / length);
    brush.dot(...place(gone, aside | 0));
  }
}

/** After Xiaolin Wu. A slanting one leaves its end to the next line. */
export function smoothLine(brush: Brush, ...ends: Ends): void {
  const seen = clipped(brush.surface, ends);
  if (!seen) return;
  const [length, sideways, place] = course(seen);
  for (let gone = 0; gone < (sideways ? length : length + 1); gone++) {
    const aside = (gone * sideways) / length || 0;
    if (aside % 1) {
      brush.shade(...place(gone, aside | 0), 1 - (aside % 1));
      brush.shade(...place(gone, (aside | 0) + 1), aside % 1);
    } else brush.dot(...place(gone, aside));
  }
}
