/**
 * Reads Python's commonest arguments straight from its memory, by CPython 3.14's layout on wasm32.
 * A call that has any other form is refused, and Python, which knows them all, brings it to one.
 */

import { Made, type NativeModule } from "./binding";
import { memory, type Pointer, python, wholeNumber } from "./runtime";
import { type Rgba, rgba, type Surface, surfaceAt } from "./surface";

/** In words from an object's start. */
const [TYPE, SIZE, LIST_ITEMS, TUPLE_ITEMS, FLOAT_VALUE] = [1, 2, 3, 4, 2];
/** From a slot's descriptor to its definition, and from there to the slot's offset. */
const [DEFINITION, OFFSET] = [5, 2];
/** For what is no number. It is a small integer, so that the engine never boxes one. */
export const REFUSED = -(2 ** 30);

/** `pygame/surface/_shortcuts.py` gives both, in this order. */
const types = { float: 0, tuple: 0, list: 0, rect: 0, box: 0, color: 0, surface: 0, storage: 0 };
const slots = { x: 0, y: 0, w: 0, h: 0, rgba: 0, handle: 0 };

export const objects: NativeModule = {
  rows: {
    takes: "o",
    run(rects: Pointer) {
      if (lengthOf(rects) < 0) return undefined;
      let [top, bottom] = [-REFUSED, REFUSED];
      for (let at = 0; at < lengthOf(rects); at++) {
        const box = boxOf(itemOf(rects, at));
        if (!box) return undefined;
        top = Math.min(top, box.y, box.y + box.height);
        bottom = Math.max(bottom, box.y, box.y + box.height);
      }
      return top < bottom ? [top, bottom] : [0, 0];
    },
  },
  introduce: {
    takes: "oo",
    run(classes: Pointer, descriptors: Pointer) {
      for (const [at, name] of namesOf(types).entries())
        types[name] = field(classes, TUPLE_ITEMS + at);
      for (const [at, name] of namesOf(slots).entries()) {
        slots[name] = field(field(field(descriptors, TUPLE_ITEMS + at), DEFINITION), OFFSET) >> 2;
      }
    },
  },
};

const namesOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];
const field = (object: Pointer, word: number): number => memory.words()[(object >>> 2) + word];
const isA = (object: Pointer, usual: Pointer, base: Pointer): boolean =>
  field(object, TYPE) === usual || python.isSubtype(field(object, TYPE), base) !== 0;

export const isNone = (object: Pointer): boolean => object === python.none;

/** An int or a float, cut towards zero as C does. */
export function integerOf(object: Pointer): number {
  return wholeNumber(object) ?? truncated(object);
}

function truncated(object: Pointer): number {
  if (field(object, TYPE) !== types.float) return REFUSED;
  const value = memory.doubles()[(object + 4 * FLOAT_VALUE) >>> 3];
  return Math.abs(value) < -REFUSED ? value | 0 : REFUSED;
}

/** Of a tuple or a list, and otherwise -1. */
export function lengthOf(object: Pointer): number {
  const type = field(object, TYPE);
  return type === types.tuple || type === types.list ? field(object, SIZE) | 0 : -1;
}

export function itemOf(sequence: Pointer, index: number): Pointer {
  if (field(sequence, TYPE) === types.tuple) return field(sequence, TUPLE_ITEMS + index);
  return field(field(sequence, LIST_ITEMS), index);
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** From a rect or four numbers. With `orPoint`, two numbers make an empty one. */
export function boxOf(object: Pointer, orPoint = false): Box | undefined {
  const length = isPlainRect(object) ? -1 : lengthOf(object);
  if (length < 0) return isA(object, types.rect, types.box) ? sidesOf(object) : undefined;
  if (length !== 4 && !(orPoint && length === 2)) return undefined;
  const x = integerOf(itemOf(object, 0));
  const y = integerOf(itemOf(object, 1));
  if (length === 2) return boxFrom(x, y, 0, 0);
  return boxFrom(x, y, integerOf(itemOf(object, 2)), integerOf(itemOf(object, 3)));
}

function sidesOf(rect: Pointer): Box | undefined {
  const words = memory.words();
  const at = rect >>> 2;
  const x = integerOf(words[at + slots.x]);
  const y = integerOf(words[at + slots.y]);
  return boxFrom(x, y, integerOf(words[at + slots.w]), integerOf(words[at + slots.h]));
}

function boxFrom(x: number, y: number, width: number, height: number): Box | undefined {
  const isRefused = x === REFUSED || y === REFUSED || width === REFUSED || height === REFUSED;
  return isRefused ? undefined : { x, y, width, height };
}

/** From a Color, or three or four numbers. */
function colorOf(object: Pointer): Rgba | undefined {
  const isColor = lengthOf(object) < 0 && isA(object, 0, types.color);
  const channels = isColor ? field(object, slots.rgba) : object;
  const length = channels && lengthOf(channels);
  if (length !== 3 && length !== 4) return undefined;
  const red = integerOf(itemOf(channels, 0));
  const green = integerOf(itemOf(channels, 1));
  const blue = integerOf(itemOf(channels, 2));
  const alpha = length === 4 ? integerOf(itemOf(channels, 3)) : 255;
  return (red | green | blue | alpha) >> 8 ? undefined : rgba(red, green, blue, alpha);
}

/** A colour's value on a surface. An int is that value already. */
export function pixelOf(object: Pointer, surface: Surface): number | undefined {
  if (field(object, TYPE) === python.intType) return python.lowBits(object);
  const color = colorOf(object);
  return color === undefined ? undefined : surface.pack(color) | 0;
}

export function surfaceOf(object: Pointer): Surface | undefined {
  const handle = isA(object, types.surface, types.storage) && field(object, slots.handle);
  return handle ? surfaceAt(wholeNumber(handle) ?? python.lowBits(handle)) : undefined;
}

export const isPlainRect = (object: Pointer): boolean => field(object, TYPE) === types.rect;

/** Where a rect holds its x, y, width or height, in words of memory. */
export function rectSlot(rect: Pointer, index: number): number {
  if (index < 2) return (rect >>> 2) + (index ? slots.y : slots.x);
  return (rect >>> 2) + (index === 2 ? slots.w : slots.h);
}

export const rectFrom = (box: Box): Made => new Made(newRect(box));

export function newRect({ x, y, width, height }: Box): Pointer {
  const rect = python.allocate(types.rect, 0);
  if (rect) {
    setSlot(rect, slots.x, python.fromInt(x));
    setSlot(rect, slots.y, python.fromInt(y));
    setSlot(rect, slots.w, python.fromInt(width));
    setSlot(rect, slots.h, python.fromInt(height));
  }
  return rect;
}

function setSlot(object: Pointer, slot: number, value: Pointer): void {
  memory.words()[(object >>> 2) + slot] = value;
}
