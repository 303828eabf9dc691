/** Pyodide under Node, started exactly as a built game starts it. */

import { readFile } from "node:fs/promises";
import { type Files, unpackArchive } from "@playkit/archive";
import { Interpreter, type PythonFunction } from "@playkit/interpreter";
import { PythonError, PythonGame } from "@playkit/python-game";

const PYODIDE = new URL("node_modules/pyodide/", import.meta.url);

let compiled: Promise<WebAssembly.Module> | undefined;
let inspector: PythonFunction | undefined;

async function start(archives: string[], print: (line: string) => void): Promise<Interpreter> {
  compiled ??= readFile(new URL("pyodide.asm.wasm", PYODIDE)).then(WebAssembly.compile);
  const { default: createRuntime } = await import(new URL("pyodide.asm.mjs", PYODIDE).href);
  const files: Files = new Map();
  for (const archive of archives) unpackArchive(decode(archive), files);
  const wasm = await compiled;
  return Interpreter.start({ createRuntime, wasm, files, stdout: print, stderr: print });
}

/** One call to inspector.py, whose interpreter is kept for the next. */
export async function inspect(job: { archive: string; request: string }): Promise<string> {
  inspector ??= (await start([job.archive], console.error)).importFunction("inspector", "call");
  return Buffer.from(inspector(decode(job.request))).toString("base64");
}

/** Starts a game from the very files that will ship, and draws its first frame. */
export async function rehearse(job: { archives: string[] }): Promise<object> {
  const printed: string[] = [];
  try {
    const game = new PythonGame(await start(job.archives, (line) => printed.push(line)));
    const { draws } = game.start({});
    const frame = game.frame([], 0);
    return { staged: draws || "script" in frame, html: frame.html };
  } catch (error) {
    if (error instanceof PythonError) return { problem: error.problem };
    return { problem: { message: [String(error), ...printed.slice(-20)].join("\n") } };
  }
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(Buffer.from(base64, "base64"));
}
