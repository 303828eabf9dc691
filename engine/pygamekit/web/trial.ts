/** What the builder runs under Node, among the very files that will ship. */

import type { Interpreter } from "@playkit/python/interpreter";
import { type Problem, PythonError } from "@playkit/python/python-game";
import { headless } from "./headless";
import { install } from "./native/binding";
import { MODULES } from "./native/modules";
import { Run } from "./running/run";

/** Thrown through Python, which cannot catch it. */
const FAR_ENOUGH = new Error("The trial is over.");

/** A game with no clock would show 240 in a second, however long each takes to draw. */
const MOST_FRAMES = 60;

/** Plays the game's start with no input, for that long by its own clock. */
export function tryOut(
  interpreter: Interpreter,
  milliseconds: number,
): { problem?: Problem; endsUnseen?: boolean } {
  const called = new Set<string>();
  let frames = 0;
  const modules = headless((now) => {
    if (called.delete("show")) frames++;
    // What comes after a question depends on its answer.
    return now > milliseconds || frames > MOST_FRAMES || called.has("ask");
  });
  modules.screen.show = { takes: "iii", run: () => void called.add("show") };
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
