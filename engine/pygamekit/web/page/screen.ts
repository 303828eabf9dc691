/** The game's window: a canvas with the display's pixels, centred and fitted to the stage. */

import type { NativeModule } from "../native/binding";
import { toImage } from "../native/blits/transfer";
import { memory, type Pointer, python, type Runtime } from "../native/runtime";
import { type Surface, surfaceAt } from "../native/surface";
import type { Dialogs } from "./dialogs";

/** Games that ask for the desktop's size are laid out for one of at least this. */
const SMALLEST_DESKTOP = [1280, 720];
/** A whole number of device pixels to each of the game's is worth this much of the frame. */
const MOST_GIVEN_UP = 0.1;

export class Screen {
  readonly canvas = document.createElement("canvas");
  private readonly context = this.canvas.getContext("2d", { alpha: false });
  /** The last frame as the game showed it. It may show many for each that the page does. */
  private shown?: { runtime: Runtime; address: Pointer };
  private isNew = false;

  constructor(
    private readonly stage: HTMLElement,
    private readonly dialogs: Dialogs,
  ) {
    this.canvas.id = "playkit-canvas";
    this.open(1, 1);
    stage.append(this.canvas);
    new ResizeObserver(() => this.fit()).observe(stage);
    addEventListener("resize", () => this.fit());
  }

  readonly module: NativeModule = {
    room: { takes: "", run: () => this.room() },
    open: { takes: "ii", run: (width: number, height: number) => this.open(width, height) },
    show: {
      takes: "iii",
      run: (handle: number, top: number, bottom: number) =>
        this.show(surfaceAt(handle), top, bottom),
    },
    name: { takes: "s", run: (title: string) => void Object.assign(document, { title }) },
    icon: { takes: "i", run: (handle: number) => setIcon(surfaceAt(handle)) },
    fill_screen: { takes: "i", run: fillScreen },
    ask: { takes: "s", run: (question: string) => this.dialogs.ask(JSON.parse(question)) },
    answer: { takes: "", run: () => this.dialogs.answer },
  };

  /** Puts the last frame on the canvas. False if it is there already. */
  present(): boolean {
    if (!this.isNew || !this.shown) return false;
    this.isNew = false;
    const [{ runtime, address }, { width, height }] = [this.shown, this.canvas];
    const pixels = new Uint8ClampedArray(runtime.memory.buffer, address, 4 * width * height);
    this.context?.putImageData(new ImageData(pixels, width), 0, 0);
    return true;
  }

  private room(): [number, number] {
    const [width, height] = [this.stage.clientWidth, this.stage.clientHeight];
    if (!width || !height) return SMALLEST_DESKTOP as [number, number];
    const scale = Math.max(1, SMALLEST_DESKTOP[0] / width, SMALLEST_DESKTOP[1] / height);
    return [Math.round(width * scale), Math.round(height * scale)];
  }

  private open(width: number, height: number): void {
    if (width === this.canvas.width && height === this.canvas.height) return;
    Object.assign(this.canvas, { width, height });
    this.forget();
    this.fit();
  }

  private forget(): void {
    this.shown?.runtime._free(this.shown.address);
    this.shown = undefined;
    this.isNew = false;
  }

  /** Only a frame's first update is whole, as a game may make one for each of its sprites. */
  private show(surface: Surface, top: number, bottom: number): void {
    // A game that has started again has another memory.
    if (this.shown?.runtime !== python.runtime) this.forget();
    const { width, height } = surface;
    const within = (y: number) => Math.max(0, Math.min(y, height));
    const [first, last] = this.isNew ? [within(top), within(bottom)] : [0, height];
    this.isNew = true;
    this.shown ??= { runtime: python.runtime, address: memory.allocate(4 * width * height) };
    toImage(surface.again(), first, last, this.shown.address);
  }

  private fit(): void {
    const { canvas, stage } = this;
    const ratio = devicePixelRatio;
    const [roomX, roomY] = [stage.clientWidth * ratio, stage.clientHeight * ratio];
    const most = Math.min(roomX / canvas.width, roomY / canvas.height);
    const isWhole = Math.floor(most) >= most * (1 - MOST_GIVEN_UP);
    const scale = isWhole ? Math.floor(most) : most;
    const [width, height] = [canvas.width, canvas.height].map((side) => Math.round(side * scale));
    const css = (devicePixels: number) => `${Math.floor(devicePixels) / ratio}px`;
    Object.assign(canvas.style, {
      width: css(width),
      height: css(height),
      left: css((roomX - width) / 2),
      top: css((roomY - height) / 2),
      // Below that, pixels of two sizes would deform text.
      imageRendering: isWhole || scale > 2 ? "pixelated" : "auto",
    });
  }
}

/** A frame has no tab of its own. */
function setIcon(surface: Surface): void {
  const { width, height } = surface;
  if (parent !== window || !width || !height) return;
  const image = new ImageData(width, height);
  memory.borrow(image.data.length, (address) => {
    toImage(surface.again(), 0, height, address);
    image.data.set(memory.bytes().subarray(address, address + image.data.length));
  });
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  document.querySelector("link[rel=icon]")?.setAttribute("href", canvas.toDataURL());
}

/** Browsers allow it only in answer to a key or a click. Otherwise the game fills its frame. */
function fillScreen(fills: number): void {
  if (fills && document.fullscreenEnabled && navigator.userActivation?.isActive) {
    document.documentElement.requestFullscreen().catch(() => {});
  } else if (!fills && document.fullscreenElement) document.exitFullscreen();
}
