/** Prints how long each world takes to build from cold, for the figure in the manual. */

import { SLOTS } from "../../../../games/cyclops_island/web/models/index";
import { Probe } from "./probe";

const probe = new Probe();
const atRest = { state: "idle", time: 0, phase: 0 };
for (const world of ["tripo", "original"] as const) {
  const start = performance.now();
  probe.show({ world });
  for (const name of [...SLOTS, "crew1", "crew2", "crew3"]) {
    probe.pose(name, { ...atRest, distance: 0, previous: atRest, blend: 1 });
  }
  console.log(`${world}: ${Math.round(performance.now() - start)} ms`);
}
