/** Plays back the commands that `playkit/graphics/drawing.py` describes. */

import { type Brush, extensions, painters } from "../optional-parts";
import type { Picture, Strings } from "../python/python-game";
import {
  BOX,
  CLEAR,
  ELLIPSE,
  OPTIONAL,
  PATH,
  POLYGON,
  POP,
  PUSH,
  RECT,
  SPRITE,
  SPRITES,
  TEXT,
} from "./commands";
import { drawCopies, drawRaster, Grid } from "./grid";
import { Paints } from "./paints";
import { SpriteCache } from "./sprites";

type Context = CanvasRenderingContext2D;

const BLENDS: Record<string, GlobalCompositeOperation> = {
  normal: "source-over",
  add: "lighter",
  multiply: "multiply",
  screen: "screen",
  overlay: "overlay",
  erase: "destination-out",
  inside: "source-atop",
};

export class Renderer {
  private readonly context: Context;
  private readonly paints = new Paints();
  private readonly sprites: SpriteCache;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly pixelArt: boolean,
  ) {
    this.context = canvas.getContext("2d") as Context;
    this.sprites = new SpriteCache(pixelArt, (...drawing) => this.play(...drawing));
    // The browser may drop every canvas to free memory; sprites are then painted again.
    canvas.addEventListener("contextrestored", () => this.sprites.dropRasters());
  }

  draw(numbers: Float32Array, picture: Picture, scale: number, context = this.context): void {
    this.sprites.update(picture, scale);
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.scale(scale, scale);
    this.play(context, numbers, picture.strings, scale);
  }

  /** `scale` is device pixels to a canvas unit, tracked here because asking the context is slow. */
  private play(context: Context, numbers: Float32Array, strings: Strings, scale: number): void {
    const { pixelArt, paints, sprites } = this;
    const snap = pixelArt ? Math.round : (value: number) => value;
    const hard = pixelArt ? extensions.pixelArt : undefined;
    const grid = new Grid(context, pixelArt ? 0 : 0.999);
    const play: Brush["play"] = (...drawing) => this.play(context, ...drawing, brush.scale);
    const scales: number[] = [];
    const brush: Brush = { context, scale, scales, pixelArt, strings, paints, sprites, grid, play };
    // A sprite's canvas is outside the page, and would not inherit this in every browser.
    context.direction = document.dir as CanvasDirection;
    context.imageSmoothingEnabled = !pixelArt;
    context.lineCap = context.lineJoin = "round";
    let at = 0;
    const next = () => numbers[at++];
    while (at < numbers.length) {
      const command = next();
      if (command === SPRITE) {
        drawSprite(brush, next(), next(), next(), next() !== 0);
      } else if (command === SPRITES) {
        const [id, count] = [next(), next()];
        drawCrowd(brush, id, numbers.subarray(at, at + 2 * count));
        at += 2 * count;
      } else if (command === RECT) {
        const fill = strings[next()];
        context.fillStyle = fill ? paints.paint(context, fill) : "transparent";
        const upright = grid.fit(snap(next()), snap(next()), snap(next()), snap(next()));
        if (upright || !hard) context.fillRect(grid.x, grid.y, grid.width, grid.height);
        else hard.rectangle(brush, grid.x, grid.y, grid.width, grid.height);
      } else if (command === PUSH) {
        context.save();
        scales.push(brush.scale);
        context.translate(snap(next()), snap(next()));
        context.rotate(next());
        const [scaleX, scaleY] = [next(), next()];
        context.scale(scaleX, scaleY);
        grid.moved();
        brush.scale *= Math.max(Math.abs(scaleX), Math.abs(scaleY));
        context.globalAlpha *= Math.min(1, Math.max(0, next()));
        const [blend, clip, glow] = [strings[next()], strings[next()], strings[next()]];
        const shadowBlur = next() * brush.scale;
        if (blend) context.globalCompositeOperation = blendNamed(blend);
        if (clip && hard) hard.clip(brush, clip);
        else if (clip) context.clip(paints.path(clip));
        if (glow) Object.assign(context, { shadowColor: glow, shadowBlur });
      } else if (command === POP) {
        context.restore();
        grid.moved();
        brush.scale = scales.pop() ?? scale;
      } else if (command === CLEAR) {
        this.cover(context, strings[next()]);
      } else if (command === OPTIONAL) {
        const [paint, count] = [painters[strings[next()]], next()];
        paint(brush, numbers.subarray(at, at + count));
        at += count;
      } else {
        const [fill, stroke, lineWidth] = [strings[next()], strings[next()], next()];
        const line = stroke && lineWidth > 0 ? lineWidth : 0;
        if (fill) context.fillStyle = paints.paint(context, fill);
        if (line) context.strokeStyle = paints.paint(context, stroke);
        (hard?.shape ?? drawShape)(brush, command, next, Boolean(fill), line);
      }
    }
  }

  private cover(context: Context, fill: string): void {
    context.fillStyle = this.paints.paint(context, fill);
    // The outline is in device pixels, while a gradient follows the transform.
    context.save();
    context.resetTransform();
    context.beginPath();
    context.rect(0, 0, context.canvas.width, context.canvas.height);
    context.restore();
    context.fill();
  }
}

