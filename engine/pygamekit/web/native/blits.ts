import type { NativeModule } from "./binding";
import { surfaceAt } from "./surface";

export const blits: NativeModule = {
  blit: {
    takes: "iiiiiiiii",
    run(
      to: number,
      from: number,
      x: number,
      y: number,
      u: number,
      v: number,
      w: number,
      h: number,
    ) {
      const [target, source] = [surfaceAt(to), surfaceAt(from)];
      const left = Math.max(x, x - u, target.left);
      const top = Math.max(y, y - v, target.top);
      const right = Math.min(x + w, x - u + source.width, target.right);
      const bottom = Math.min(y + h, y - v + source.height, target.bottom);
      if (right <= left || bottom <= top) return [left, top, 0, 0];
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const pixel = source.get(column - x + u, row - y + v);
          if (source.keyed && pixel === source.key) continue;
          const over = source.unpack(pixel);
          const under = target.unpack(target.get(column, row));
          const alpha = source.blends && under >>> 24 ? ((over >>> 24) * source.alpha) / 65025 : 1;
          let color = 0;
          for (let shift = 0; shift < 32; shift += 8) {
            const [a, b] = [(over >>> shift) & 255, (under >>> shift) & 255];
            color |= (b + ((shift === 24 && alpha < 1 ? 255 : a) - b) * alpha) << shift;
          }
          target.set(column, row, target.pack(color));
        }
      }
      return [left, top, right - left, bottom - top];
    },
  },
  fill: {
    takes: "iiiiiii",
    run(to: number, pixel: number, x: number, y: number, w: number, h: number) {
      const target = surfaceAt(to);
      const [left, top] = [Math.max(x, target.left), Math.max(y, target.top)];
      const [right, bottom] = [Math.min(x + w, target.right), Math.min(y + h, target.bottom)];
      if (right <= left || bottom <= top) return [x, y, 0, 0];
      for (let row = top; row < bottom; row++) target.setRun(left, row, right - left, pixel);
      return [left, top, right - left, bottom - top];
    },
  },
};
