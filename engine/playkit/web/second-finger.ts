/** Browsers make no click of a tap while another finger is down, as it is on a stick or a button. */

export function clickForSecondFingers(isPlaying: () => boolean): void {
  const pressed = new Map<number, HTMLElement>();
  let clicked = false;

  addEventListener("pointerdown", ({ pointerId, pointerType, target }) => {
    if (pointerType !== "touch" || !isPlaying() || !(target instanceof Element)) return;
    const control = target.closest("button, [data-on-click]");
    if (control instanceof HTMLElement) pressed.set(pointerId, control);
  });
  addEventListener("pointercancel", ({ pointerId }) => pressed.delete(pointerId));
  addEventListener("pointerup", ({ pointerId, clientX, clientY }) => {
    const control = pressed.get(pointerId);
    pressed.delete(pointerId);
    clicked = control?.contains(document.elementFromPoint(clientX, clientY)) ?? false;
    if (clicked) control?.click();
  });
  // In case this browser would make a click too.
  addEventListener("touchend", (event) => clicked && event.cancelable && event.preventDefault());
}
