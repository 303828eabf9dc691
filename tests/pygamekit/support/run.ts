/** `node BUNDLE WASM GLUE ARCHIVE...` runs /app/program.py with our pygame, and no page. */

import { readFileSync, writeSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Files, unpackArchive } from "@playkit/python/archive";
import { Interpreter } from "@playkit/python/interpreter";
import { headless } from "../../../engine/pygamekit/web/headless";
import { install } from "../../../engine/pygamekit/web/native/binding";
import { MODULES } from "../../../engine/pygamekit/web/native/modules";

const [wasm, glue, ...archives] = process.argv.slice(2);
const files: Files = new Map();
for (const path of archives) unpackArchive(new Uint8Array(readFileSync(path)), files);
const interpreter = await Interpreter.start({
  createRuntime: (await import(pathToFileURL(glue).href)).default,
  wasm: await WebAssembly.compile(readFileSync(wasm)),
  files,
  stdout: (line) => writeSync(1, `${line}\n`),
  stderr: (line) => writeSync(2, `${line}\n`),
});
install(interpreter, MODULES);
install(interpreter, headless());
try {
  interpreter.importFunction("program", "__name__");
} catch (error) {
  // Node would print the whole glue script as the error's source line.
  writeSync(2, `${error}\n`);
  process.exit(1);
}
// The runtime keeps a timer going.
process.exit(0);
