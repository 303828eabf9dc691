/**
 * Makes TypeScript functions into built-in functions of Python's, as a C extension would.
 * Pixels stay in Python's memory, so a call copies nothing.
 */

import type { Interpreter } from "@playkit/python/interpreter";

type Pointer = number;

/** The builder keeps these exports, by their names here, only for a pygame game. */
interface Runtime {
  memory: WebAssembly.Memory;
  HEAPU8: Uint8Array<ArrayBuffer>;
  HEAPU32: Uint32Array<ArrayBuffer>;
  addFunction(call: unknown, signature: string): Pointer;
  stringToNewUTF8(text: string): Pointer;
  UTF8ToString(text: Pointer): string;
  _malloc(size: number): Pointer;
  _free(pointer: Pointer): void;
  _PyExc_RuntimeError: Pointer;
  _Py_GetConstant(which: number): Pointer;
  _PyBool_FromLong(value: number): Pointer;
  _PyBuffer_Release(view: Pointer): void;
  _PyBytes_AsString(bytes: Pointer): Pointer;
  _PyBytes_FromStringAndSize(bytes: Pointer, size: number): Pointer;
  _PyCFunction_NewEx(definition: Pointer, self: Pointer, module: Pointer): Pointer;
  _PyErr_Occurred(): Pointer;
  _PyErr_SetString(kind: Pointer, message: Pointer): void;
  _PyFloat_AsDouble(object: Pointer): number;
  _PyFloat_FromDouble(value: number): Pointer;
  _PyImport_AddModuleRef(name: Pointer): Pointer;
  _PyLong_AsUnsignedLongMask(object: Pointer): number;
  _PyLong_FromDouble(value: number): Pointer;
  _PyMemoryView_FromBuffer(view: Pointer): Pointer;
  _PyModule_AddObjectRef(module: Pointer, name: Pointer, value: Pointer): number;
  _PyObject_GetBuffer(object: Pointer, view: Pointer, flags: number): number;
  _PyTuple_New(size: number): Pointer;
  _PyTuple_SetItem(tuple: Pointer, index: number, item: Pointer): number;
  _PyUnicode_AsUTF8(text: Pointer): Pointer;
  _PyUnicode_FromString(text: Pointer): Pointer;
}

/** A whole number becomes an int, bytes are copied, and an array becomes a tuple. */
export type Result = undefined | boolean | number | string | Uint8Array | Result[] | View;

/** Becomes a writable memoryview of Python's memory, which keeps nothing there alive. */
export class View {
  constructor(
    readonly address: Pointer,
    readonly itemBytes: number,
    readonly shape: Int32Array,
    readonly strides: Int32Array,
  ) {}
}

export interface Native {
  /**
   * A letter for each argument: `i` an int's low 32 bits, signed; `f` a float; `s` a str; `b` a
   * contiguous buffer, as a Uint8Array on Python's own memory that holds only during the call.
   */
  takes: string;
  // biome-ignore lint/suspicious/noConfusingVoidType: most functions give nothing
  run(...values: never[]): Result | void;
}
export type NativeModule = Record<string, Native>;

const [METH_FASTCALL, NONE, BUFFER_VIEW_BYTES] = [0x80, 0, 44];

/** Python's memory. A view is stale once Python has allocated, so ask again in each call. */
export const memory = {
  bytes: (): Uint8Array<ArrayBuffer> => python.HEAPU8,
  words: (): Uint32Array<ArrayBuffer> => python.HEAPU32,
  whole: (): WebAssembly.Memory => python.memory,
  /** Lends `size` bytes while `use` runs. Views made before are stale, as after Python allocates. */
  borrow(size: number, use: (address: Pointer) => void): void {
    const address = python._malloc(size) >>> 0;
    if (!address) throw new RangeError("Out of memory");
    use(address);
    python._free(address);
  },
};
let python: Runtime;

/** Each becomes the module `pygame._native.NAME`. */
export function install(interpreter: Interpreter, modules: Record<string, NativeModule>): void {
  python = interpreter.runtime as unknown as Runtime;
  const natives: Native[] = [];
  const view = python._malloc(BUFFER_VIEW_BYTES);
  // One slot of the table serves them all, as each new one would compile a module.
  const slot = python.addFunction(
    (self: Pointer, objects: Pointer, count: number) =>
      call(natives[python._PyLong_AsUnsignedLongMask(self)], objects, count, view),
    "iiii",
  );
  for (const [moduleName, functions] of Object.entries(modules)) {
    const module = withText(`pygame._native.${moduleName}`, python._PyImport_AddModuleRef);
    for (const [name, native] of Object.entries(functions)) {
      define(module, name, slot, toPython(natives.push(native) - 1));
    }
  }
}

