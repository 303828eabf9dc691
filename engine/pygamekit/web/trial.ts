/** What the builder runs under Node, among the very files that will ship. */

import type { Interpreter } from "@playkit/python/interpreter";
import { type Problem, PythonError } from "@playkit/python/python-game";
import { headless } from "./headless";
import { install } from "./native/binding";
import { MODULES } from "./native/modules";
import { Run } from "./running/run";

/** Thrown through Python, which cannot catch it. */
const FAR_ENOUGH = new Error("The trial is over.");

/** Plays the game's start with no input, for that long by its own clock. */
export function tryOut(
  interpreter: Interpreter,
  milliseconds: number,
): { problem?: Problem; endsUnseen?: boolean } {
  const called = new Set<string>();
  // What comes after a question depends on its answer.
  const modules = headless((now) => now > milliseconds || called.has("ask"));
  modules.screen.open = { takes: "ii", run: () => void called.add("open") };
  modules.screen.ask = { takes: "s", run: () => void called.add("ask") };
  modules.screen.answer = { takes: "", run: () => undefined };
  const run = new Run(interpreter, modules);
  run.onEachWait(() => {
    throw FAR_ENOUGH;
  });
  try {
    run.call("prepare", 0, true);
    while (!run.advance());
    return { endsUnseen: !called.has("open") };
  } catch (error) {
    if (error instanceof PythonError) return { problem: error.problem };
    if (error === FAR_ENOUGH) return {};
    throw error;
  }
}

/** One call to the builder's inspector, which may import pygame. */
export function inspect(interpreter: Interpreter, request: number[]): number[] {
  install(interpreter, { ...MODULES, ...headless() });
  return [...interpreter.importFunction("inspector", "call")(new Uint8Array(request))];
}
