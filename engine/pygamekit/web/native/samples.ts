/** Converts sound samples between rates, sizes and numbers of channels. */

import type { NativeModule } from "./binding";

/** By size, as in `pygame/mixer/_formats.py`. Values are from -1 to 1. */
const READ: Record<number, (view: DataView, at: number) => number> = {
  8: (view, at) => view.getUint8(at) / 2 ** 7 - 1,
  16: (view, at) => view.getUint16(at, true) / 2 ** 15 - 1,
  32: (view, at) => view.getFloat32(at, true),
  [-8]: (view, at) => view.getInt8(at) / 2 ** 7,
  [-16]: (view, at) => view.getInt16(at, true) / 2 ** 15,
  [-24]: (view, at) => (view.getInt16(at + 1, true) * 2 ** 8 + view.getUint8(at)) / 2 ** 23,
  [-32]: (view, at) => view.getInt32(at, true) / 2 ** 31,
};

function convert(
  data: Uint8Array,
  rate: number,
  size: number,
  channels: number,
  toRate: number,
  toSize: number,
  toChannels: number,
): Uint8Array {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const [read, width] = [READ[size], Math.abs(size) / 8];
  const frames = Math.floor(data.length / width / channels);
  const at = (frame: number, channel: number) =>
    read(view, (Math.min(frame, frames - 1) * channels + (channel % channels)) * width);
  const heard = toChannels === 1 ? (frame: number) => (at(frame, 0) + at(frame, 1)) / 2 : at;
  const values = new Float32Array(Math.floor((frames * toRate) / rate) * toChannels);
  for (let index = 0; index < values.length; index++) {
    const [place, channel] = [(Math.floor(index / toChannels) * rate) / toRate, index % toChannels];
    const frame = Math.floor(place);
    const before = heard(frame, channel);
    values[index] = before + (heard(frame + 1, channel) - before) * (place - frame);
  }
  if (toSize === 32) return new Uint8Array(values.buffer);
  const half = 2 ** (Math.abs(toSize) - 1);
  const whole = (value: number) =>
    Math.max(-half, Math.min(half - 1, Math.floor(value * half))) + (toSize > 0 ? half : 0);
  return half === 128
    ? Uint8Array.from(values, whole)
    : new Uint8Array(Uint16Array.from(values, whole).buffer);
}

export const samples: NativeModule = { convert: { takes: "biiiiii", run: convert } };
