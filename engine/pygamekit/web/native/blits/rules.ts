/** Which mix pygame-ce uses for a pair of surfaces. */

import type { Surface } from "../surface";
import * as mixes from "./mixes";
import type { Mix } from "./mixes";

export const [BLEND_PREMULTIPLIED, BLEND_ALPHA_SDL2] = [17, 18];
const [BLEND_RGBA_ADD, BLEND_RGBA_MAX] = [6, 16];

/** For the flags from BLEND_RGB_ADD to BLEND_RGBA_MAX. */
export function arithmeticMix(flags: number, target: Surface, hasAlpha: boolean): Mix | undefined {
  if (flags < BLEND_RGBA_ADD) return mixes.OF_RGB[flags - 1];
  if (flags > BLEND_RGBA_ADD + 3 && flags !== BLEND_RGBA_MAX) return undefined;
  const join = Math.min(flags - BLEND_RGBA_ADD, 4);
  if (!target.blends || !target.alphaMask) return mixes.OF_RGB[join];
  return (hasAlpha ? mixes.OF_RGBA : mixes.OF_OPAQUE_RGBA)[join];
}

export function flaggedMix(flags: number, target: Surface, source: Surface): Mix | undefined {
  const hasAlpha = source.blends && source.alphaMask !== 0;
  if (flags !== BLEND_PREMULTIPLIED) return arithmeticMix(flags, target, hasAlpha);
  return hasAlpha ? mixes.PREMULTIPLIED : mixes.COPY_OPAQUE;
}

/** Without flags, or with BLEND_ALPHA_SDL2. */
export function plainMix(flags: number, target: Surface, source: Surface, overlaps: boolean): Mix {
  const faded = source.alpha < 255;
  if (!source.blends || !(faded || source.alphaMask)) return mixes.COPY;
  if (target.bytes === 1 && source.bytes > 1) return mixes.COPY;
  const encoded = source.accelerated || target.accelerated;
  const usual = source.alphaMask && target.bytes !== 3 && !(flags || source.keyed || encoded);
  if (!(usual || overlaps || target.bytes === 1)) return sdlMix(target, source);
  if (target.alphaMask) return faded ? mixes.FADED_ONTO_CLEAR : mixes.ONTO_CLEAR;
  return faded ? mixes.FADED_ONTO_OPAQUE : mixes.ONTO_OPAQUE;
}

function sdlMix(target: Surface, source: Surface): Mix {
  const alike =
    source.bytes === 4 &&
    target.bytes === 4 &&
    source.redMask === target.redMask &&
    source.blueMask === target.blueMask;
  if (!source.alphaMask) return alike && !source.keyed ? mixes.SDL_QUICK : mixes.SDL_EXACT;
  if (source.alpha < 255) return mixes.SDL_GENERAL;
  if (source.accelerated && target.bytes === 4) return mixes.SDL_ENCODED;
  if (source.keyed) return mixes.SDL_GENERAL;
  return alike ? mixes.SDL_PIXELS : mixes.SDL_EXACT;
}
