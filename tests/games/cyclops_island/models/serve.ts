/** Runs the probe under Node: one JSON call to a line in, one answer to a line out. */

import { createInterface } from "node:readline";
import { Probe } from "./probe";

const probe = new Probe();
for await (const line of createInterface({ input: process.stdin })) {
  const [method, ...args] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ value: await Reflect.get(probe, method).apply(probe, args) }));
  } catch (error) {
    console.log(JSON.stringify({ error: (error as Error).stack }));
  }
}
