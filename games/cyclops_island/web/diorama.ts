/** The whole scene. Each frame it is set from Python's state alone. */

import { type Object3D, Scene, type WebGLRenderer } from "three";
import { Cast } from "./cast";
import { Ambience } from "./effects/ambience";
import { Bursts } from "./effects/bursts";
import { Markers } from "./effects/markers";
import { Sprites } from "./effects/sprites";
import { Land } from "./land";
import { Lens } from "./lens";
import type { Models } from "./models";
import type { Detail } from "./quality";
import type { Chart, State } from "./state";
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
  private readonly land: Land;
  private readonly lens: Lens;
  private readonly daylight: Daylight;
  private readonly meadow: Meadow;
  private readonly sprites: Sprites;
  private readonly supplies: Object3D;
  private readonly moving: MovingPart[];

  constructor(
    renderer: WebGLRenderer,
    private readonly models: Models,
    chart: Chart,
  ) {
    const scene = new Scene();
    const land = new Land(chart);
    const limestone = new Limestone(land);
    const boulders = coastalBoulders(land);
    const { fixed, supplies } = landmarks(land);
    land.survey([...limestone.reefs, ...boulders]);

    this.land = land;
    this.lens = new Lens(renderer, scene);
    this.daylight = new Daylight(scene);
    this.meadow = new Meadow(land);
    this.sprites = new Sprites(land);
    this.supplies = supplies;
    this.moving = [
      new Sea(land),
      new Wildlife(land),
      new Cast(land, models),
      new Markers(land),
      new Ambience(land, this.sprites),
      new Bursts(land, this.sprites),
    ];
    scene.add(terrain(land), scenery(land, models, boulders), fixed, supplies);
    for (const part of [limestone, this.meadow, this.sprites, ...this.moving])
      scene.add(part.object);
  }

  configure(width: number, height: number, detail: Detail): void {
    this.lens.configure(width, height, detail);
    this.daylight.setShadowSize(detail.shadowSize);
    this.meadow.thin(detail.meadow);
  }

  warmUp(): void {
    this.lens.warmUp();
  }

  draw(state: State): void {
    const { world, hero, clock, ship } = state;
    this.models.show({ world, hero, time: clock, rowing: ship.sailing });
    this.land.uniforms.uClock.value = clock;
    this.supplies.visible = !state.suppliesTaken;
    this.sprites.clear();
    for (const part of this.moving) part.update(state);
    this.lens.render(state);
  }
}
