/** A surface as native functions see it. `pygame/surface/_storage.py` writes its head. */

import { memory } from "./runtime";

/** Red in the lowest byte and alpha in the highest, as in an ImageData. Unsigned. */
export type Rgba = number;

export const rgba = (r: number, g: number, b: number, a: number): Rgba =>
  (r | (g << 8) | (b << 16) | (a << 24)) >>> 0;

/** It holds only during the call, as Python's memory may move afterwards. */
export const surfaceAt = (handle: number): Surface => new Surface(handle >>> 2);

export class Surface {
  /** All of Python's memory. A pixel of four bytes is `words[offset(x, y) >>> 2]` if `aligned`. */
  readonly data = memory.bytes();
  readonly words = memory.words();
  readonly address: number;
  readonly width: number;
  readonly height: number;
  readonly pitch: number;
  /** Bytes in a pixel. */
  readonly bytes: number;
  /** The clip. Right and bottom lie just outside it. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** Signed, as JavaScript's bitwise operators give them. All are 0 with a palette. */
  readonly redMask: number;
  readonly greenMask: number;
  readonly blueMask: number;
  readonly alphaMask: number;

  constructor(private readonly head: number) {
    const words = this.words;
    this.address = words[head];
    this.width = words[head + 1] | 0;
    this.height = words[head + 2] | 0;
    this.pitch = words[head + 3] | 0;
    this.bytes = words[head + 4] | 0;
    this.left = words[head + 5] | 0;
    this.top = words[head + 6] | 0;
    this.right = (this.left + words[head + 7]) | 0;
    this.bottom = (this.top + words[head + 8]) | 0;
    this.redMask = words[head + 9] | 0;
    this.greenMask = words[head + 10] | 0;
    this.blueMask = words[head + 11] | 0;
    this.alphaMask = words[head + 12] | 0;
  }

  /** Whether each pixel is one of `words`. Only a surface over a game's own buffer can be askew. */
  get aligned(): boolean {
    return this.bytes === 4 && ((this.address | this.pitch) & 3) === 0;
  }

  get indexed(): boolean {
    return this.redMask === 0;
  }

  /** The same surface, after memory may have moved. */
  again(): Surface {
    return new Surface(this.head);
  }

  get paletteAddress(): number {
    return this.words[this.head + 13];
  }

  /** Its Rgba values, or none. */
  get palette(): Uint32Array {
    const start = this.paletteAddress >>> 2;
    return this.words.subarray(start, start + this.words[this.head + 14]);
  }

  get keyed(): boolean {
    return this.words[this.head + 15] !== 0;
  }

  /** The colour key's pixel value, unsigned. */
  get key(): number {
    return this.words[this.head + 16];
  }

  /** What `set_alpha` gave. */
  get alpha(): number {
    return this.words[this.head + 17] | 0;
  }

  /** Whether either kind of alpha counts in a blit. */
  get blends(): boolean {
    return this.words[this.head + 18] !== 0;
  }

  get locked(): boolean {
    return this.words[this.head + 19] !== 0;
  }

  /** Whether RLEACCEL was asked for. */
  get accelerated(): boolean {
    return this.words[this.head + 20] !== 0;
  }

  /** pygame would now pack its rows, which shows only in `get_flags` and `mustlock`. */
  markEncoded(): void {
    this.words[this.head + 20] = 2;
  }

  /** The same number for all surfaces of one format, below 64. */
  get layout(): number {
    return this.words[this.head + 21] | 0;
  }

  isPartOf(parent: Surface): boolean {
    return this.words[this.head + 22] >>> 2 === parent.head;
  }

  offset(x: number, y: number): number {
    return this.address + y * this.pitch + x * this.bytes;
  }

  inClip(x: number, y: number): boolean {
    return x >= this.left && x < this.right && y >= this.top && y < this.bottom;
  }

  /** A pixel's unsigned value. Like `set`, it checks no bounds. */
  get(x: number, y: number): number {
    return this.read(this.offset(x, y));
  }

  set(x: number, y: number, pixel: number): void {
    this.write(this.offset(x, y), pixel);
  }

  /** As `get`, by the pixel's address. */
  read(at: number): number {
    if (this.aligned) return this.words[at >>> 2];
    let pixel = 0;
    for (let byte = this.bytes - 1; byte >= 0; byte--) pixel = (pixel << 8) | this.data[at + byte];
    return pixel >>> 0;
  }

  write(at: number, pixel: number): void {
    if (this.aligned) this.words[at >>> 2] = pixel;
    else for (let byte = 0; byte < this.bytes; byte++) this.data[at + byte] = pixel >> (8 * byte);
  }

  /** Sets `count` pixels from (x, y) rightwards. It checks no bounds. */
  setRun(x: number, y: number, count: number, pixel: number): void {
    if (!this.aligned) {
      for (let end = x + count; x < end; x++) this.set(x, y, pixel);
      return;
    }
    const words = this.words;
    let at = this.offset(x, y) >>> 2;
    if (count > 32) words.fill(pixel, at, at + count);
    else for (const end = at + count; at < end; at++) words[at] = pixel;
  }

  /** A pixel's colour. Alpha is 255 where the format has none. */
  unpack(pixel: number): Rgba {
    if (this.indexed) {
      const [palette, colors] = [this.words[this.head + 13], this.words[this.head + 14]];
      return pixel >>> 0 < colors ? this.words[(palette >>> 2) + pixel] : 0;
    }
    return rgba(
      widen(pixel, this.redMask),
      widen(pixel, this.greenMask),
      widen(pixel, this.blueMask),
      this.alphaMask ? widen(pixel, this.alphaMask) : 255,
    );
  }

  /** The unsigned value of the pixel that is nearest to a colour. */
  pack(color: Rgba): number {
    if (this.indexed) return nearest(this.palette, color);
    const red = narrow(color & 255, this.redMask);
    const green = narrow((color >> 8) & 255, this.greenMask);
    const blue = narrow((color >> 16) & 255, this.blueMask);
    return (red | green | blue | narrow(color >>> 24, this.alphaMask)) >>> 0;
  }
}

/** The position of a mask's lowest bit. */
export const shiftOf = (mask: number): number => 31 - Math.clz32(mask & -mask);

function widen(pixel: number, mask: number): number {
  const shift = shiftOf(mask);
  const most = mask >>> shift;
  const value = (pixel >>> shift) & most;
  return most === 255 ? value : ((value * 255) / most) | 0;
}

/** Keeps as many of the value's high bits as the mask has. */
const narrow = (value: number, mask: number): number => ((value << 24) >>> Math.clz32(mask)) & mask;

function nearest(palette: Uint32Array, color: Rgba): number {
  let best = 0;
  let least = 1 << 20;
  for (let index = 0; index < palette.length && least; index++) {
    let distance = 0;
    for (let shift = 0; shift < 32; shift += 8) {
      const apart = ((palette[index] >>> shift) & 255) - ((color >>> shift) & 255);
      distance += apart * apart;
    }
    if (distance < least) {
      best = index;
      least = distance;
    }
  }
  return best;
}
