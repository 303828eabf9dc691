/** The builder's worker: one JSON job on each line in, one JSON answer on each line out. */

import { createInterface } from "node:readline";
import { setFlagsFromString } from "node:v8";
import { bundle } from "./bundle";
import { callScript, inspect, inspectLibrary, tryFirstFrame } from "./python";
import { shake } from "./shake";
import { playModule } from "./tracker";

// Most jobs end before optimised code could pay for the core that it takes to make.
setFlagsFromString("--wasm-tiering-budget=2000000000");

const JOBS = { bundle, callScript, inspect, inspectLibrary, playModule, tryFirstFrame, shake };

for await (const line of createInterface({ input: process.stdin })) {
  const { job, quiet, ...details } = JSON.parse(line);
  const answer = await JOBS[job as keyof typeof JOBS](details);
  if (!quiet) process.stdout.write(`${JSON.stringify(answer)}\n`);
}
process.exit();
