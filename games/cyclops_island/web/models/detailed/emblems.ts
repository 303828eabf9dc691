/** The sign on the shields and the sail. */

import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { lerp, SIDES } from "../craft/maths";
import { type Surface, sheet } from "../craft/shapes";

/** The letter Ω, filling a square surface. */
export function omega(surface: Surface) {
  const bow = sheet(16, 1, (u, v) => {
    const angle = lerp(-2.62, 2.62, u);
    const stroke = 0.1 + 0.07 * Math.abs(Math.sin(angle));
    const radius = 0.43 - stroke * (1 - v);
    return surface(0.5 + Math.sin(angle) * radius, 0.55 + Math.cos(angle) * radius);
  });
  const feet = SIDES.map((side) =>
    sheet(2, 1, (u, v) => surface(0.5 + side * 0.29 + (u - 0.5) * 0.32, lerp(0.1, 0.24, v))),
  );
  return mergeGeometries([bow, ...feet]);
}
