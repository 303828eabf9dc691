/** The native modules that need no page, and so run alike under Node. */

import { input } from "../input/reports";
import { blits } from "./blits/module";
import { buffers } from "./buffers";
import { draw } from "./draw/module";
import { gfxdraw } from "./gfxdraw/module";
import { grids } from "./grids";
import { images } from "./images/module";
import { mask } from "./mask/module";
import { objects } from "./objects";
import { pixels } from "./pixels";
import { samples } from "./samples";
import { shortcuts } from "./shortcuts/module";
import { text } from "./text/module";
import { transform } from "./transform/module";

export const MODULES = {
  blits,
  buffers,
  draw,
  grids,
  gfxdraw,
  images,
  mask,
  input,
  objects,
  pixels,
  samples,
  shortcuts,
  text,
  transform,
};
