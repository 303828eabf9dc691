/** A warm afternoon sun, the sky, firelight and the haze of distance. */

import { DirectionalLight, Fog, HemisphereLight, PointLight, type Scene } from "three";

const SUNLIGHT = 0xffdcaa;
const SKY = 0xb5d6e6;
const GROUND_BOUNCE = 0xb08a5a;
const SEA_LIGHT = 0xd8e6e0;
const HAZE = 0x3a7f88;
const SHADOW_REACH = 20;

/** Every light is here from the start, since a lit shader depends on how many there are. */
export class Lights {
  readonly fire = new PointLight(0xff7020, 0, 8);
  /** Where the club lands. */
  readonly flash = new PointLight(0xff9440, 0, 12);
  private readonly sun = new DirectionalLight(SUNLIGHT, 3.3);

  constructor(scene: Scene) {
    const { sun } = this;
    sun.position.set(-17, 25, 21);
    sun.target.position.set(0, 0, 2);
    sun.castShadow = true;
    sun.shadow.bias = -0.0006;
    sun.shadow.normalBias = 0.04;
    sun.shadow.intensity = 0.92;
    sun.shadow.radius = 2;
    Object.assign(sun.shadow.camera, {
      left: -SHADOW_REACH,
      right: SHADOW_REACH,
      top: SHADOW_REACH,
      bottom: -SHADOW_REACH,
      near: 8,
      far: 62,
    });
    // Light off the sea, which keeps faces readable on the side away from the sun.
    const bounce = new DirectionalLight(SEA_LIGHT, 0.75);
    bounce.position.set(25, 9, 14);
    scene.add(sun, sun.target, new HemisphereLight(SKY, GROUND_BOUNCE, 1.05), bounce);
    scene.add(this.fire, this.flash);
    scene.fog = new Fog(HAZE, 50, 125);
  }

  setShadowSize(texels: number): void {
    const { shadow } = this.sun;
    shadow.mapSize.setScalar(texels);
    shadow.dispose();
    shadow.map = null;
  }
}
