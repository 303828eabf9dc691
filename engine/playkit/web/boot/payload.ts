/** Reads the parts that the builder packed into the page: base 85, then zstd. */

import { ZSTDDecoder } from "zstddec";
import { StartError } from "./status";

// RFC 1924's digits, with three swapped out so that the text is safe in HTML and in attributes.
const DIGITS =
  "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%.()*+-;,=>?@^_:{|}~";
const DIGIT_VALUES = new Uint8Array(256);
for (let value = 0; value < DIGITS.length; value++) DIGIT_VALUES[DIGITS.charCodeAt(value)] = value;

export interface PartSizes {
  name: string;
  /** Bytes of the one zstd frame, without the zeros that pad it to a multiple of four. */
  packed: number;
  /** Bytes that the frame holds. It also carries their checksum. */
  unpacked: number;
  /** The length of each chunk's text: a multiple of five, so that each decodes by itself. */
  chunks: number[];
}

export type Parts = Record<string, Promise<Uint8Array<ArrayBuffer>>>;

/** After `mayBegin`, unpacks each part in the page's order, while the page is still arriving. */
export function unpackParts(
  listed: PartSizes[],
  mayBegin: Promise<unknown>,
  onProgress: (fraction: number) => void,
): Parts {
  const decoder = new ZSTDDecoder();
  const chunksInAll = listed.reduce((sum, part) => sum + part.chunks.length, 0);
  let chunksRead = 0;
  const onChunk = () => onProgress(++chunksRead / chunksInAll);
  const parts: Parts = {};
  let previous: Promise<unknown> = Promise.all([mayBegin, decoder.init().catch(explainNoDecoder)]);
  for (const part of listed) {
    parts[part.name] = awaitedLater(previous.then(() => unpack(part, decoder, onChunk)));
    previous = parts[part.name];
  }
  return parts;
}

/** Until then a failure must not count as unhandled. */
export function awaitedLater<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => {});
  return promise;
}

/** The decoder is the first WebAssembly to run, and needs nothing that any browser lacks. */
function explainNoDecoder(error: unknown): never {
  if (typeof WebAssembly !== "object") throw new StartError("old", "WebAssembly is missing.");
  throw new StartError("wasm", error);
}

async function unpack(
  { name, ...sizes }: PartSizes,
  decoder: ZSTDDecoder,
  onChunk: () => void,
): Promise<Uint8Array<ArrayBuffer>> {
  // Room for the padding, since the last word is written whole.
  const packed = new Uint8Array(sizes.packed + 3);
  let filled = 0;
  for (const [index, length] of sizes.chunks.entries()) {
    filled = decodeBase85(await takeText(`playkit-${name}-${index}`, length), packed, filled);
    onChunk();
  }
  const bytes = decoder.decode(packed.subarray(0, sizes.packed), sizes.unpacked);
  if (bytes.length !== sizes.unpacked) throw new StartError("damaged", `${name} does not unpack`);
  return bytes as Uint8Array<ArrayBuffer>;
}

/** Five digits, the highest first, make one big-endian word. Returns the offset after the last. */
function decodeBase85(text: string, output: Uint8Array, offset: number): number {
  const codes = new TextEncoder().encode(text);
  if (codes.length !== text.length) throw new StartError("damaged", "A part is not ASCII.");
  const words = new DataView(output.buffer);
  for (let at = 0; at < codes.length; at += 5, offset += 4) {
    const high = (DIGIT_VALUES[codes[at]] * 85 + DIGIT_VALUES[codes[at + 1]]) * 85;
    const most = (high + DIGIT_VALUES[codes[at + 2]]) * 85 + DIGIT_VALUES[codes[at + 3]];
    // A word may pass 2^31. `imul` and `setInt32` both wrap at 2^32, so its bits come out right.
    words.setInt32(offset, Math.imul(most, 85) + DIGIT_VALUES[codes[at + 4]]);
  }
  return offset;
}

/** Only its length shows that a text is whole: a host's script may put elements after it early. */
async function takeText(id: string, length: number): Promise<string> {
  for (;;) {
    const element = document.getElementById(id);
    const text = element?.textContent.trim();
    if (element && text?.length === length) {
      element.textContent = "";
      return text;
    }
    if (document.readyState !== "loading") throw new StartError("damaged", `${id} is not whole`);
    await new Promise<void>((resolve) => {
      const wake = () => {
        observer.disconnect();
        resolve();
      };
      const observer = new MutationObserver(wake);
      observer.observe(document.body, { childList: true });
      document.addEventListener("readystatechange", wake, { once: true });
    });
  }
}
