import type { Pen } from "./pen";

/** A thick line is a thin one whose pixels are stretched across its longer axis. */
export function line(pen: Pen, x1: number, y1: number, x2: number, y2: number, width = 1): void {
  if (width < 1) return;
  const { left, top, right, bottom } = pen.surface;
  const before = (width - 1) >> 1;
  const after = width >> 1;
  if (x1 === x2) {
    pen.box(x1 - before, Math.min(y1, y2), x1 + after, Math.max(y1, y2));
  } else if (y1 === y2) {
    pen.box(Math.min(x1, x2), y1 - before, Math.max(x1, x2), y1 + after);
  } else if (Math.abs(x2 - x1) > Math.abs(y2 - y1)) {
    for (let x = Math.max(Math.min(x1, x2), left); x <= Math.max(x1, x2) && x < right; x++) {
      const y = y1 + drift(x - x1, x2 - x1, y2 - y1);
      pen.box(x, y - before, x, y + after);
    }
  } else {
    for (let y = Math.max(Math.min(y1, y2), top); y <= Math.max(y1, y2) && y < bottom; y++) {
      const x = x1 + drift(y - y1, y2 - y1, x2 - x1);
      pen.box(x - before, y, x + after, y);
    }
  }
}

/** How far a line has moved sideways after `gone` of its `length`. A half rounds to the start. */
function drift(gone: number, length: number, sideways: number): number {
  const steps = Math.abs(length);
  return Math.sign(sideways) * Math.ceil((Math.abs(gone * sideways) - (steps >>> 1)) / steps);
}
