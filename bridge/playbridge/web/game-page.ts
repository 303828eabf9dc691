/** The script at the top of a built playkit game. */

import { boot } from "@playkit/boot/boot";
import { startLinked } from "./linked-page";

startLinked(boot);
