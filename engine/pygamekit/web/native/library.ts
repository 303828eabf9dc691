/** A C library as WebAssembly. Python hands over its code, which only some games carry. */

export type Bytes = Uint8Array<ArrayBuffer>;

export class Library {
  readonly c: Record<string, (...values: number[]) => number>;
  private readonly memory: WebAssembly.Memory;
  private readonly table: WebAssembly.Table;

  constructor(code: Bytes) {
    const module = new WebAssembly.Module(code);
    const provided: Record<string, (value: number) => number> = {
      setjmp: () => 0,
      environ_sizes_get: () => 0,
      emscripten_resize_heap: (size) => {
        this.memory.grow(Math.ceil((size - this.memory.buffer.byteLength) / 2 ** 16));
        return 1;
      },
    };
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      imports[from] ??= {};
      // The rest, such as longjmp, are how a library gives up.
      imports[from][name] = provided[name] ?? giveUp;
    }
    const { exports } = new WebAssembly.Instance(module, imports);
    this.c = exports as Library["c"];
    this.memory = exports.memory as WebAssembly.Memory;
    this.table = exports.__indirect_function_table as WebAssembly.Table;
    this.c.__wasm_call_ctors?.();
  }

  /** The caller frees the copy. */
  put(bytes: Uint8Array): number {
    const pointer = this.c.malloc(bytes.length);
    this.bytes(pointer, bytes.length).set(bytes);
    return pointer;
  }

  bytes(pointer: number, count: number): Bytes {
    return new Uint8Array(this.memory.buffer, pointer, count);
  }

  words(pointer: number, count: number): Int32Array {
    return new Int32Array(this.memory.buffer, pointer, count);
  }

  /** A pointer to a function that gives nothing. `takes` has `i` or `f` for each argument. */
  callback(takes: string, call: (...values: number[]) => void): number {
    // Only a module's export may go in a table, so this one exports its one import.
    const type = [1, 0x60, takes.length, ...[...takes].map((t) => (t === "f" ? 0x7d : 0x7f)), 0];
    const sections = [1, type.length, ...type, 2, 5, 1, 0, 0, 0, 0, 7, 4, 1, 0, 0, 0];
    const module = new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, ...sections));
    const slot = this.table.grow(1);
    this.table.set(slot, new WebAssembly.Instance(module, { "": { "": call } }).exports[""]);
    return slot;
  }
}

function giveUp(): never {
  throw new Error("The file is damaged");
}
