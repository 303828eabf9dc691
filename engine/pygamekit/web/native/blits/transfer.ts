/** Runs a kernel on surfaces. Every box here is already clipped, and not empty. */

import type { Box } from "../objects";
import { memory } from "../runtime";
import { rgba, type Surface } from "../surface";
import { type Format, PALETTE } from "./formats";
import { KEYED, kernelFor, SOLID, WHOLE } from "./kernels";
import { COPY, COPY_CLEAR, type Mix, opaque, SDL_EXACT } from "./mixes";

/** Where a kernel reads. */
interface Source {
  format: Format;
  reading: number;
  address: number;
  pitch: number;
  value: number;
  opacity: number;
  palette: number;
}

/** From here on, the browser's own copying is quicker than a kernel. */
const LONG_ROW = 1024;

export function sourceAt(surface: Surface, x: number, y: number, keyed: boolean): Source {
  return {
    format: surface,
    reading: keyed ? KEYED : WHOLE,
    address: surface.offset(x, y),
    pitch: surface.pitch,
    value: surface.key | 0,
    opacity: surface.alpha,
    palette: surface.paletteAddress,
  };
}

export function solid(format: Format, value: number): Source {
  return { format, reading: SOLID, address: 0, pitch: 0, value, opacity: 255, palette: 0 };
}

export function transfer(target: Surface, box: Box, source: Source, mix: Mix): void {
  if (target.indexed && !(mix === COPY && sharesPalette(target, source))) {
    ontoPalette(target, box, source, mix);
  } else run(target, target.offset(box.x, box.y), target.pitch, box, source, mix);
}

/** Copies every pixel to a surface of the same size, in that one's format. */
export function convert(target: Surface, source: Surface, mix = COPY, keyed = false): void {
  const box = { x: 0, y: 0, width: source.width, height: source.height };
  if (box.width && box.height) transfer(target, box, sourceAt(source, 0, 0, keyed), mix);
}

/** Writes rows as an ImageData holds them, to where the picture's first row lies at `address`. */
export function toImage(surface: Surface, top: number, bottom: number, address: number): void {
  const [box, pitch] = [
    { x: 0, y: top, width: surface.width, height: bottom - top },
    4 * surface.width,
  ];
  if (box.width && box.height > 0)
    run(PALETTE, address + top * pitch, pitch, box, sourceAt(surface, 0, top, false), COPY);
}

/** Calls `use` with a copy of the source's box, so that the target may overlap it. */
export function withCopy(source: Source, box: Box, use: (copy: Source) => void): void {
  const pitch = box.width * source.format.bytes;
  memory.borrow(pitch * box.height, (address) => {
    run(source.format, address, pitch, box, { ...source, reading: WHOLE }, COPY);
    use({ ...source, address, pitch });
  });
}

function run(format: Format, to: number, pitch: number, box: Box, source: Source, mix: Mix): void {
  const { address, reading } = source;
  const row = box.width * format.bytes;
  if (
    row >= LONG_ROW &&
    mix === COPY &&
    reading === WHOLE &&
    format.layout === source.format.layout
  ) {
    const [data, isOnePiece] = [memory.bytes(), row === pitch && row === source.pitch];
    const [count, length] = isOnePiece ? [1, row * box.height] : [box.height, row];
    for (let y = 0, from = address; y < count; y++, from += source.pitch) {
      data.copyWithin(to + y * pitch, from, from + length);
    }
    return;
  }
  const kernel = kernelFor(format, source.format, mix, reading);
  kernel(
    to,
    pitch,
    address,
    source.pitch,
    row,
    box.height,
    source.value,
    source.opacity,
    source.palette,
  );
}

function sharesPalette(target: Surface, source: Source): boolean {
  if (source.format.redMask) return false;
  const [words, start] = [memory.words(), source.palette >>> 2];
  return (
    source.reading === SOLID || target.palette.every((color, at) => color === words[start + at])
  );
}

/** Mixes as colours, and then finds each changed one in the palette. */
function ontoPalette(target: Surface, box: Box, source: Source, mix: Mix): void {
  const { x, y, width, height } = box;
  // SDL gets there by way of three bits of red, three of green and two of blue.
  const coarse = (mix === COPY || mix === SDL_EXACT) && source.format.bytes > 1;
  const entries = new Map<number, number>();
  memory.borrow(4 * width * height, (address) => {
    const surface = target.again();
    const colors = surface.words.subarray(address >>> 2, (address >>> 2) + width * height);
    // What the colour key hides keeps this alpha of 0.
    run(PALETTE, address, 4 * width, box, sourceAt(surface, x, y, false), COPY_CLEAR);
    run(PALETTE, address, 4 * width, box, source, opaque(mix));
    for (let at = 0; at < colors.length; at++) {
      if (!(colors[at] >>> 24)) continue;
      const color = coarse ? colors[at] & 0xc0e0e0 : colors[at];
      const entry = entries.get(color) ?? surface.pack(coarse ? widened(color) : color);
      entries.set(color, entry);
      surface.set(x + (at % width), y + Math.floor(at / width), entry);
    }
  });
}

function widened(color: number): number {
  const three = (high: number) => high | (high >> 3) | (high >> 6);
  return rgba(three(color & 255), three((color >> 8) & 255), (color >> 22) * 85, 255);
}
