/** The native modules that need no page, and so run alike under Node. */

import { blits } from "./blits";
import { buffers } from "./buffers";
import { images } from "./images/module";
import { pixels } from "./pixels";
import { text } from "./text/module";

export const MODULES = {
  blits,
  buffers,
  images,
  pixels,
  text,
};
