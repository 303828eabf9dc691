/** Pyodide under Node, started exactly as a built game starts it. */

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Files, unpackArchive } from "@playkit/python/archive";
import { Interpreter, type PythonFunction } from "@playkit/python/interpreter";
import { PythonError, PythonGame } from "@playkit/python/python-game";

type Runtime = [wasm: string, glue: string];

const compiled = new Map<string, WebAssembly.Module>();
const inspectors = new Map<string, PythonFunction>();

async function start(
  [wasmPath, gluePath]: Runtime,
  archives: Uint8Array<ArrayBuffer>[],
  print: (line: string) => void,
  environment?: Record<string, string>,
): Promise<Interpreter> {
  const [wasm, { default: createRuntime }] = await Promise.all([
    compiled.get(wasmPath) ?? WebAssembly.compile(readFileSync(wasmPath)),
    import(pathToFileURL(gluePath).href),
  ]);
  compiled.set(wasmPath, wasm);
  const files: Files = new Map();
  for (const archive of archives) unpackArchive(archive, files);
  return Interpreter.start({
    createRuntime,
    wasm,
    files,
    environment,
    stdout: print,
    stderr: print,
  });
}

/** One call to the inspector, whose interpreter is kept for the next. */
export async function inspect(job: {
  runtime: Runtime;
  archive: string;
  environment: Record<string, string>;
  request: string;
}): Promise<string> {
  const inspector =
    inspectors.get(job.runtime[0]) ??
    (
      await start(job.runtime, [decode(job.archive)], console.error, job.environment)
    ).importFunction("inspector", "call");
  inspectors.set(job.runtime[0], inspector);
  return Buffer.from(inspector(decode(job.request))).toString("base64");
}

/** The same in an interpreter of its own, which has a game's library. */
export async function inspectLibrary(job: {
  runtime: Runtime;
  archives: string[];
  request: string;
}): Promise<string> {
  const interpreter = await start(job.runtime, job.archives.map(decode), () => {});
  const inspector = interpreter.importFunction("inspector", "call");
  return Buffer.from(inspector(decode(job.request))).toString("base64");
}

/** Starts a game from the very files that will ship, draws its first frame and runs one step. */
export async function tryFirstFrame(job: { runtime: Runtime; paths: string[] }): Promise<object> {
  const archives = job.paths.map((path) => new Uint8Array(readFileSync(path)));
  const printed: string[] = [];
  try {
    const game = new PythonGame(await start(job.runtime, archives, (line) => printed.push(line)));
    const { staged, html, reading } = game.tryFirstFrame();
    return { staged, html, reading };
  } catch (error) {
    if (error instanceof PythonError) return { problem: error.problem };
    return { problem: { message: [String(error), ...printed.slice(-20)].join("\n") } };
  }
}

/** Calls what a bundle, made with the global name `exported`, exports as `name`. */
export async function callScript(job: {
  runtime: Runtime;
  paths: string[];
  script: string;
  name: string;
  argument: unknown;
}): Promise<unknown> {
  const archives = job.paths.map((path) => new Uint8Array(readFileSync(path)));
  const exported = new Function(`${job.script}\nreturn exported;`)();
  const printed: string[] = [];
  try {
    const interpreter = await start(job.runtime, archives, (line) => printed.push(line));
    return await exported[job.name](interpreter, job.argument);
  } catch (error) {
    return { problem: { message: [String(error), ...printed.slice(-20)].join("\n") } };
  }
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(Buffer.from(base64, "base64"));
}
