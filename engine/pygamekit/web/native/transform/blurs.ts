/** Filters that weigh a pixel's neighbours. */

import type { Surface } from "../surface";

/** The bytes of a surface's rows, or of a copy of them. */
interface Rows {
  data: Uint8Array | Float32Array;
  address: number;
  pitch: number;
}

/** Blurs a line of `count` values, which comes padded at each end. */
type LineBlur = (padded: Float32Array, count: number, result: Float32Array) => void;

/** Blurs down and then across, each byte of a pixel by itself. */
function separable(
  target: Surface,
  source: Surface,
  reach: number,
  repeat: number,
  blur: LineBlur,
): void {
  const { width, height, bytes } = source;
  const longest = Math.max(width, height);
  const [padded, result] = [new Float32Array(longest + 2 * reach + 1), new Float32Array(longest)];
  const line = (
    to: Rows,
    at: number,
    step: number,
    from: Rows,
    start: number,
    stride: number,
    count: number,
  ) => {
    const [read, written] = [from.data, to.data];
    for (let index = 0; index < count; index++)
      padded[reach + index] = read[start + index * stride];
    padded.fill(repeat ? padded[reach] : 0, 0, reach);
    padded.fill(repeat ? padded[reach + count - 1] : 0, reach + count);
    blur(padded, count, result);
    for (let index = 0; index < count; index++) written[at + index * step] = result[index];
  };
  const pitch = width * bytes;
  const half: Rows = { data: new Float32Array(pitch * height), address: 0, pitch };
  for (let x = 0; x < pitch; x++)
    line(half, x, pitch, source, source.address + x, source.pitch, height);
  for (let y = 0; y < height; y++) {
    for (let byte = 0; byte < bytes; byte++) {
      line(target, target.offset(0, y) + byte, bytes, half, y * pitch + byte, bytes, width);
    }
  }
}

export function boxBlur(target: Surface, source: Surface, radius: number, repeat: number): void {
  const span = 2 * radius + 1;
  separable(target, source, radius, repeat, (padded, count, result) => {
    let sum = 0;
    for (let at = 0; at < span; at++) sum += padded[at];
    for (let at = 0; at < count; at++) {
      result[at] = Math.floor(sum / span);
      sum += padded[at + span] - padded[at];
    }
  });
}

export function gaussianBlur(
  target: Surface,
  source: Surface,
  sigma: number,
  repeat: number,
): void {
  const reach = 2 * sigma;
  const curve = Float64Array.from({ length: 2 * reach + 1 }, (_, at) =>
    Math.exp(-((at - reach) ** 2) / (2 * sigma * sigma || 1)),
  );
  const total = curve.reduce((sum, weight) => sum + weight);
  separable(target, source, reach, repeat, (padded, count, result) => {
    for (let at = 0; at < count; at++) {
      let sum = curve[reach] * padded[at + reach];
      for (let tap = 0, left = at, right = at + 2 * reach; left < right; tap++) {
        sum += curve[tap] * (padded[left++] + padded[right--]);
      }
      result[at] = sum / total;
    }
  });
}

/** Eight times a pixel, less its eight neighbours. Beyond the edge, all is white. */
export function laplacian(target: Surface, source: Surface): void {
  const { width, height } = source;
  const colors = new Uint32Array((width + 2) * (height + 2)).fill(0xffffffff);
  const place = (x: number, y: number) => (y + 1) * (width + 2) + x + 1;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) colors[place(x, y)] = source.unpack(source.get(x, y));
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let color = 0;
      for (let shift = 0; shift < 32; shift += 8) {
        let sum = 9 * ((colors[place(x, y)] >>> shift) & 255);
        for (let row = y - 1; row <= y + 1; row++) {
          for (let at = place(x - 1, row); at <= place(x + 1, row); at++)
            sum -= (colors[at] >>> shift) & 255;
        }
        color |= Math.min(Math.max(sum, 0), 255) << shift;
      }
      target.set(x, y, target.pack(color));
    }
  }
}
