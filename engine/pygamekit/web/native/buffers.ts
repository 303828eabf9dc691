import { type NativeModule, View } from "./binding";

const numbers = (bytes: Uint8Array) =>
  new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);

export const buffers: NativeModule = {
  address: { takes: "b", run: (bytes: Uint8Array) => bytes.byteOffset },
  view: {
    takes: "iibb",
    run: (address: number, itemBytes: number, shape: Uint8Array, strides: Uint8Array) =>
      new View(address, itemBytes, numbers(shape), numbers(strides)),
  },
};
