/** Decides which of an imported model's clips plays in each state, by the words in their names. */

import type { AnimationClip } from "three";
import type { Cue, Cues, Reel } from "../motion/player";
import { type GiantState, type HeroState, SIZES } from "../types";
import type { Rehearsal } from "./rehearsal";

type Role = { by: Cue["by"]; words: string[] };

const IDLE: Role = { by: "time", words: ["idle", "survey", "breath", "stand(?!\\w* up)"] };
const RUNNING = ["run", "sprint", "jog", "chase", "walk"];
const ATTACK = ["attack", "smash", "slam", "strike", "slash", "chop", "swing", "punch"];

/** The beginnings of words to look for, best first. */
const HERO_ROLES: Record<HeroState, Role> = {
  idle: IDLE,
  walk: { by: "distance", words: ["walk", ...RUNNING] },
  run: { by: "distance", words: RUNNING },
  carry: { by: "distance", words: ["carry", ...RUNNING] },
  dodge: { by: "phase", words: ["dodge", "roll", "evade", "dive", "dash", "jump"] },
  hurt: { by: "phase", words: ["hurt", "hit", "damage", "flinch"] },
  fallen: { by: "phase", words: ["death", "die", "dying", "dead", "defeat", "fall"] },
  cheer: { by: "time", words: ["cheer", "victory", "celebrat", "dance", "wave"] },
};

const GIANT_ROLES: Record<GiantState, Role> = {
  idle: IDLE,
  sleep: { by: "time", words: ["sleep", "snor", "lying", "sit"] },
  wake: { by: "phase", words: ["wak", "get ?up", "stand ?up", "rise"] },
  chase: { by: "distance", words: RUNNING },
  windup: { by: "phase", words: ["wind ?up"] },
  impact: { by: "phase", words: ["impact"] },
  recover: { by: "phase", words: ["recover"] },
  roar: { by: "time", words: ["roar", "scream", "taunt", "angry", "victory"] },
};

/** Below this share of the model's height, a stride would turn its legs to a blur. */
const MIN_STRIDE = 0.45;

const reel = (clip: AnimationClip): Reel => ({ name: clip.name, clip: () => clip });

function named(clips: AnimationClip[], words: string[]): AnimationClip | undefined {
  const spaced = (name: string) => name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[\W_]/g, " ");
  // The shortest name is the plainest: "Run" before "Run Backward".
  const plainestFirst = clips.toSorted((a, b) => a.name.length - b.name.length);
  return words
    .map((word) =>
      plainestFirst.find(({ name }) => new RegExp(`\\b${word}`, "i").test(spaced(name))),
    )
    .find(Boolean);
}

export function castClips(
  slot: "odysseus" | "polyphemus",
  rehearsal: Rehearsal,
  animations: AnimationClip[],
): { cues: Cues<string>; mimed: Set<string> } {
  const roles: Record<string, Role> = slot === "odysseus" ? HERO_ROLES : GIANT_ROLES;
  // Clips may share their arrays, and pinning rewrites them.
  const copies = animations.map((clip) => clip.clone());
  const covered = new Map(copies.map((clip) => [clip, rehearsal.pin(clip)]));
  const clips = copies.filter((clip) => rehearsal.moves(clip));
  const shortest = MIN_STRIDE * SIZES[slot].length;
  const strideOf = (clip: AnimationClip) => {
    const travel = covered.get(clip) ?? 0;
    return travel > shortest ? travel : Math.max(shortest, rehearsal.stride(clip));
  };

  const cues: Cues<string> = {};
  for (const [state, { by, words }] of Object.entries(roles)) {
    const clip = named(clips, words);
    if (clip)
      cues[state] =
        by === "distance" ? { ...reel(clip), by, stride: strideOf(clip) } : { ...reel(clip), by };
  }
  const attack = slot === "polyphemus" && named(clips, ATTACK);
  if (attack) {
    const blow = rehearsal.blow(attack);
    cues.windup ??= { ...reel(attack), by: "phase", to: blow };
    cues.impact ??= { ...reel(attack), by: "phase", from: blow, to: blow };
    cues.recover ??= { ...reel(attack), by: "phase", from: blow };
  }

  const mimed = new Set(Object.keys(roles).filter((state) => !cues[state]));
  const standIn = cues.idle ?? restingCue(cues, clips);
  for (const state of mimed) if (standIn) cues[state] = standIn;
  return { cues, mimed };
}

/** With no idle clip: a clip of unknown name loops, and one meant for another state holds still. */
function restingCue(cues: Cues<string>, clips: AnimationClip[]): Cue | undefined {
  const known = Object.values(cues)[0];
  if (known) return { ...known, by: "phase", to: 0 };
  return clips[0] && { ...reel(clips[0]), by: "time" };
}
