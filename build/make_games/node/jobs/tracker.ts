/** Plays a tracker's module (MOD, XM, IT, S3M) through once, with libopenmpt. */

import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

interface Job {
  library: string;
  file: string;
  rate: number;
  longest: number;
}

const [FRAMES, FRAME_BYTES] = [8192, 4];

/** 16-bit stereo samples, as base 64. Empty if the file is no module. */
export async function playModule({ library, file, rate, longest }: Job): Promise<string> {
  // Unlike the other jobs, this one is long enough for optimised code to pay.
  setFlagsFromString("--wasm-tiering-budget=1000000");
  const quiet = { print() {}, printErr() {} };
  const mpt = await (await import(pathToFileURL(library).href)).default(quiet);
  const bytes = Buffer.from(file, "base64");
  const [source, samples] = [mpt._malloc(bytes.length), mpt._malloc(FRAMES * FRAME_BYTES)];
  mpt.HEAPU8.set(bytes, source);
  const tune = mpt._openmpt_module_create_from_memory(source, bytes.length, 0, 0, 0);
  const parts: Uint8Array[] = [];
  while (tune && parts.length * FRAMES < longest * rate) {
    const frames = mpt._openmpt_module_read_interleaved_stereo(tune, rate, FRAMES, samples);
    if (!frames) break;
    parts.push(mpt.HEAPU8.slice(samples, samples + frames * FRAME_BYTES));
  }
  return Buffer.concat(parts).toString("base64");
}
