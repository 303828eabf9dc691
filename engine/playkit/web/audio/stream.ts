/** Long files, which a media element decodes as they play. */

import { embeddedFile } from "../media";
import { type Order, type Playback, playBuffer } from "./buffers";

/** Safari goes by the type, and not by the contents. */
const TYPES: Record<string, string> = { mp3: "mpeg", m4a: "mp4", opus: "ogg" };
/** For a cross-fade, and one more. */
const PRIMED = 3;
/** Media elements refuse any other speed. */
const [SLOWEST, FASTEST] = [1 / 16, 16];

/** An element can be joined to the mix only once, so the two are used again together. */
const spare: { element: HTMLAudioElement; node?: MediaElementAudioSourceNode }[] = [];
let primed = false;

/** iOS lets a script play only those elements that were loaded within a gesture. */
export function primeStreams(): void {
  if (primed) return;
  primed = true;
  for (let count = 0; count < PRIMED; count++) spare.push({ element: new Audio() });
  for (const { element } of spare) element.load();
}

/** An element that holds `file` and is joined to `into`, until `close`. */
export function openDeck(file: Blob, into: AudioNode) {
  const deck = spare.pop() ?? { element: new Audio() };
  const { element } = deck;
  deck.node ??= (into.context as AudioContext).createMediaElementSource(element);
  deck.node.connect(into);
  const address = URL.createObjectURL(file);
  element.src = address;
  const close = () => {
    element.onloadedmetadata = element.onplaying = element.onended = element.onerror = null;
    element.pause();
    element.removeAttribute("src");
    element.load();
    URL.revokeObjectURL(address);
    deck.node?.disconnect();
    spare.push(deck);
  };
  return { element, close };
}

export function playStream(path: string, order: Order): Playback {
  const suffix = path.replace(/.*\./, "").toLowerCase();
  const file = new Blob([embeddedFile(path)], { type: `audio/${TYPES[suffix] ?? suffix}` });
  const { element, close } = openDeck(file, order.into);
  let { pitch } = order;
  let playback: Playback = {
    setPitch(rate) {
      element.playbackRate = Math.min(FASTEST, Math.max(SLOWEST, rate));
    },
    setPaused(paused) {
      // If it may not play yet, the next gesture brings it here again.
      if (paused) element.pause();
      else if (element.paused && !element.ended) element.play().catch(() => {});
    },
    stop() {
      close();
      playback = { setPitch() {}, setPaused() {}, stop() {} };
    },
  };
  element.onplaying = order.onStart;
  element.onended = order.onEnd;
  // A host's policy may refuse media from blob:, and has no say in decoding.
  element.onerror = () => {
    playback.stop();
    playback = playBuffer(path, { ...order, pitch });
  };
  Object.assign(element, { loop: order.loops, preservesPitch: false });
  playback.setPitch(pitch);
  return {
    setPitch(rate) {
      pitch = rate;
      playback.setPitch(rate);
    },
    setPaused: (paused) => playback.setPaused(paused),
    stop: () => playback.stop(),
  };
}
