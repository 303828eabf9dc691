/** Puts the scenery slots where the chart says. */

import { Group, type Matrix4 } from "three";
import { around, CENTRE, distance, type Land } from "../land";
import type { Models } from "../models";
import { seeded } from "../noise";
import type { Circle, Place } from "../state";
import { matrixOf } from "./batch";

/** Loose boulders along the foot and the brow of the cliffs, all outside the walkable ground. */
export function coastalBoulders(land: Land): Circle[] {
  const chance = seeded(31);
  const boulders: Circle[] = [];
  for (let heading = 0.24; heading < 5.6; heading += chance(0.05, 0.2)) {
    const radius = chance(0.3, 0.8);
    const beyond = chance() < 0.3 ? radius * 0.6 : chance(1.5, 2.4);
    boulders.push({ ...around(CENTRE, heading, land.coastReach(heading) + beyond), radius });
  }
  return boulders.filter((boulder) => distance(boulder, land.den) > 3);
}

export function scenery(land: Land, models: Models, boulders: readonly Circle[]): Group {
  const chance = seeded(17);
  const stand = (place: Place, size: number, lean: number): Matrix4 =>
    matrixOf({
      at: [place.x, Math.max(land.height(place), -0.25) - 0.05 - lean * size, place.z],
      size: [size, size * chance(0.92, 1.12), size],
      turn: [chance(-lean, lean), chance(0, 7), chance(-lean, lean)],
    });
  const trees = (kind: string) => land.props(kind).map((tree) => stand(tree, tree.scale, 0.03));
  const rocks = [...land.props("boulder"), ...boulders].map((rock) =>
    stand(rock, rock.radius, 0.15),
  );

  const site = land.chart.cave;
  const cave = models.scenery("cave");
  cave.position.set(site.x, land.height(site) - 0.05, site.z);
  cave.rotation.y = site.heading;
  return new Group().add(
    models.scenery("olive", trees("olive")),
    models.scenery("cypress", trees("cypress")),
    models.scenery("boulder", rocks),
    cave,
  );
}
