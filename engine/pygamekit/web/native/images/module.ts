import type { NativeModule } from "../binding";
import { lzw, unfilter, widen } from "./codings";
import { jpeg, webp } from "./photos";

export const images: NativeModule = {
  jpeg: { takes: "bb", run: jpeg },
  lzw: { takes: "bii", run: lzw },
  unfilter: { takes: "bii", run: unfilter },
  webp: { takes: "bb", run: webp },
  widen: { takes: "biii", run: widen },
};
