/** One run of the game's script, in an interpreter of its own. `entry.py` is the other side. */

import { StartError } from "@playkit/boot/status";
import type { Interpreter, PythonFunction } from "@playkit/python/interpreter";
import { type Problem, PythonError } from "@playkit/python/python-game";
import { install, installBare, type NativeModule } from "../native/binding";
import { MODULES } from "../native/modules";
import { Disk } from "./disk";

interface Jspi {
  Suspending: new (call: () => Promise<number>) => unknown;
  promising(call: unknown): (argument: number) => Promise<number>;
}

/** The builder keeps these exports, by their names here, only for a pygame game. */
interface Runtime {
  HEAPU8: Uint8Array;
  Py_EmscriptenSignalBuffer: { 0: number };
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
  _PyRun_SimpleString: unknown;
  stringToNewUTF8(text: string): number;
}

export interface Turns {
  /** Resolves when the game may go on. */
  wait(): Promise<void>;
  /** The same, for a game that has not asked to wait. */
  interrupt(): Promise<void>;
  /** Whether the game has run for so long that the page needs a turn. */
  isOverdue(): boolean;
}

const SIGUSR1 = 10;
/** Python looks for a signal every few microseconds, and reading the time costs more than that. */
const LOOKS_BETWEEN_CHECKS = 200;
/** Without JSPI, a game that would have been suspended so often in one turn has a loop of its own. */
const MOST_WAITS_IN_A_TURN = 120;
const NEEDS_JSPI =
  "This game needs Chrome or Edge 137, Firefox 153, or Safari or iOS 27, or a later version.";

export class Run {
  readonly disk: Disk;
  private readonly python: PythonFunction;
  private isCalled = false;

  constructor(
    readonly interpreter: Interpreter,
    modules: Record<string, NativeModule>,
  ) {
    interpreter.pauseCollector();
    install(interpreter, { ...MODULES, ...modules });
    this.python = interpreter.importFunction("pygamekit.entry", "call");
    this.disk = new Disk(interpreter);
  }

  /** Also while the game is suspended, when Python takes it for a callback. */
  call<Reply>(...request: unknown[]): Reply {
    this.isCalled = true;
    const reply = this.python(new TextEncoder().encode(JSON.stringify(request)));
    this.isCalled = false;
    return JSON.parse(new TextDecoder().decode(reply));
  }

  /** Resolves when the game ends, and rejects if it fails. */
  async play(seed: number | null, turns: Turns): Promise<void> {
    const jspi = WebAssembly as unknown as Jspi;
    const canSuspend = "Suspending" in jspi;
    this.call("prepare", seed, canSuspend);
    // The folders that it has made are there in every run, and so no part of a save.
    this.disk.changed.clear();
    if (canSuspend) await this.playSuspending(jspi, turns);
    await this.playInTurns(turns);
  }

  /** Whether the game has ended. Throws if it has failed. */
  advance(): boolean {
    const ending = this.call<{ problem?: Problem } | null>("advance");
    if (ending?.problem) throw new PythonError(ending.problem);
    return ending !== null;
  }

  /** For a game that cannot be suspended. If `hear` throws, no Python can catch it. */
  onEachWait(hear: () => void): void {
    installBare("clock", "suspend", (none) => () => {
      hear();
      return none;
    });
  }

  /** No JavaScript may lie on the stack between `promising` and `Suspending`. */
  private async playSuspending({ Suspending, promising }: Jspi, turns: Turns): Promise<void> {
    const runtime = this.interpreter.runtime as unknown as Runtime;
    let [looks, isInterrupted] = [0, false];
    const suspend = () => {
      const turn = isInterrupted ? turns.interrupt() : turns.wait();
      isInterrupted = false;
      return turn;
    };
    installBare("clock", "suspend", (none) => new Suspending(() => suspend().then(() => none)));
    const signal = () => {
      if (++looks % LOOKS_BETWEEN_CHECKS || this.isCalled || !turns.isOverdue()) return 0;
      isInterrupted = true;
      return SIGUSR1;
    };
    runtime.Py_EmscriptenSignalBuffer = {
      get 0() {
        return signal();
      },
      set 0(_) {},
    };
    runtime.HEAPU8[runtime._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
    const code = "__import__('sys').modules['pygamekit.entry'].calls.advance()";
    await promising(runtime._PyRun_SimpleString)(runtime.stringToNewUTF8(code));
  }

  private async playInTurns(turns: Turns): Promise<void> {
    let waits = 0;
    this.onEachWait(() => {
      if (++waits > MOST_WAITS_IN_A_TURN) throw new StartError("old", NEEDS_JSPI);
    });
    for (let hasEnded = false; !hasEnded; ) {
      hasEnded = this.advance();
      if (waits) await turns.wait();
      waits = 0;
    }
  }
}
