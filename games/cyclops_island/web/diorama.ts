/** The whole scene. Each frame it is set from Python's state alone. */

import type { Object3D } from "three";
import { Actors } from "./actors";
import { Ambience } from "./effects/ambience";
import { Bursts } from "./effects/bursts";
import { Markers } from "./effects/markers";
import { Sprites } from "./effects/sprites";
import { Land } from "./land";
import type { Models, View } from "./models";
import type { Detail } from "./quality";
import { finishCompiling } from "./shaders";
import type { State } from "./state";
import type { Studio } from "./studio";
import { landmarks } from "./world/landmarks";
import { Limestone } from "./world/limestone";
import { Meadow } from "./world/meadow";
import { coastalBoulders, scenery } from "./world/scenery";
import { Sea } from "./world/sea";
import { terrain } from "./world/terrain";
import { Wildlife } from "./world/wildlife";

interface MovingPart {
  readonly object?: Object3D;
  update(state: State): void;
}

export class Diorama {
  private readonly land: Land;
  private readonly meadow: Meadow;
  private readonly sprites: Sprites;
  private readonly supplies: Object3D;
  private readonly moving: MovingPart[] = [];

  /** Whatever brings a new shader comes early, so that it is compiled by the end. */
  constructor(
    private readonly studio: Studio,
    private readonly models: Models,
    state: State,
  ) {
    const land = new Land(JSON.parse(state.chart));
    this.land = land;
    this.sprites = new Sprites(land);
    models.show(viewOf(state));

    this.addMoving(new Ambience(land, this.sprites, studio.lights.fire));
    this.addMoving(new Bursts(land, this.sprites, studio.lights.flash));
    this.addMoving(new Markers(land));
    this.addMoving(new Sea(land));
    studio.add(this.sprites.object);
    studio.add(terrain(land));
    const limestone = new Limestone(land);
    studio.add(limestone.object);
    const boulders = coastalBoulders(land);
    studio.add(scenery(land, models, boulders));
    this.addMoving(new Actors(land, models));
    this.addMoving(new Wildlife(land));

    const { fixed, supplies } = landmarks(land);
    this.supplies = supplies;
    this.meadow = new Meadow(land);
    studio.scene.add(fixed, supplies, this.meadow.object);
    land.survey([...limestone.reefs, ...boulders]);
    finishCompiling(studio.renderer);
  }

  configure(width: number, height: number, detail: Detail): void {
    this.studio.lens.configure(width, height, detail);
    this.studio.lights.setShadowSize(detail.shadowSize);
    this.meadow.thin(detail.meadow);
  }

  draw(state: State): void {
    this.models.show(viewOf(state));
    this.land.uniforms.uClock.value = state.clock;
    this.supplies.visible = !state.suppliesTaken;
    this.sprites.begin(state);
    for (const part of this.moving) part.update(state);
    this.studio.lens.render(state);
  }

  private addMoving(part: MovingPart): void {
    this.moving.push(part);
    if (part.object) this.studio.add(part.object);
  }
}

function viewOf({ world, hero, clock, ship }: State): View {
  return { world, hero, time: clock, rowing: ship.rowing };
}
