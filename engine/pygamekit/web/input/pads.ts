/** Gamepads. They have no events, so they are polled. */

import { type Report, report } from "./reports";

/** Of the standard layout, in the order that pygame gives an Xbox 360 pad's. */
const BUTTONS = [0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 16];
const [LEFT_TRIGGER, RIGHT_TRIGGER, UP, DOWN, LEFT, RIGHT] = [6, 7, 12, 13, 14, 15];
const LONGEST_RUMBLE_MS = 5000;

export class Pads {
  private readonly reported = new Map<number, string>();
  private isRefused = false;

  forget(): void {
    this.reported.clear();
  }

  poll(): void {
    const pads = this.connected();
    for (const slot of this.reported.keys()) {
      if (!pads[slot] && this.reported.delete(slot)) report(["pad", slot]);
    }
    for (const pad of pads) {
      if (!pad) continue;
      const state = stateOf(pad);
      if (this.reported.get(pad.index) !== String(state)) report(state);
      this.reported.set(pad.index, String(state));
    }
  }

  /** No duration means until it is stopped. */
  rumble(slot: number, low: number, high: number, milliseconds: number): boolean {
    const motors = this.connected()[slot]?.vibrationActuator;
    const [strongMagnitude, weakMagnitude] = [low, high].map((n) => Math.min(Math.max(n, 0), 1));
    const duration = Math.min(milliseconds || LONGEST_RUMBLE_MS, LONGEST_RUMBLE_MS);
    motors?.playEffect("dual-rumble", { duration, strongMagnitude, weakMagnitude }).catch(() => {});
    return Boolean(motors);
  }

  private connected(): (Gamepad | null)[] {
    try {
      return this.isRefused ? [] : navigator.getGamepads();
    } catch {
      // The frame may not use gamepads, or the browser has none. Stop asking.
      this.isRefused = true;
      return [];
    }
  }
}

function stateOf({ index, id, mapping, axes, buttons }: Gamepad): Report {
  const pressed = buttons.map((button) => button.pressed);
  if (mapping !== "standard") return ["pad", index, id, [...axes], pressed, []];
  const trigger = (button: number) => buttons[button].value * 2 - 1;
  const way = (more: number, less: number) => Number(pressed[more]) - Number(pressed[less]);
  return [
    "pad",
    index,
    id,
    [axes[0], axes[1], trigger(LEFT_TRIGGER), axes[2], axes[3], trigger(RIGHT_TRIGGER)],
    BUTTONS.map((button) => pressed[button] ?? false),
    [[way(RIGHT, LEFT), way(UP, DOWN)]],
  ];
}
