/** A file cannot pass through Python, so the slot panel's file controls are answered here. */

import type { ScriptContext } from "playkit";
import { HERO_NAMES, type Models, type Slot } from "./models";

const LONGEST_NAME = 32;

/** The middle goes, since exports often differ only at the end. */
function shortened(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST_NAME) return name;
  const kept = LONGEST_NAME / 2;
  return [...letters.slice(0, kept - 1), "…", ...letters.slice(-kept)].join("");
}

export function reportModels(context: ScriptContext, models: Models): void {
  context.send("models", { slots: models.status(), heroes: HERO_NAMES });
}

export function connectSlotPanel(context: ScriptContext, models: Models): void {
  document.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const slot = target.dataset.slot as Slot | undefined;
    const file = target.files?.[0];
    if (!slot || !file) return;
    target.value = ""; // So that picking the same file again, once mended, is a change.
    context.send("importing", slot);
    await models.importFile(slot, new File([file], shortened(file.name)));
    reportModels(context, models);
    context.send("imported", slot);
  });
  document.addEventListener("click", ({ target }) => {
    const slot = target instanceof HTMLElement && target.dataset.restore;
    if (!slot) return;
    models.restore(slot as Slot);
    reportModels(context, models);
  });
}
