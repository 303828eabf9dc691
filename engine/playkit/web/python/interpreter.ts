/**
 * Starts Pyodide's CPython through the C API, in a browser or under Node.
 *
 * Pyodide's own loader also starts a foreign-function layer and an event loop, which take longer
 * to import than the interpreter takes to start. A game needs neither: it trades one block of
 * bytes with JavaScript each frame, so there are no proxies to leak.
 */

import type { Files } from "./archive";

type Pointer = number;

interface Runtime {
  HEAPU8: Uint8Array<ArrayBuffer>;
  ENV: Record<string, string>;
  FS: {
    mkdirTree(path: string): void;
    createDataFile(path: string, name: null, data: Uint8Array, ...flags: boolean[]): void;
  };
  stringToNewUTF8(text: string): Pointer;
  _free(pointer: Pointer): void;
  _Py_InitializeEx(signals: number): void;
  _emscripten_stack_get_base(): Pointer;
  _PyThreadState_Get(): Pointer;
  _PyUnstable_ThreadState_SetStackProtection(thread: Pointer, end: Pointer, size: number): number;
  _Py_DecRef(object: Pointer): void;
  _PyErr_Print(): void;
  _PyGC_Disable(): void;
  _PySys_GetObject(name: Pointer): Pointer;
  _PyDict_Clear(dictionary: Pointer): void;
  _PyImport_ImportModule(name: Pointer): Pointer;
  _PyObject_GetAttrString(object: Pointer, name: Pointer): Pointer;
  _PyObject_CallOneArg(callable: Pointer, argument: Pointer): Pointer;
  _PyBytes_FromStringAndSize(bytes: Pointer, size: number): Pointer;
  _PyBytes_AsString(bytes: Pointer): Pointer;
  _PyBytes_Size(bytes: Pointer): number;
}

/** The default export of Pyodide's `pyodide.asm.mjs`. */
export type CreateRuntime = (settings: object) => Promise<Runtime>;
export type PythonFunction = (request: Uint8Array) => Uint8Array<ArrayBuffer>;

export interface InterpreterOptions {
  createRuntime: CreateRuntime;
  wasm: WebAssembly.Module;
  /** What memory begins as, for a module whose data was taken out. */
  memory?: Promise<Uint8Array>;
  files: Files;
  environment?: Record<string, string>;
  stdout(line: string): void;
  stderr(line: string): void;
}

const ENVIRONMENT = {
  HOME: "/app",
  PYTHONHOME: "/",
  PYTHONPATH: "/app",
  // Where the builder puts the shared libraries of Pyodide's own packages.
  LD_LIBRARY_PATH: "/app/pyodide.libs",
  PYTHONUNBUFFERED: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  // Sets then iterate in the same order in every run, so a replay is exact.
  PYTHONHASHSEED: "0",
};
/**
 * How much of C's stack Python may use before it raises RecursionError. That stack lies in memory,
 * and has 10 MB. The browser's own, which no code can see or recover from, fills up beside it: in
 * Chromium, the smallest, once a cached function that calls itself has used 340 KB of C's.
 */
const STACK_BYTES = 300 * 1024;
// Imports of the foreign-function layer. The module cannot be linked without them.
const UNUSED_IMPORTS = { Jsv_GetError_import: () => null, JsvError_Check: () => 0 };
const [ENETUNREACH, ENOSYS] = [40, 52];
// Under Node, a build would otherwise give the game that it tries a real shell and real sockets.
const NO_WAY_OUT = {
  _emscripten_system: () => -ENOSYS,
  ...Object.fromEntries(
    ["bind", "connect", "listen", "sendmsg", "sendto"].map((call) => [
      `__syscall_${call}`,
      () => -ENETUNREACH,
    ]),
  ),
};

export class Interpreter {
  private constructor(readonly runtime: Runtime) {}

  static async start(options: InterpreterOptions): Promise<Interpreter> {
    const runtime = await instantiate(options);
    writeFiles(runtime, options.files);
    runtime._Py_InitializeEx(0);
    const end = runtime._emscripten_stack_get_base() - STACK_BYTES;
    runtime._PyUnstable_ThreadState_SetStackProtection(
      runtime._PyThreadState_Get(),
      end,
      STACK_BYTES,
    );
    return new Interpreter(runtime);
  }

  /** For files that arrived while Python started. */
  addFiles(files: Files): void {
    const python = this.runtime;
    writeFiles(python, files);
    // It remembers what each folder held.
    const name = python.stringToNewUTF8("path_importer_cache");
    python._PyDict_Clear(python._PySys_GetObject(name));
    python._free(name);
  }

