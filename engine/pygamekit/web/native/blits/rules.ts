/** Which mix pygame-ce uses for a pair of surfaces. */

import type { Surface } from "../surface";
import type { Mix } from "./mixes";
import * as mixes from "./mixes";

const [BLEND_PREMULTIPLIED, BLEND_ALPHA_SDL2] = [17, 18];
const [BLEND_RGBA_ADD, BLEND_RGBA_MAX] = [6, 16];

/** For the flags from BLEND_RGB_ADD to BLEND_RGBA_MAX. `rgba` has the mixes for the last five. */
export function arithmeticMix(flags: number, rgba: Mix[]): Mix | undefined {
  if (flags < BLEND_RGBA_ADD) return mixes.OF_RGB[flags - 1];
  if (flags === BLEND_RGBA_MAX) return rgba[4];
  return flags < BLEND_RGBA_ADD + 4 ? rgba[flags - BLEND_RGBA_ADD] : undefined;
}

export const heedsKey = (flags: number): boolean => flags === 0 || flags === BLEND_ALPHA_SDL2;

/** Whether pygame leaves it to SDL, unless the two overlap. */
export function isSdls(flags: number, target: Surface, source: Surface): boolean {
  if (flags) return flags === BLEND_ALPHA_SDL2;
  if (!source.blends || !source.alphaMask || target.bytes & 1) return true;
  return source.keyed || source.accelerated || target.accelerated;
}

/** Nothing, if the flags are unknown. */
export function mixFor(
  flags: number,
  target: Surface,
  source: Surface,
  overlaps: boolean,
): Mix | undefined {
  const hasAlpha = source.blends && source.alphaMask !== 0;
  if (flags === BLEND_PREMULTIPLIED) return hasAlpha ? mixes.PREMULTIPLIED : mixes.COPY_RGB;
  if (!heedsKey(flags)) {
    const rgba = hasAlpha ? mixes.OF_RGBA : mixes.OF_OPAQUE_RGBA;
    return arithmeticMix(flags, target.blends ? rgba : mixes.OF_RGB);
  }
  const faded = source.blends && source.alpha < 255;
  if (!(faded || (hasAlpha && target.bytes > 1))) return mixes.COPY;
  const own = overlaps || source.bytes + target.bytes === 2 || !isSdls(flags, target, source);
  if (!own) return sdlMix(target, source);
  if (!target.alphaMask) return faded ? mixes.FADED_ONTO_OPAQUE : mixes.ONTO_OPAQUE;
  if (overlaps || source.layout !== target.layout) return mixes.ONTO_UNLIKE;
  return faded ? mixes.FADED_ONTO_CLEAR : mixes.ONTO_CLEAR;
}

function sdlMix(target: Surface, source: Surface): Mix {
  const wide = source.bytes === 4 && target.bytes === 4;
  const alike = wide && source.redMask === target.redMask && source.blueMask === target.blueMask;
  if (!source.alphaMask) {
    const encoded = source.accelerated && source.layout === target.layout;
    return alike && (encoded || !source.keyed) ? mixes.SDL_QUICK : mixes.SDL_EXACT;
  }
  if (source.alpha < 255) return mixes.SDL_GENERAL;
  if (source.accelerated && wide) return mixes.SDL_ENCODED;
  if (source.keyed) return mixes.SDL_GENERAL;
  if (!wide) return mixes.SDL_EXACT;
  return alike ? mixes.SDL_PIXELS : mixes.SDL_SWAPPED;
}
