/** Runs in the game's frame, and says what is there. */

const FAMILIES = `system-ui, sans-serif, serif, monospace, cursive, ui-monospace, Arial, Helvetica,
  Verdana, Georgia, Impact, Roboto, Inter, Segoe UI, Times New Roman, Courier New`.split(",");

export function inspect({ selectors, html }) {
  const view = document.getElementById("playkit-view");
  const expected = Object.assign(document.createElement("template"), { innerHTML: html });
  return {
    masks: Object.fromEntries(selectors.map((selector) => [selector, boxesOf(selector)])),
    words: [expected.content.textContent, view.textContent],
  };
}

/** What draws the game, and how wide the system's fonts are, which differs between machines. */
export function describe() {
  const canvases = [...document.querySelectorAll("canvas")];
  const gl = canvases.map(existingWebGL).find(Boolean);
  const details = gl?.getExtension("WEBGL_debug_renderer_info");
  const webgl = gl?.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  const ruler = document.createElement("canvas").getContext("2d");
  const fonts = ["system-ui", "sans-serif", "serif", "monospace"].map((family) => {
    ruler.font = `100px ${family}`;
    return Math.round(ruler.measureText("Hamburgefonstiv 0123 ñ→★🙂").width);
  });
  const flat = canvases.length ? "Canvas 2D" : "HTML";
  return { renderer: webgl ? `WebGL: ${webgl}` : flat, fonts: fonts.join("-") };
}

/**
 * A checksum of how the system's fonts draw. It runs in the host's page, where no font of the
 * game's can change it.
 */
export function glyphs() {
  const pen = new OffscreenCanvas(640, 40).getContext("2d", { willReadFrequently: true });
  let sum = 0;
  for (const family of FAMILIES) {
    for (const weight of ["400", "italic 700"]) {
      pen.font = `${weight} 24px ${family}`;
      pen.clearRect(0, 0, 640, 40);
      pen.fillText("Hamburgefonstiv 0123 ñ→★♥✓ Жλ あ字 ع 🙂🦸🕷️🛡️", 0, 28);
      const pixels = new Int32Array(pen.getImageData(0, 0, 640, 40).data.buffer);
      sum = pixels.reduce(
        (total, pixel) => (Math.imul(total, 31) + pixel + (pixel >>> 24)) | 0,
        sum,
      );
    }
  }
  return (sum >>> 0).toString(16);
}

function existingWebGL(canvas) {
  if (canvas.id === "playkit-canvas" || canvas.getContext("2d")) return null;
  return canvas.getContext("webgl2") ?? canvas.getContext("webgl");
}

/** Null if nothing matches. An element that is hidden has no box. */
function boxesOf(selector) {
  const elements = [...document.querySelectorAll(selector)];
  if (!elements.length) return null;
  return elements
    .map((element) => element.getBoundingClientRect())
    .filter(({ width, height }) => width && height)
    .map(({ left, top, right, bottom }) => {
      const [x, y] = [Math.floor(left), Math.floor(top)];
      return [x, y, Math.ceil(right) - x, Math.ceil(bottom) - y];
    });
}
