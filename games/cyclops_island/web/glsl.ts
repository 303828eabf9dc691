/** Pieces of shader source. */

import { Color } from "three";

/** GLSL constants for named sRGB colours. */
export function palette(colours: Record<string, number>): string {
  const declare = ([name, hex]: [string, number]) =>
    `const vec3 ${name} = vec3(${new Color(hex).toArray().map((channel) => channel.toFixed(4))});`;
  return Object.entries(colours).map(declare).join("\n");
}

/** One of Three.js's shaders, with `code` put in after one of its chunks. */
export function after(source: string, chunk: string, code: string): string {
  return source.replace(`#include <${chunk}>`, `$&\n${code}\n`);
}

/** The vertex shader of a pass over a whole picture. */
export const WHOLE_SCREEN = /* glsl */ `
  varying vec2 at;
  void main() { at = uv; gl_Position = vec4(position.xy, 0.0, 1.0); }
`;
