/** JPEG and WebP, by the libraries that pygame uses, and so to the same pixels. */

import { type Bytes, Library } from "../library";

type Decoded = [width: number, height: number, pixels: Bytes];

const TJPF_RGB = 0;

/** Three bytes a pixel. Each image has an instance of its own, whose memory then goes. */
export function jpeg(code: Bytes, file: Bytes): Decoded {
  const library = new Library(code);
  const { tjInitDecompress, tjDecompressHeader3, tjDecompress2, malloc } = library.c;
  const [decoder, data, at] = [tjInitDecompress(), library.put(file), malloc(16)];
  tjDecompressHeader3(decoder, data, file.length, at, at + 4, at + 8, at + 12);
  const [width, height] = library.words(at, 2);
  const pixels = malloc(width * height * 3);
  if (!pixels) throw new Error("The image is too large");
  // What it returns tells only of warnings, as for a file cut short. An error throws.
  tjDecompress2(decoder, data, file.length, pixels, width, width * 3, height, TJPF_RGB, 0);
  return [width, height, library.bytes(pixels, width * height * 3)];
}

/** Four bytes a pixel. */
export function webp(code: Bytes, file: Bytes): Decoded {
  const library = new Library(code);
  const at = library.c.malloc(8);
  const pixels = library.c.WebPDecodeRGBA(library.put(file), file.length, at, at + 4);
  if (!pixels) throw new Error("The file is damaged");
  const [width, height] = library.words(at, 2);
  return [width, height, library.bytes(pixels, width * height * 4)];
}
