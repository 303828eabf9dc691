/** The two ways to play a clip. Each returns a function that stops it, and then calls `onEnd` too. */

import { openDeck } from "@playkit/audio/stream";

/** In seconds, and `at` on the device's clock. `position` counts the repeats before. */
export interface Span {
  at: number;
  position: number;
  seconds: number;
  repeats: boolean;
}

export function playSamples(
  buffer: AudioBuffer,
  { at, position, seconds, repeats }: Span,
  into: AudioNode,
  onEnd: () => void,
): () => void {
  const node = new AudioBufferSourceNode(into.context, { buffer, loop: repeats });
  node.connect(into);
  node.onended = onEnd;
  node.start(at, repeats ? position % buffer.duration : position);
  if (Number.isFinite(seconds)) node.stop(at + seconds);
  return () => node.stop();
}

export function playFile(
  file: Blob,
  { at, position, seconds, repeats }: Span,
  into: AudioNode,
  onEnd: () => void,
  onRefusal: () => void,
): () => void {
  const context = into.context as AudioContext;
  let close = () => {};
  const stop = () => {
    clearTimeout(timer);
    close();
    close = () => {};
    onEnd();
  };
  const start = () => {
    const deck = openDeck(file, into);
    const { element } = deck;
    close = deck.close;
    element.loop = repeats;
    element.onerror = onRefusal;
    element.onended = stop;
    element.onloadedmetadata = () => {
      if (position) element.currentTime = repeats ? position % element.duration : position;
      element.play().catch(() => {});
      if (repeats && Number.isFinite(seconds)) timer = setTimeout(stop, seconds * 1000);
    };
  };
  let timer = setTimeout(start, (at - context.currentTime) * 1000);
  return stop;
}
