/** Opens a GLB file, or says in the player's terms why it cannot be used. */

import { type GLTF, GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

/** Its message follows the file's name: what is wrong, then how to mend it. */
export class Refusal extends Error {}

const MEGABYTE = 1024 * 1024;
const MAX_BYTES = 32 * MEGABYTE;
const MAX_NUMBERS = 64_000_000;
const HEADER_BYTES = 20;

/** The game carries no decoder for these: most run in workers, which the page's policy forbids. */
const COMPRESSIONS: Record<string, string> = {
  KHR_draco_mesh_compression: "Draco compression",
  EXT_meshopt_compression: "Meshopt compression",
  KHR_meshopt_compression: "Meshopt compression",
  KHR_texture_basisu: "KTX2 textures",
};
const UNDERSTOOD =
  /^(KHR_materials_(?!pbrSpecularGlossiness)|KHR_texture_transform|KHR_mesh_quantization|KHR_lights_punctual|EXT_texture_(webp|avif))/;

interface Contents {
  extensionsUsed?: string[];
  extensionsRequired?: string[];
  buffers?: { uri?: string }[];
  images?: { uri?: string }[];
  accessors?: { count: number }[];
}

export async function openGlb(file: Blob): Promise<GLTF> {
  if (file.size > MAX_BYTES) {
    const size = (file.size / MEGABYTE).toFixed(1);
    throw new Refusal(
      `is ${size} MB; the limit is ${MAX_BYTES / MEGABYTE} MB. Shrink its textures.`,
    );
  }
  const bytes = await file.arrayBuffer();
  checkContents(readContents(bytes));
  const gltf = await new GLTFLoader().parseAsync(bytes, "");
  // The loader leaves out a texture that it cannot decode, and says so only in the console.
  if ((await gltf.parser.getDependencies("texture")).includes(null)) {
    throw new Refusal("has a texture that cannot be decoded. Export it with PNG or JPEG textures.");
  }
  return gltf;
}

function readContents(bytes: ArrayBuffer): Contents {
  const text = (from: number, to: number) => new TextDecoder().decode(bytes.slice(from, to));
  if (bytes.byteLength === 0) throw new Refusal("is empty. Export it again.");
  if (text(0, 4) !== "glTF") {
    throw new Refusal("is not a GLB file. Export the model as glTF Binary (.glb).");
  }
  const header = new DataView(bytes);
  if (bytes.byteLength < HEADER_BYTES || header.getUint32(8, true) > bytes.byteLength) {
    throw new Refusal("is cut short. Download or export it again.");
  }
  const version = header.getUint32(4, true);
  if (version !== 2) throw new Refusal(`is glTF ${version}. Export it as glTF 2.`);
  try {
    return { ...JSON.parse(text(HEADER_BYTES, HEADER_BYTES + header.getUint32(12, true))) };
  } catch {
    throw new Refusal("is damaged: its list of contents is unreadable. Export it again.");
  }
}

function checkContents(contents: Contents): void {
  const { extensionsUsed = [], extensionsRequired = [], accessors = [] } = contents;
  // Meshopt and KTX2 files may carry an uncompressed copy, but the loader never falls back on Draco.
  const draco = extensionsUsed.filter((name) => name.includes("draco"));
  const unknown = [...draco, ...extensionsRequired].find((name) => !UNDERSTOOD.test(name));
  if (unknown) {
    const feature = COMPRESSIONS[unknown] ?? `the extension ${unknown}`;
    throw new Refusal(`uses ${feature}, which is not supported. Export it without.`);
  }
  for (const [kind, items] of [
    ["texture", contents.images],
    ["data", contents.buffers],
  ] as const) {
    const outside = items?.find(({ uri }) => uri !== undefined && !uri.startsWith("data:"));
    if (outside) {
      const name = outside.uri?.slice(0, 60);
      throw new Refusal(
        `needs the separate ${kind} file "${name}". Export it with everything embedded.`,
      );
    }
  }
  // A few bytes can declare arrays large enough to take the tab down.
  if (accessors.reduce((sum, { count }) => sum + count, 0) > MAX_NUMBERS) {
    throw new Refusal("holds too much geometry. Simplify the mesh.");
  }
}
