/** The builder's helper under Node: one JSON job on each line in, one JSON answer on each line out. */

import { createInterface } from "node:readline";
import { bundle, shake } from "./bundle";
import { inspect, rehearse } from "./python";

const JOBS = { bundle, inspect, rehearse, shake };

for await (const line of createInterface({ input: process.stdin })) {
  const { job, ...details } = JSON.parse(line);
  const answer = await JOBS[job as keyof typeof JOBS](details);
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
process.exit();
