/** Everyone and everything that the rules move: the Greeks, the giant and the ship. */

import { Group, Mesh, type Object3D } from "three";
import { Outline } from "./effects/outline";
import type { Land } from "./land";
import { drawAt, LAYER } from "./layers";
import type { Actor, GiantState, HeroState, Models } from "./models";
import type { Site, State } from "./state";

const GREEKS = 4;
const BLINKS_A_SECOND = 5;

export class Actors {
  readonly object = new Group();
  private readonly greeks: Actor<HeroState>[];
  private readonly giant: Actor<GiantState>;
  private readonly ship = new Group();
  private readonly outline: Outline;

  constructor(
    private readonly land: Land,
    models: Models,
  ) {
    this.greeks = Array.from({ length: GREEKS }, (_, member) => models.hero(member));
    this.outline = new Outline(this.greeks[0].object);
    this.giant = models.giant();
    this.ship.add(models.scenery("ship"));
    this.object.add(this.ship, this.giant.object, ...this.greeks.map((greek) => greek.object));
  }

  update(state: State): void {
    const { clock, ship, giant } = state;
    const heave = Math.sin(clock * 1.1) * 0.045;
    const [pitch, roll] = [Math.sin(clock * 0.8 + 1) * 0.014, Math.sin(clock * 0.95) * 0.035];
    this.ship.position.set(ship.x, heave, ship.z);
    this.ship.rotation.set(pitch, this.land.chart.pier.heading, roll, "YXZ");

    place(this.giant, giant, this.land.footing(giant, false));
    this.giant.pose(giant.pose);
    for (const [member, greek] of state.greeks.entries()) {
      const height = this.land.footing(greek, greek.offshore) + (greek.aboard ? heave : 0);
      place(this.greeks[member], greek, height);
      this.greeks[member].pose(greek.pose);
      this.greeks[member].object.traverse(drawAmongGreeks);
    }
    const [hero] = state.greeks;
    this.outline.update(!hero.offshore, state.camera.scale);
    const blinking = state.immunity > 0 && hero.pose.state !== "hurt";
    this.greeks[0].object.visible = !blinking || (state.immunity * BLINKS_A_SECOND) % 1 > 0.3;
  }
}

/** Done every frame, since a model may be swapped at any time. */
function drawAmongGreeks(node: Object3D): void {
  if (node instanceof Mesh && !node.renderOrder) drawAt(LAYER.greeks, node);
}

function place({ object }: Actor<string>, site: Site, height: number): void {
  object.position.set(site.x, height, site.z);
  object.rotation.y = site.heading;
}
