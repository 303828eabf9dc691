/** Decides which of an imported model's clips plays in each state, by the words in their names. */

import type { AnimationClip } from "three";
import type { LazyClip, Playback, Playbacks } from "../motion/clip-player";
import { type GiantState, type HeroState, SIZES } from "../types";
import type { ClipSampler } from "./clip-sampler";

type Search = { by: Playback["by"]; words: string[] };

const IDLE: Search = { by: "time", words: ["idle", "survey", "breath", "stand(?!\\w* up)"] };
const RUNNING = ["run", "sprint", "jog", "chase", "walk"];
const ATTACK = ["attack", "smash", "slam", "strike", "slash", "chop", "swing", "punch"];

/** With one of these, a clip is of something else: "Block Attack" is no attack. */
const OTHER_ACTS = ["block", "parry", "defend", "shoot", "ranged", "spell", "swim", "climb"];
/** With one of these it is second best: "Walk Backwards", "Jump Idle", "Death Pose". */
const VARIANTS = [
  ...["back", "left", "right", "strafe", "turn", "crouch", "start", "stop", "pose", "idle"],
  ...["jump", "sit", "lie", "lying", "sleep", "kick", "stab", "spin", "unarmed", "hit", "attack"],
];

/** How many places down its list of words each of those puts a clip. */
const VARIANT_COST = 2.5;

/** The beginnings of words to look for, best first. */
const HERO_SEARCHES: Record<HeroState, Search> = {
  idle: IDLE,
  walk: { by: "distance", words: ["walk", ...RUNNING] },
  run: { by: "distance", words: RUNNING },
  carry: { by: "distance", words: ["carry", ...RUNNING] },
  cower: { by: "time", words: ["cower", "crouch", "duck"] },
  dodge: { by: "phase", words: ["dodge", "roll", "evade", "dive", "dash", "jump"] },
  hurt: { by: "phase", words: ["hurt", "hit", "damage", "flinch"] },
  fallen: { by: "phase", words: ["death", "die", "dying", "dead", "defeat", "fall"] },
  cheer: { by: "time", words: ["cheer", "victory", "celebrat", "dance", "wave"] },
};

const GIANT_SEARCHES: Record<GiantState, Search> = {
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

const lazyClip = (clip: AnimationClip): LazyClip => ({ name: clip.name, clip: () => clip });

function holds(name: string, word: string): boolean {
  const spaced = name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[\W_]/g, " ");
  return new RegExp(`\\b${word}`, "i").test(spaced);
}

/** The clip with the best word. Of several, the one that the rest of its name changes least. */
function named(clips: AnimationClip[], words: string[]): AnimationClip | undefined {
  const others = (list: string[]) => list.filter((word) => !words.includes(word));
  const [wrong, variants] = [others(OTHER_ACTS), others(VARIANTS)];
  const ranked = clips.flatMap((clip) => {
    // What comes before a bar may name the rig, as in "Blocky|Attack", so it does no harm.
    const has = (word: string) => holds(clip.name, word);
    const says = (word: string) => holds(clip.name.replace(/^[^|]*\|/, ""), word);
    if (!words.some(has) || wrong.some(says)) return [];
    const place = words.findIndex(has) + VARIANT_COST * variants.filter(says).length;
    return [{ clip, rank: [place, -words.filter(has).length, clip.name.length] }];
  });
  ranked.sort((a, b) => a.rank.map((value, at) => value - b.rank[at]).find(Boolean) ?? 0);
  return ranked[0]?.clip;
}

export function matchClips(
  slot: "odysseus" | "polyphemus",
  sampler: ClipSampler,
  animations: AnimationClip[],
): { playbacks: Playbacks<string>; tilted: Set<string> } {
  const searches: Record<string, Search> = slot === "odysseus" ? HERO_SEARCHES : GIANT_SEARCHES;
  // Clips may share their arrays, and pinning rewrites them.
  const copies = animations.map((clip) => clip.clone());
  const covered = new Map(copies.map((clip) => [clip, sampler.pin(clip)]));
  const clips = copies.filter((clip) => sampler.moves(clip));
  const shortest = MIN_STRIDE * SIZES[slot].length;
  const strideOf = (clip: AnimationClip) => {
    const travel = covered.get(clip) ?? 0;
    return travel > shortest ? travel : Math.max(shortest, sampler.stride(clip));
  };

  const playbacks: Playbacks<string> = {};
  for (const [state, { by, words }] of Object.entries(searches)) {
    const clip = named(clips, words);
    if (clip)
      playbacks[state] =
        by === "distance"
          ? { ...lazyClip(clip), by, stride: strideOf(clip) }
          : { ...lazyClip(clip), by };
  }
  const attack = slot === "polyphemus" && named(clips, ATTACK);
  if (attack) {
    const blow = sampler.blow(attack);
    playbacks.windup ??= { ...lazyClip(attack), by: "phase", to: blow };
    playbacks.impact ??= { ...lazyClip(attack), by: "phase", from: blow, to: blow };
    playbacks.recover ??= { ...lazyClip(attack), by: "phase", from: blow };
  }

  const tilted = new Set(Object.keys(searches).filter((state) => !playbacks[state]));
  const fallback = playbacks.idle ?? restingPlayback(playbacks, clips);
  for (const state of tilted) if (fallback) playbacks[state] = fallback;
  return { playbacks, tilted };
}

/** With no idle clip: a clip of unknown name loops, and one meant for another state holds still. */
function restingPlayback(
  playbacks: Playbacks<string>,
  clips: AnimationClip[],
): Playback | undefined {
  const known = Object.values(playbacks)[0];
  if (known) return { ...known, by: "phase", to: 0 };
  return clips[0] && { ...lazyClip(clips[0]), by: "time" };
}