function drawSprite(brush: Brush, id: number, x: number, y: number, flip: boolean): void {
  if (brush.pixelArt) [x, y] = [Math.round(x), Math.round(y)];
  drawRaster(brush, brush.sprites.raster(id, brush.scale, brush, x, y, flip), x, y, flip);
}

function drawCrowd(brush: Brush, id: number, points: Float32Array): void {
  const raster = !brush.pixelArt && brush.sprites.again(id, brush.scale, points.length / 2);
  if (raster) {
    drawCopies(brush, raster, points);
    return;
  }
  for (let at = 0; at < points.length; at += 2) {
    drawSprite(brush, id, points[at], points[at + 1], false);
  }
}

function blendNamed(blend: string): GlobalCompositeOperation {
  if (blend in BLENDS) return BLENDS[blend];
  throw new Error(`There is no blend "${blend}". Use ${Object.keys(BLENDS).join(", ")}.`);
}

/** `line` is the stroke's width, or 0 for none. */
function drawShape(
  brush: Brush,
  command: number,
  next: () => number,
  fills: boolean,
  line: number,
) {
  const { context, paints, strings } = brush;
  if (line) context.lineWidth = line;
  if (command === TEXT) {
    const text = strings[next()];
    context.font = paints.font(strings[next()]);
    context.textAlign = strings[next()] as CanvasTextAlign;
    context.textBaseline = strings[next()] as CanvasTextBaseline;
    const place = [next(), next(), next() || undefined] as const;
    if (line) context.strokeText(text, ...place);
    if (fills) context.fillText(text, ...place);
  } else if (command === PATH) {
    const path = paints.path(strings[next()]);
    if (fills) context.fill(path);
    if (line) context.stroke(path);
  } else {
    trace(context, command, next);
    if (fills) context.fill();
    if (line) context.stroke();
  }
}

function trace(context: Context, command: number, next: () => number): void {
  const size = () => Math.max(0, next());
  context.beginPath();
  if (command === BOX) {
    context.roundRect(next(), next(), next(), next(), size());
  } else if (command === ELLIPSE) {
    context.ellipse(next(), next(), size(), size(), 0, next(), next());
  } else if (command === POLYGON) {
    const closed = next();
    for (let count = next(); count > 0; count--) context.lineTo(next(), next());
    if (closed) context.closePath();
  }
}

export interface Drawing {
  width: number;
  height: number;
  scale: number;
  numbers: number[];
  picture: Picture;
}

/** Plays commands on a clear canvas of their own. Returns it as a PNG in a data: address. */
export function paintApart({ width, height, scale, numbers, picture }: Drawing): string {
  const canvas = document.createElement("canvas");
  canvas.width = width * scale;
  canvas.height = height * scale;
  new Renderer(canvas, false).draw(Float32Array.from(numbers), picture, scale);
  return canvas.toDataURL();
}
