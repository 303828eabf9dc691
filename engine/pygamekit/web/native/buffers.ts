import type { NativeModule } from "./binding";

export const buffers: NativeModule = {
  address: { takes: "b", run: (bytes: Uint8Array) => bytes.byteOffset },
};
