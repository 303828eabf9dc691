/**
 * Makes TypeScript functions into built-in functions of Python's, as a C extension would.
 * Pixels stay in Python's memory, so a call copies nothing.
 */

import type { Interpreter } from "@playkit/python/interpreter";
import {
  attach,
  memory,
  type Pointer,
  perInterpreter,
  python,
  type Runtime,
  wholeNumber,
} from "./runtime";

/** A whole number becomes an int, bytes are copied, and an array becomes a tuple. */
export type Result = undefined | boolean | number | string | Uint8Array | Result[] | View | Made;

/** An object of Python's, with a reference that the caller takes over. */
export class Made {
  constructor(readonly pointer: Pointer) {}
}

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
   * contiguous buffer, as a Uint8Array on Python's own memory that holds only during the call;
   * `o` any object, as a pointer for `objects.ts`.
   */
  takes: string;
  // biome-ignore lint/suspicious/noConfusingVoidType: most functions give nothing
  run(...values: never[]): Result | void;
}
export type NativeModule = Record<string, Native>;

const [METH_FASTCALL, BUFFER_VIEW_BYTES] = [0x80, 44];

/** Each becomes the module `pygame._native.NAME`. */
export function install(interpreter: Interpreter, modules: Record<string, NativeModule>): void {
  attach(interpreter.runtime as unknown as Runtime);
  const natives: Native[] = [];
  const view = python.runtime._malloc(BUFFER_VIEW_BYTES);
  // One slot of the table serves them all, as each new one would compile a module.
  const slot = python.runtime.addFunction(
    (self: Pointer, objects: Pointer, count: number) =>
      call(natives[wholeNumber(self) as number], objects, count, view),
    "iiii",
  );
  for (const [moduleName, functions] of Object.entries(modules)) {
    const module = withText(`pygame._native.${moduleName}`, python.runtime._PyImport_AddModuleRef);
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
  const slot = python.runtime.addFunction(wrap(toPython(undefined)), "iiii");
  define(
    withText(`pygame._native.${module}`, python.runtime._PyImport_AddModuleRef),
    name,
    slot,
    0,
  );
}

function define(module: Pointer, name: string, slot: Pointer, self: Pointer): void {
  const [text, definition] = [python.runtime.stringToNewUTF8(name), python.runtime._malloc(16)];
  memory.words().set([text, slot, METH_FASTCALL, 0], definition >>> 2);
  python.runtime._PyModule_AddObjectRef(
    module,
    text,
    python.runtime._PyCFunction_NewEx(definition, self, 0),
  );
}

function call({ takes, run }: Native, objects: Pointer, count: number, view: Pointer): Pointer {
  if (count !== takes.length) return raise(`Expected ${takes.length} arguments, got ${count}.`);
  const values: unknown[] = new Array(count);
  for (let index = 0; index < count; index++) {
    values[index] = fromPython(takes[index], memory.words()[(objects >>> 2) + index], view);
  }
  if (python.hasError()) return 0;
  try {
    return toPython(run(...(values as never[])) as Result);
  } catch (error) {
    return raise(String(error));
  }
}

function fromPython(kind: string, object: Pointer, view: Pointer): unknown {
  if (kind === "o") return object | 0;
  if (kind === "i") return wholeNumber(object) ?? python.lowBits(object);
  if (kind === "f") return python.toFloat(object);
  if (kind === "s") return python.runtime.UTF8ToString(python.runtime._PyUnicode_AsUTF8(object));
  if (python.runtime._PyObject_GetBuffer(object, view, 0)) return undefined;
  const [start, size] = [memory.words()[view >>> 2], memory.words()[(view >>> 2) + 2]];
  // The caller holds the object, and no Python runs before the function returns.
  python.runtime._PyBuffer_Release(view);
  return memory.bytes().subarray(start, start + size);
}

function toPython(value: Result): Pointer {
  if (value === undefined) return python.none;
  if (value instanceof Made) return value.pointer;
  if (typeof value === "boolean") return value ? python.yes : python.no;
  if (typeof value === "string") return withText(value, python.runtime._PyUnicode_FromString);
  if (typeof value === "number") {
    if ((value | 0) === value) return python.fromInt(value);
    return Number.isInteger(value)
      ? python.runtime._PyLong_FromDouble(value)
      : python.runtime._PyFloat_FromDouble(value);
  }
  if (Array.isArray(value)) {
    const tuple = python.newTuple(value.length);
    for (let index = 0; index < value.length; index++) {
      python.setItem(tuple, index, toPython(value[index]));
    }
    return tuple;
  }
  if (value instanceof View) return toMemoryView(value);
  // Allocating may move Python's memory from under a view of it.
  const data = value.buffer === memory.bytes().buffer ? value.slice() : value;
  const bytes = python.runtime._PyBytes_FromStringAndSize(0, data.length);
  if (bytes) memory.bytes().set(data, python.runtime._PyBytes_AsString(bytes) >>> 0);
  return bytes;
}

/** By an item's bytes. A memoryview keeps the pointer, so these are never freed. */
const itemFormats = perInterpreter(() =>
  ["", "B", "H", "3x", "I"].map((text) => python.runtime.stringToNewUTF8(text)),
);

function toMemoryView({ address, itemBytes, shape, strides }: View): Pointer {
  const length = shape.reduce((all, side) => all * side, itemBytes);
  const head = [address, 0, length, itemBytes, 0, shape.length];
  const places = [shape.byteOffset, strides.byteOffset, 0, 0];
  const [format, view] = [itemFormats()[itemBytes], memory.allocate(BUFFER_VIEW_BYTES)];
  memory.words().set([...head, format, ...places], view >>> 2);
  const made = python.runtime._PyMemoryView_FromBuffer(view);
  python.runtime._free(view);
  return made;
}

export function raise(message: string): Pointer {
  const kind = memory.words()[python.runtime._PyExc_RuntimeError >>> 2];
  withText(message, (text) => python.runtime._PyErr_SetString(kind, text));
  return 0;
}

function withText<Value>(text: string, use: (pointer: Pointer) => Value): Value {
  const pointer = python.runtime.stringToNewUTF8(text);
  const value = use(pointer);
  python.runtime._free(pointer);
  return value;
}
