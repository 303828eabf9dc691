/** Browsers older than 2025 lack it. On a first frame's sprites it is ten times as quick as `atob`. */
const native = (Uint8Array as { fromBase64?(text: string): Uint8Array<ArrayBuffer> }).fromBase64;

export function fromBase64(encoded: string): ArrayBuffer {
  if (native) return native(encoded).buffer;
  const text = atob(encoded);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes.buffer;
}
