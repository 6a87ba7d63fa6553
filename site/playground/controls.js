// The keyboard, the keys on the screen, and dragging the picture.

import { KEY } from "./keys.js";

/**
 * By where a key is, whatever is printed on it.
 * @type {Record<string, number>}
 */
const KEYBOARD = {
  KeyW: KEY.forward,
  ArrowUp: KEY.forward,
  KeyS: KEY.back,
  ArrowDown: KEY.back,
  KeyA: KEY.left,
  ArrowLeft: KEY.left,
  KeyD: KEY.right,
  ArrowRight: KEY.right,
  KeyQ: KEY.stepLeft,
  KeyE: KEY.stepRight,
  ShiftLeft: KEY.walk,
  ShiftRight: KEY.walk,
  Space: KEY.jump,
  KeyG: KEY.gather,
};

export class Controls {
  /** @param {HTMLElement} stage @param {() => void} onPress @param {Record<string, () => void>} shortcuts by key */
  constructor(stage, onPress, shortcuts) {
    /** @type {Map<string, number>} what each key or finger holds down */
    this.held = new Map();
    /** What has gone down since the last tick, so that a tap between two ticks is not lost. */
    this.tapped = 0;
    this.onPress = onPress;
    this.buttons = Object.entries(KEY).map(([name, key]) => ({
      key,
      button: /** @type {HTMLElement} */ (stage.querySelector(`[data-key=${name}]`)),
    }));
    for (const { button, key } of this.buttons) {
      button.addEventListener("pointerdown", (event) => {
        button.setPointerCapture(event.pointerId);
        this.press(`pointer ${event.pointerId}`, key);
      });
      button.addEventListener("lostpointercapture", (event) =>
        this.held.delete(`pointer ${event.pointerId}`),
      );
      button.addEventListener("contextmenu", (event) => event.preventDefault());
    }
    document.addEventListener("keydown", (event) => this.keyDown(event, stage, shortcuts));
    document.addEventListener("keyup", (event) => this.held.delete(event.code));
    window.addEventListener("blur", () => this.held.clear());
  }

  /**
   * Keys that mean something to the control in focus are left to it. A letter that drives brings the focus
   * to the picture, so that the Space after it is a jump and does not press a button.
   * @param {KeyboardEvent} event
   * @param {HTMLElement} stage
   * @param {Record<string, () => void>} shortcuts
   * @returns {void}
   */
  keyDown(event, stage, shortcuts) {
    const target = /** @type {HTMLElement} */ (event.target);
    const isFree = target === document.body || stage.contains(target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input[type=search]")) return;
    if (!isFree && /^(Arrow|Space)/.test(event.code)) return;
    if (KEYBOARD[event.code] && KEYBOARD[event.code] !== KEY.walk) stage.focus({ preventScroll: true });
    if (KEYBOARD[event.code]) this.press(event.code, KEYBOARD[event.code]);
    else if (shortcuts[event.key]) shortcuts[event.key]();
    else return;
    event.preventDefault();
  }

  /** @param {string} holder @param {number} key @returns {void} */
  press(holder, key) {
    if (this.held.has(holder)) return;
    this.held.set(holder, key);
    if (key === KEY.walk) return;
    this.tapped |= key;
    this.onPress();
  }

  /** @returns {number} the keys of the next tick */
  read() {
    const keys = [...this.held.values()].reduce((all, key) => all | key, this.tapped);
    this.tapped = 0;
    return keys;
  }

  /** @param {number} keys @returns {void} */
  light(keys) {
    for (const { button, key } of this.buttons) button.classList.toggle("down", Boolean(keys & key));
  }
}

/**
 * One pointer turns the camera. Two, or the wheel once the picture has the focus, zoom.
 * @param {import("./view.js").View} view @param {() => void} redraw @returns {void}
 */
export function offerOrbit(view, redraw) {
  const { canvas } = view;
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
  });
  canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointermove", (event) => {
    const was = pointers.get(event.pointerId),
      other = [...pointers.values()].find((pointer) => pointer !== was);
    if (!was) return;
    pointers.set(event.pointerId, event);
    if (other)
      view.zoom(
        Math.hypot(was.x - other.x, was.y - other.y) /
          (Math.hypot(event.x - other.x, event.y - other.y) || 1),
      );
    else view.orbit(event.x - was.x, event.y - was.y);
    redraw();
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (document.activeElement !== canvas.parentElement) return;
      event.preventDefault();
      view.zoom(event.deltaY > 0 ? 1.12 : 1 / 1.12);
      redraw();
    },
    { passive: false },
  );
}
