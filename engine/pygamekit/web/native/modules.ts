/** The native modules that need no page, and so run alike under Node. */

import { blits } from "./blits";
import { buffers } from "./buffers";
import { draw } from "./draw/module";
import { images } from "./images/module";
import { pixels } from "./pixels";
import { text } from "./text/module";

export const MODULES = {
  blits,
  buffers,
  draw,
  images,
  pixels,
  text,
};
