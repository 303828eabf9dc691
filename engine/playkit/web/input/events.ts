/** Events wait here for the next frame. */

import type { GameEvent } from "../python/python-game";

/** Of several of these in a row, only the last matters. */
const SUPERSEDED = new Set(["move", "resize"]);

export class EventQueue {
  private events: GameEvent[] = [];

  get isEmpty(): boolean {
    return this.events.length === 0;
  }

  push(event: GameEvent): void {
    const last = this.events.at(-1);
    if (last?.[0] === event[0] && SUPERSEDED.has(event[0])) {
      if (event[0] !== "move" || last[1] === event[1]) this.events.pop();
    }
    this.events.push(event);
  }

  peek(): GameEvent[] {
    return [...this.events];
  }

  take(): GameEvent[] {
    return this.events.splice(0);
  }
}
