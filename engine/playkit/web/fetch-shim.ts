/**
 * Stands in for `fetch` in the bundled engine. The zstd decoder fetches its WebAssembly from a
 * data: address, and a game's policy forbids even that.
 */
export async function fetch(address: string): Promise<{ arrayBuffer(): ArrayBuffer }> {
  const text = atob(address.slice(address.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return { arrayBuffer: () => bytes.buffer };
}
