/** Runs in the game's frame: a player's hands and eyes, at the host page's call. */

const CONTROLS =
  "button, summary, input, select, textarea, [data-on-click], [data-hold], .playkit-stick";
const PLACES_OF_CONTROLS = "#playkit-view, #pygame-dialog, .pygame-keys";
/** Each would leave the page, or open a window of the browser's own. */
const LEFT_ALONE = "a[href], a[href] *, [type=file], [type=color], :disabled, [inert], [inert] *";
/** What is visible must not depend on real time. */
const STILL_STYLES = `*, ::before, ::after {
  animation-duration: 0s !important;
  animation-delay: 0s !important;
  transition: none !important;
}`;
const PAINTS = /^(draw(Range)?(Arrays|Elements)(Instanced)?|clear|blitFramebuffer)$/;
const BUTTON_BITS = [1, 4, 2];
const MOUSE_EVENTS = { down: "mousedown", move: "mousemove", up: "mouseup" };
const BUBBLING = { bubbles: true, cancelable: true, composed: true };

const stage = document.getElementById("playkit-stage");
const view = document.getElementById("playkit-view");
const pointers = new Map();
let controls = [];
let readsFrames = false;

const hands = {
  look() {
    const parts = [...document.querySelectorAll(PLACES_OF_CONTROLS)];
    controls = parts.flatMap((part) => [...part.querySelectorAll(CONTROLS)]).filter(isUsable);
    return {
      controls: controls.map(describe),
      html: view?.innerHTML ?? "",
      hasEnded: document.getElementById("pygame-again") !== null,
      frame: readsFrames ? checksum(display()) : 0,
    };
  },

  letGo: () => pointers.clear(),

  key({ code, downs }) {
    for (const down of downs) sendKey(stage, code, down);
  },

  click({ index, times }) {
    for (let time = 0; time < times; time++) clickOn(controls[index]);
  },

  type({ index, text, enter }) {
    const field = controls[index];
    setValue(field, field.maxLength < 0 ? text : text.slice(0, field.maxLength).toWellFormed());
    if (enter) for (const down of [true, false]) sendKey(field, "Enter", down);
  },

  choose({ index, share }) {
    const field = controls[index];
    const options = [...(field.options ?? [])].filter((option) => !option.disabled);
    const [least, most] = [Number(field.min || 0), Number(field.max || 100)];
    const option = options[Math.round(share * (options.length - 1))];
    setValue(field, option ? option.value : least + share * (most - least));
  },

  point({ phases, id, index, at, touch, button = 0 }) {
    for (const phase of phases) {
      const held = pointers.get(id);
      const area = held?.area ?? controls[index]?.getBoundingClientRect();
      const { x, y } = at ? pointIn(area, at) : held;
      const under = document.elementFromPoint(x, y) ?? stage;
      // A pointer stays with what it went down on, unless a new view has taken that away.
      const target = held?.target.isConnected ? held.target : (controls[index] ?? under);
      if (phase === "down" || (held && phase === "move")) pointers.set(id, { target, area, x, y });
      else pointers.delete(id);
      const details = {
        ...BUBBLING,
        clientX: x,
        clientY: y,
        pointerId: id,
        isPrimary: id === 1,
        pointerType: touch ? "touch" : "mouse",
        button: phase === "move" ? -1 : button,
        buttons: pointers.has(id) ? BUTTON_BITS[button] : 0,
      };
      target.dispatchEvent(new PointerEvent(`pointer${phase}`, details));
      if (!touch) target.dispatchEvent(new MouseEvent(MOUSE_EVENTS[phase], details));
      if (phase === "up" && !button && target === under) clickOn(target);
    }
  },

  wheel({ pixels }) {
    display().dispatchEvent(new WheelEvent("wheel", { ...BUBBLING, deltaY: pixels }));
  },

  blur() {
    dispatchEvent(new Event("blur"));
  },

  /** Has the game hear of its new size now, and not at some later frame. */
  async resize({ width, height }) {
    while (innerWidth !== width || innerHeight !== height) {
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
    dispatchEvent(new Event("resize"));
    return [stage.clientWidth, stage.clientHeight];
  },
};

export function lendHands({ isPygame }) {
  readsFrames = isPygame;
  document.head.append(
    Object.assign(document.createElement("style"), { textContent: STILL_STYLES }),
  );
  // The browser knows nothing of these pointers, and would refuse to capture one.
  Element.prototype.setPointerCapture = Element.prototype.releasePointerCapture = () => {};
  // With no GPU, one frame of WebGL can take seconds. The script still runs in full.
  for (const context of [window.WebGLRenderingContext, window.WebGL2RenderingContext]) {
    for (const name of Object.keys(context?.prototype ?? {})) {
      if (PAINTS.test(name)) context.prototype[name] = () => {};
    }
  }
  addEventListener("message", ({ source, data, ports: [port] }) => {
    if (source !== parent || data !== "hands") return;
    port.onmessage = async ({ data: gesture }) => {
      try {
        port.postMessage({ result: await hands[gesture.do](gesture) });
      } catch (error) {
        port.postMessage({ error: String(error) });
      }
    };
  });
}

function display() {
  return document.getElementById("playkit-canvas") ?? stage;
}

function checksum(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0);
}

function isUsable(control) {
  return !control.matches(LEFT_ALONE) && control.getClientRects().length > 0
    ? getComputedStyle(control).visibility === "visible"
    : false;
}

function describe(control) {
  const { onClick, onInput, onChange, hold } = control.dataset;
  const name = onClick ?? onInput ?? onChange ?? (hold || control.id || control.textContent);
  return { name, kind: kindOf(control) };
}

function kindOf(control) {
  if (control.matches("[data-hold], .playkit-stick")) return "hold";
  if (control.matches("select, [type=range]")) return "choice";
  if (!control.matches(":read-write")) return "button";
  return control.type === "number" ? "number" : "text";
}

function pointIn(area, [across, down]) {
  const { x, y, width, height } = area ?? new DOMRect(0, 0, innerWidth, innerHeight);
  const along = (share, length) => Math.min(Math.round(share * length), Math.max(0, length - 1));
  return { x: x + along(across, width), y: y + along(down, height) };
}

function clickOn(element) {
  if (!element.matches(LEFT_ALONE)) element.dispatchEvent(new MouseEvent("click", BUBBLING));
}

function setValue(field, value) {
  field.value = value;
  for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, BUBBLING));
}

function sendKey(target, code, down) {
  const [, letter] = code.match(/^(?:Key|Digit|Numpad)(.)$/) ?? [];
  const named = code === "Space" ? " " : code.replace(/^(Shift|Control).+/, "$1");
  const details = { ...BUBBLING, code, key: letter?.toLowerCase() ?? named };
  target.dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", details));
}
