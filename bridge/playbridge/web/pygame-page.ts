/** The script at the top of a built pygame game. */

import { boot } from "@pygamekit/start";
import { startLinked } from "./linked-page";

startLinked(boot);
