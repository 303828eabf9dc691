/** The interpreter that native functions serve. A game that starts again gets a new one. */

export type Pointer = number;

/** The builder keeps these exports, by their names here, only for a pygame game. */
export interface Runtime {
  memory: WebAssembly.Memory;
  HEAPU8: Uint8Array<ArrayBuffer>;
  HEAPU32: Uint32Array<ArrayBuffer>;
  addFunction(call: unknown, signature: string): Pointer;
  stringToNewUTF8(text: string): Pointer;
  UTF8ToString(text: Pointer): string;
  _malloc(size: number): Pointer;
  _free(pointer: Pointer): void;
  _PyExc_RuntimeError: Pointer;
  _Py_DecRef(object: Pointer): void;
  _Py_GetConstant(which: number): Pointer;
  _Py_IncRef(object: Pointer): void;
  _PyDescr_NewMethod(type: Pointer, definition: Pointer): Pointer;
  _PyMethod_New: unknown;
  _PyObject_Vectorcall: unknown;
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
  _PyLong_FromLong(value: number): Pointer;
  _PyLong_FromDouble(value: number): Pointer;
  _PyMemoryView_FromBuffer(view: Pointer): Pointer;
  _PyModule_AddObjectRef(module: Pointer, name: Pointer, value: Pointer): number;
  _PyObject_GetBuffer(object: Pointer, view: Pointer, flags: number): number;
  _PyTuple_New(size: number): Pointer;
  _PyTuple_SetItem(tuple: Pointer, index: number, item: Pointer): number;
  _PyType_GenericAlloc(type: Pointer, items: number): Pointer;
  _PyType_IsSubtype(type: Pointer, base: Pointer): number;
  _PyUnicode_AsUTF8(text: Pointer): Pointer;
  _PyUnicode_FromString(text: Pointer): Pointer;
}

const [TYPE, INT_TAG, INT_DIGIT] = [1, 2, 3];

/** The runtime has thousands of properties, and is slow to search. These are for hot paths. */
function oftenUsed(runtime: Runtime) {
  return {
    runtime,
    intType: runtime.HEAPU32[(runtime._PyLong_FromLong(0) >>> 2) + TYPE],
    // These three are immortal, so they need no references counted.
    none: runtime._Py_GetConstant(0),
    no: runtime._Py_GetConstant(1),
    yes: runtime._Py_GetConstant(2),
    allocate: runtime._PyType_GenericAlloc,
    fromInt: runtime._PyLong_FromLong,
    hasError: runtime._PyErr_Occurred,
    hold: runtime._Py_IncRef,
    isSubtype: runtime._PyType_IsSubtype,
    lowBits: runtime._PyLong_AsUnsignedLongMask,
    newTuple: runtime._PyTuple_New,
    release: runtime._Py_DecRef,
    setItem: runtime._PyTuple_SetItem,
    toFloat: runtime._PyFloat_AsDouble,
  };
}

export let python: ReturnType<typeof oftenUsed>;
let [bytes, words, doubles] = [new Uint8Array(), new Uint32Array(), new Float64Array()];

export function attach(runtime: Runtime): void {
  python = oftenUsed(runtime);
  look();
}

function look(): void {
  const buffer = python.runtime.memory.buffer;
  [bytes, words, doubles] = [
    new Uint8Array(buffer),
    new Uint32Array(buffer),
    new Float64Array(buffer),
  ];
}

/** Memory that grows leaves its old views empty. */
function refresh(): void {
  if (words.length === 0) look();
}

/** Python's memory. A view is stale once Python has allocated, so ask again in each call. */
export const memory = {
  bytes(): Uint8Array<ArrayBuffer> {
    refresh();
    return bytes;
  },
  words(): Uint32Array<ArrayBuffer> {
    refresh();
    return words;
  },
  doubles(): Float64Array<ArrayBuffer> {
    refresh();
    return doubles;
  },
  allocate(size: number): Pointer {
    const address = python.runtime._malloc(size) >>> 0;
    if (!address) throw new RangeError("Out of memory");
    return address;
  },
  /** Lends `size` bytes while `use` runs. Views that were made before are stale. */
  borrow(size: number, use: (address: Pointer) => void): void {
    const address = memory.allocate(size);
    use(address);
    python.runtime._free(address);
  },
};

/** For what must not outlive the interpreter: `make` is called again for each. */
export function perInterpreter<Value>(make: () => Value): () => Value {
  let owner: unknown;
  let value: Value;
  return () => {
    if (owner !== python) [owner, value] = [python, make()];
    return value;
  };
}

/** The value of an int of one digit, which has 30 bits. An empty slot, 0, has no type either. */
export function wholeNumber(object: Pointer): number | undefined {
  const all = memory.words();
  const at = object >>> 2;
  if (all[at + TYPE] !== python.intType || all[at + INT_TAG] >= 16) return undefined;
  // The tag's lowest bits are 0 for a positive int, 1 for zero and 2 for a negative one.
  return Math.imul(1 - (all[at + INT_TAG] & 3), all[at + INT_DIGIT]);
}
