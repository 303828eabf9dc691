/** Text with no help from the browser, so that it is the same in each of them and under Node. */

import type { NativeModule } from "../binding";
import type { Bytes } from "../library";
import { Face, startHarfBuzz } from "./face";
import { HintedFace } from "./hints";
import { Pen } from "./pen";

const faces: HintedFace[] = [];
const pens: Pen[] = [];

export const text: NativeModule = {
  start: {
    takes: "b",
    run(code: Bytes) {
      // Those of the last run.
      faces.length = pens.length = 0;
      startHarfBuzz(code);
    },
  },
  face: {
    takes: "bibb",
    run: (file: Bytes, index: number, hints: Bytes, pairs: Bytes) =>
      faces.push(new HintedFace(new Face(file, index, pairs), hints)) - 1,
  },
  pen: {
    takes: "is",
    run: (face: number, style: string) => pens.push(new Pen(faces[face], JSON.parse(style))) - 1,
  },
  glyph: {
    takes: "ii",
    run(pen: number, character: number) {
      const { number, box, advance } = pens[pen].glyph(pens[pen].hinted.face.glyphOf(character));
      return [number, ...box, Math.floor(advance)];
    },
  },
  extent: { takes: "is", run: (pen: number, line: string) => pens[pen].line(line).extent },
  draw: {
    takes: "isbiiiiiii",
    run(pen: number, line: string, bytes: Bytes, ...numbers: number[]) {
      const [width, height, pitch, step, x, y, hard] = numbers;
      pens[pen].draw(line, { bytes, width, height, pitch, step }, x, y, hard);
    },
  },
};
