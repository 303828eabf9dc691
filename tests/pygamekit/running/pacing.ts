/** Prints how a game that ticks would be paced on each screen, with no real time passing. */

import { Pacer } from "../../../engine/pygamekit/web/running/pacer";

let real = 0;
performance.now = () => real;

/** The screen gives no frames for `away` milliseconds, half way through. */
async function pace(rate: number, hertz: number, work: number, away: number) {
  const pacer = new Pacer();
  const reach = pacer.module.reach.run as (moment: number) => boolean;
  const ticks: number[] = [];
  const inEachFrame: number[] = [];
  const play = async () => {
    for (let due = 0; ; ) {
      const last = pacer.now();
      real += work;
      due = Math.max(due + 1000 / rate, pacer.now());
      if (reach(due)) await pacer.wait();
      ticks.push(pacer.now() - last);
    }
  };
  const began = real;
  pacer.begin();
  play();
  for (let frame = 0; frame < 20 * hertz; frame++) {
    const due = began + 5 + (frame * 1000) / hertz + (frame > 10 * hertz ? away : 0);
    const before = ticks.length;
    if (due + 1000 / hertz < real) continue;
    real = Math.max(real, due);
    // Firefox gives whole milliseconds.
    pacer.onAnimationFrame(Math.floor(due));
    await null;
    if (frame > 2 * hertz) inEachFrame.push(ticks.length - before);
  }
  const [shortest, longest] = [Math.min, Math.max].map((pick) => pick(...ticks.slice(10)));
  return { rate: ticks.length / 20, shortest, longest, inEachFrame: [...new Set(inEachFrame)] };
}

const results = [];
for (const row of JSON.parse(process.argv[2])) {
  results.push(await pace(...(row as Parameters<typeof pace>)));
}
console.log(JSON.stringify(results));