  /** A Python function that takes bytes and returns bytes. */
  importFunction(moduleName: string, functionName: string): PythonFunction {
    const python = this.runtime;
    const names = [moduleName, functionName].map((name) => python.stringToNewUTF8(name));
    const module = this.checked(python._PyImport_ImportModule(names[0]));
    const callable = this.checked(python._PyObject_GetAttrString(module, names[1]));
    for (const name of names) python._free(name);
    return (request) => {
      const argument = this.checked(python._PyBytes_FromStringAndSize(0, request.length));
      python.HEAPU8.set(request, python._PyBytes_AsString(argument) >>> 0);
      const result = explainingOverflow(() => python._PyObject_CallOneArg(callable, argument));
      python._Py_DecRef(argument);
      const start = python._PyBytes_AsString(this.checked(result)) >>> 0;
      const reply = python.HEAPU8.slice(start, start + python._PyBytes_Size(result));
      python._Py_DecRef(result);
      return reply;
    };
  }

  /** Imports make many objects and little garbage. Python's side turns the collector on again. */
  pauseCollector(): void {
    this.runtime._PyGC_Disable();
  }

  /** WebAssembly memory never shrinks, so this is also the most that Python has needed. */
  get memoryBytes(): number {
    return this.runtime.HEAPU8.length;
  }

  private checked(object: Pointer): Pointer {
    if (object) return object;
    this.runtime._PyErr_Print();
    throw new Error("Python failed inside the engine; the console has its traceback.");
  }
}

/** C that walks nested data uses little or none of its own stack, so STACK_BYTES cannot stop it. */
function explainingOverflow(call: () => Pointer): Pointer {
  try {
    return call();
  } catch (error) {
    if (!/call stack size|too much recursion/.test(String(error))) throw error;
    throw new Error(
      "Python ran out of stack, on data that is nested thousands deep or that contains itself. " +
        "Keep such data in a flat list.",
    );
  }
}

function instantiate(options: InterpreterOptions): Promise<Runtime> {
  return new Promise((resolve, reject) => {
    const settings = {
      noInitialRun: true,
      // The builder adds this setting to the glue.
      avoidWasmGc: wasmGcCrashes(),
      thisProgram: "python",
      API: { config: {}, runtimeEnv: {} },
      print: options.stdout,
      printErr: options.stderr,
      stdin: () => null,
      preRun: [(runtime: Runtime) => Object.assign(runtime.ENV, ENVIRONMENT, options.environment)],
      instantiateWasm(
        imports: WebAssembly.Imports,
        done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
      ) {
        Object.assign(imports.env, UNUSED_IMPORTS, NO_WAY_OUT);
        imports["GOT.func"] = withoutWebGl(imports["GOT.func"]);
        Promise.all([WebAssembly.instantiate(options.wasm, imports), options.memory])
          .then(([instance, memory = []]) => {
            new Uint8Array((instance.exports.memory as WebAssembly.Memory).buffer).set(memory);
            done(instance, options.wasm);
          })
          .catch(reject);
        return {};
      },
    };
    options.createRuntime(settings).then(resolve, reject);
  });
}

/**
 * CPython calls C functions through a trampoline, in wasm-gc where that compiles and otherwise in
 * JavaScript. On iOS and iPadOS 18 the first compiles, and then crashes the tab (WebKit bug 293113).
 */
function wasmGcCrashes(): boolean {
  // Node 20 has no navigator.
  const { userAgent = "", maxTouchPoints = 0 } = globalThis.navigator ?? {};
  // An iPhone is "like Mac OS X". An iPad poses as a Mac, but no Mac has a touch screen.
  const isIos = userAgent.includes("Mac OS X") && maxTouchPoints > 1;
  // From 26 on, Safari tells only its own version and other browsers only the system's.
  return isIos && !/ (Version\/|OS )(2[6-9]|[3-9]\d)/.test(userAgent);
}

/** Giving C a pointer to a JavaScript function compiles a module, and WebGL has hundreds. */
function withoutWebGl(pointers: WebAssembly.ModuleImports): WebAssembly.ModuleImports {
  const none = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
  return new Proxy(pointers, {
    get: (_, name: string) => (name.startsWith("emscripten_gl") ? none : pointers[name]),
  });
}

function writeFiles({ FS }: Runtime, files: Files): void {
  const folders = new Set([...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, bytes] of files) FS.createDataFile(path, null, bytes, true, true, true);
}
