/** The bar under the game: where it starts from, and what the last reload did. */

import type { Progress } from "./messages";
import { part } from "./part";

const STEPS_PER_SECOND = 60;
const KEEPS_PLACE = "make-games:dev:keeps-place";

const picker = part<HTMLSelectElement>("scene");
const keep = part<HTMLInputElement>("keep");

keep.checked = localStorage.getItem(KEEPS_PLACE) !== "false";
keep.addEventListener("change", () => localStorage.setItem(KEEPS_PLACE, String(keep.checked)));

// The address holds the choice, so that it outlives a reload of the page.
const chosen = new URLSearchParams(location.search).get("scene") ?? picker.dataset.scene;
if (chosen) picker.add(new Option(chosen, chosen, false, true));
picker.addEventListener("change", () => {
  history.replaceState(null, "", `?${new URLSearchParams({ scene: picker.value })}`);
});

export const keepsPlace = () => keep.checked;
export const chosenScene = () => picker.value;

/** A pygame game has its own loop and clock, so it starts afresh after each edit. */
export function offerReplays(isOffered: boolean): void {
  (keep.parentElement as HTMLElement).hidden = picker.hidden = !isOffered;
  if (!isOffered) picker.value = "";
}

export function offerScenes(names: string[]): void {
  const scene = picker.value;
  picker.length = 1;
  for (const name of new Set(scene ? [...names, scene] : names)) {
    picker.add(new Option(name, name, false, name === scene));
  }
}

export function say(text: string, tone: "plain" | "replay" | "warning" = "plain"): void {
  part("status").textContent = part("status").title = text;
  part("bar").dataset.tone = tone;
  part("progress").hidden = true;
}

/** `played` is how many of the steps were the player's own, and not the scene's. */
export function showProgress({ at, of, done, outOfTime }: Progress, played: number): void {
  const scene = chosenScene() && `scene “${chosenScene()}”`;
  const what = [scene, played && `${clock(played)} of your play`].filter(Boolean).join(" and ");
  if (!done) {
    say(`Replaying ${what}…`, "replay");
    Object.assign(part("progress"), { hidden: false, max: of, value: at });
  } else if (at < of) {
    const why = outOfTime ? "Too long to replay" : "The game paused where it had not before";
    say(`${why}: stopped at ${clock(at)} of ${clock(of)}.`, "warning");
  } else if (what) {
    say(`Replayed ${what}.`, "replay");
  } else {
    say("Started again, with the same seed.");
  }
}

function clock(steps: number): string {
  const seconds = Math.ceil(steps / STEPS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
