/** How long each world's models take to build from cold. */

import { Models, SCENERY_SLOTS } from "../web/models/index";

const AT_REST = { state: "idle", time: 0, phase: 0 } as const;
const POSE = { ...AT_REST, distance: 0, previous: AT_REST, blend: 1 };

function makeEveryModel(models: Models) {
  for (const slot of SCENERY_SLOTS) models.scenery(slot);
  return [models.giant(), ...[0, 1, 2, 3].map((member) => models.hero(member))];
}

export function measure(): Record<string, number[]> {
  const models = new Models();
  const times: Record<string, number[]> = {};
  let actors: ReturnType<typeof makeEveryModel> | undefined;
  for (const world of ["tripo", "original"] as const) {
    const began = performance.now();
    actors ??= makeEveryModel(models);
    models.show({ world, hero: 0, time: 0, rowing: 0 });
    for (const actor of actors) actor.pose(POSE);
    times[`Building the models: ${world}`] = [performance.now() - began];
  }
  return times;
}
