/** The native modules that need no page, and so run alike under Node. */

import { buffers } from "./buffers";

export const MODULES = {
  buffers,
};
