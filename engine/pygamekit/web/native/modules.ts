/** The native modules that need no page, and so run alike under Node. */

import { blits } from "./blits";
import { buffers } from "./buffers";
import { pixels } from "./pixels";

export const MODULES = {
  blits,
  buffers,
  pixels,
};
