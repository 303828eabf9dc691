import { blitObjects } from "../blits/module";
import { type Box, boxOf, isPlainRect, newRect, rectSlot, surfaceOf } from "../objects";
import { put } from "../pixels";
import { memory, type Pointer, python, wholeNumber } from "../runtime";

/** An argument that was left out is 0. To decline, it gives nothing and changes nothing. */
type Method = (
  self: Pointer,
  a: Pointer,
  b: Pointer,
  c: Pointer,
  d: Pointer,
) => Pointer | undefined;

const truth = (value: boolean): Pointer => (value ? python.yes : python.no);
const hasArea = (box?: Box): box is Box => box !== undefined && box.width > 0 && box.height > 0;

/** Where a rect holds the item, in words of memory. */
function itemAt(self: Pointer, key: Pointer): number | undefined {
  const index = key ? wholeNumber(key) : undefined;
  if (index === undefined || index < 0 || index > 3) return undefined;
  const at = rectSlot(self, index);
  return memory.words()[at] ? at : undefined;
}

export const METHODS: Record<string, Method> = {
  __getitem__(self, key, extra) {
    const at = itemAt(self, key);
    if (at === undefined || extra) return undefined;
    const item = memory.words()[at];
    python.hold(item);
    return item;
  },
  __setitem__(self, key, value, extra) {
    const at = itemAt(self, key);
    if (at === undefined || !value || extra || wholeNumber(value) === undefined) return undefined;
    const words = memory.words();
    const old = words[at];
    python.hold(value);
    words[at] = value;
    python.release(old);
    return python.none;
  },
  __bool__(self, extra) {
    const words = memory.words();
    const width = wholeNumber(words[rectSlot(self, 2)]);
    const height = wholeNumber(words[rectSlot(self, 3)]);
    if (extra || width === undefined || height === undefined) return undefined;
    return truth(width !== 0 && height !== 0);
  },
  move(self, across, down, extra) {
    const box = down && !extra && isPlainRect(self) ? boxOf(self) : undefined;
    const dx = wholeNumber(across);
    const dy = wholeNumber(down);
    if (!box || dx === undefined || dy === undefined) return undefined;
    return newRect({ x: box.x + dx, y: box.y + dy, width: box.width, height: box.height });
  },
  colliderect(self, other, extra) {
    const a = boxOf(self);
    const b = other && !extra ? boxOf(other) : undefined;
    if (!hasArea(a) || !hasArea(b)) return undefined;
    const across = a.x < b.x + b.width && b.x < a.x + a.width;
    return truth(across && a.y < b.y + b.height && b.y < a.y + a.height);
  },
  union(self, other, extra) {
    const a = isPlainRect(self) ? boxOf(self) : undefined;
    const b = other && !extra ? boxOf(other) : undefined;
    if (!a || !b) return undefined;
    const x = Math.min(a.x, b.x);
    const y = Math.min(a.y, b.y);
    const width = Math.max(a.x + a.width, b.x + b.width) - x;
    return newRect({ x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y });
  },
  blit(self, source, dest, area, flags) {
    const target = dest ? surfaceOf(self) : undefined;
    const drawn = target && blitObjects(target, source, dest, area, flags);
    return drawn && newRect(drawn);
  },
  set_at(self, position, color, extra) {
    const surface = color && !extra ? surfaceOf(self) : undefined;
    return surface && put(surface, position, color) ? python.none : undefined;
  },
};
