/** A clock that never waits, and a screen and a speaker that go nowhere, for a run under Node. */

import type { NativeModule } from "./native/binding";

const ignoring = (takes: string) => ({ takes, run() {} });

/** `onTime` hears each moment that the game waits for, and returns whether to suspend it. */
export function headless(onTime = (_: number) => false): Record<string, NativeModule> {
  let [now, answer] = [0, ""];
  const reach = (moment: number) => {
    now = Math.max(now, moment);
    return onTime(now);
  };
  const ask = (question: string) => {
    answer = String(JSON.parse(question).default ?? "");
  };
  return {
    audio: {
      load: ignoring("ibsi"),
      forget: ignoring("i"),
      start: ignoring("iiiffif"),
      set_gains: ignoring("iff"),
      stop: ignoring("if"),
      release: ignoring("i"),
    },
    clock: {
      now: { takes: "", run: () => now },
      reach: { takes: "f", run: reach },
    },
    screen: {
      room: { takes: "", run: () => [1280, 720] },
      open: ignoring("ii"),
      show: ignoring("iii"),
      name: ignoring("s"),
      icon: ignoring("i"),
      fill_screen: ignoring("i"),
      ask: { takes: "s", run: ask },
      answer: { takes: "", run: () => answer },
    },
  };
}
