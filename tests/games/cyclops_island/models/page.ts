/** Runs the probe in a browser, where it can also draw. */

import { AmbientLight, Box3, OrthographicCamera, Scene, Vector3, WebGLRenderer } from "three";
import { Probe } from "./probe";

const probe = new Probe();
const renderer = new WebGLRenderer({ alpha: true });
renderer.setSize(96, 96);

/** A PNG of one model, from the front, on a clear ground. */
function picture(name: string): string {
  const { low, high } = probe.describe(name);
  const bounds = new Box3(new Vector3(...low), new Vector3(...high)).expandByScalar(0.1);
  const camera = new OrthographicCamera(
    bounds.min.x,
    bounds.max.x,
    bounds.max.y,
    bounds.min.y,
    -9,
    9,
  );
  renderer.render(
    new Scene().add(probe.subject(name).object, new AmbientLight(0xffffff, 3)),
    camera,
  );
  return renderer.domElement.toDataURL().split(",")[1];
}

Object.assign(window, { probe, picture });
