/** The whole scene. Each frame it is set from Python's state alone. */

import { type Object3D, Scene, type WebGLRenderer } from "three";
import { Actors } from "./actors";
import { Ambience } from "./effects/ambience";
import { Bursts } from "./effects/bursts";
import { Markers } from "./effects/markers";
import { Sprites } from "./effects/sprites";
import { Land } from "./land";
import { Lens } from "./lens";
import type { Models, View } from "./models";
import type { Detail } from "./quality";
import type { State } from "./state";
import { landmarks } from "./world/landmarks";
import { Daylight } from "./world/light";
import { Limestone } from "./world/limestone";
import { Meadow } from "./world/meadow";
import { coastalBoulders, scenery } from "./world/scenery";
import { Sea } from "./world/sea";
import { terrain } from "./world/terrain";
import { Wildlife } from "./world/wildlife";

interface MovingPart {
  readonly object: Object3D;
  update(state: State): void;
}

export class Diorama {
  private readonly scene = new Scene();
  private readonly land: Land;
  private readonly lens: Lens;
  private readonly daylight = new Daylight(this.scene);
  private readonly meadow: Meadow;
  private readonly sprites: Sprites;
  private readonly supplies: Object3D;
  private readonly moving: MovingPart[] = [];

  /** The browser compiles the shaders of each part while the next part is being built. */
  constructor(
    renderer: WebGLRenderer,
    private readonly models: Models,
    state: State,
  ) {
    const land = new Land(JSON.parse(state.chart));
    this.land = land;
    this.lens = new Lens(renderer, this.scene);
    this.sprites = new Sprites(land);

    // These come first because they hold lights, and a lit shader depends on how many there are.
    this.moving.push(
      new Ambience(land, this.sprites),
      new Bursts(land, this.sprites),
      new Markers(land),
    );
    for (const { object } of this.moving) this.scene.add(object);

    const limestone = new Limestone(land);
    const boulders = coastalBoulders(land);
    this.addMoving(new Sea(land));
    this.add(terrain(land), limestone.object, this.sprites.object);
    models.show(viewOf(state));
    this.add(scenery(land, models, boulders));
    this.addMoving(new Actors(land, models));
    this.addMoving(new Wildlife(land));
    const { fixed, supplies } = landmarks(land);
    this.supplies = supplies;
    this.meadow = new Meadow(land);
    this.add(fixed, supplies, this.meadow.object);
    land.survey([...limestone.reefs, ...boulders]);
  }

  configure(width: number, height: number, detail: Detail): void {
    this.lens.configure(width, height, detail);
    this.daylight.setShadowSize(detail.shadowSize);
    this.meadow.thin(detail.meadow);
  }

  /** Compiles what is not yet on show, so that the first blow does not stutter. */
  warmUp(): void {
    this.lens.compile(this.scene);
  }

  draw(state: State): void {
    this.models.show(viewOf(state));
    this.land.uniforms.uClock.value = state.clock;
    this.supplies.visible = !state.suppliesTaken;
    this.sprites.begin(state);
    for (const part of this.moving) part.update(state);
    this.lens.render(state);
  }

  private add(...objects: Object3D[]): void {
    this.scene.add(...objects);
    for (const object of objects) this.lens.compile(object);
  }

  private addMoving(part: MovingPart): void {
    this.moving.push(part);
    this.add(part.object);
  }
}

function viewOf({ world, hero, clock, ship }: State): View {
  return { world, hero, time: clock, rowing: ship.rowing };
}
