/** A clock that never waits and a screen that nobody sees, for a run under Node. */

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
    clock: {
      now: { takes: "", run: () => now },
      reach: { takes: "f", run: reach },
      lateness: { takes: "", run: () => 0 },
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