/**
 * Adds a function with no JavaScript of ours around it, so that it can suspend Python or throw
 * past it. `wrap` is given what the function must return.
 */
export function installBare(module: string, name: string, wrap: (none: Pointer) => unknown): void {
  const slot = python.addFunction(wrap(toPython(undefined)), "iiii");
  define(withText(`pygame._native.${module}`, python._PyImport_AddModuleRef), name, slot, 0);
}

function define(module: Pointer, name: string, slot: Pointer, self: Pointer): void {
  const [text, definition] = [python.stringToNewUTF8(name), python._malloc(16)];
  python.HEAPU32.set([text, slot, METH_FASTCALL, 0], definition >>> 2);
  python._PyModule_AddObjectRef(module, text, python._PyCFunction_NewEx(definition, self, 0));
}

function call({ takes, run }: Native, objects: Pointer, count: number, view: Pointer): Pointer {
  if (count !== takes.length) return raise(`Expected ${takes.length} arguments, got ${count}.`);
  const values: unknown[] = [];
  for (let index = 0; index < count; index++) {
    values.push(fromPython(takes[index], python.HEAPU32[(objects >>> 2) + index], view));
  }
  if (python._PyErr_Occurred()) return 0;
  try {
    return toPython(run(...(values as never[])) as Result);
  } catch (error) {
    return raise(String(error));
  }
}

function fromPython(kind: string, object: Pointer, view: Pointer): unknown {
  if (kind === "i") return python._PyLong_AsUnsignedLongMask(object);
  if (kind === "f") return python._PyFloat_AsDouble(object);
  if (kind === "s") return python.UTF8ToString(python._PyUnicode_AsUTF8(object));
  if (python._PyObject_GetBuffer(object, view, 0)) return undefined;
  const [start, size] = [python.HEAPU32[view >>> 2], python.HEAPU32[(view >>> 2) + 2]];
  // The caller holds the object, and no Python runs before the function returns.
  python._PyBuffer_Release(view);
  return python.HEAPU8.subarray(start, start + size);
}

function toPython(value: Result): Pointer {
  if (value === undefined) return python._Py_GetConstant(NONE);
  if (typeof value === "boolean") return python._PyBool_FromLong(Number(value));
  if (typeof value === "string") return withText(value, python._PyUnicode_FromString);
  if (typeof value === "number") {
    return Number.isInteger(value)
      ? python._PyLong_FromDouble(value)
      : python._PyFloat_FromDouble(value);
  }
  if (Array.isArray(value)) {
    const tuple = python._PyTuple_New(value.length);
    for (const [index, item] of value.entries()) {
      python._PyTuple_SetItem(tuple, index, toPython(item));
    }
    return tuple;
  }
  if (value instanceof View) return toMemoryView(value);
  // Allocating may move Python's memory from under a view of it.
  const data = value.buffer === python.HEAPU8.buffer ? value.slice() : value;
  const bytes = python._PyBytes_FromStringAndSize(0, data.length);
  if (bytes) python.HEAPU8.set(data, python._PyBytes_AsString(bytes) >>> 0);
  return bytes;
}

/** By an item's bytes. A memoryview keeps the pointer, so these are never freed. */
const itemFormats: Pointer[] = [];

function toMemoryView({ address, itemBytes, shape, strides }: View): Pointer {
  const length = shape.reduce((all, side) => all * side, itemBytes);
  const [dimensions, sides, steps] = [shape.length, shape.byteOffset, strides.byteOffset];
  itemFormats[itemBytes] ??= python.stringToNewUTF8(["B", "H", "3x", "I"][itemBytes - 1]);
  const view = python._malloc(BUFFER_VIEW_BYTES);
  const fields = [
    address,
    0,
    length,
    itemBytes,
    0,
    dimensions,
    itemFormats[itemBytes],
    sides,
    steps,
    0,
    0,
  ];
  python.HEAPU32.set(fields, view >>> 2);
  const made = python._PyMemoryView_FromBuffer(view);
  python._free(view);
  return made;
}

function raise(message: string): Pointer {
  const kind = python.HEAPU32[python._PyExc_RuntimeError >>> 2];
  withText(message, (text) => python._PyErr_SetString(kind, text));
  return 0;
}

function withText<Value>(text: string, use: (pointer: Pointer) => Value): Value {
  const pointer = python.stringToNewUTF8(text);
  const value = use(pointer);
  python._free(pointer);
  return value;
}
