// @ts-check
// Makes one press count once. The second half of a double press, and a held key's repeats, must not land on whatever
// has taken the place of the control that the first half closed. Every other press goes through at once.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 32;
const CONTROLS = "button, a, summary, label";

let pointerType = "mouse";
/** @type {{control: Element | null, x: number, y: number, time: number} | null} */
let last = null;
/** @type {WeakSet<MouseEvent>} */
const secondHalves = new WeakSet();

/**
 * Safari calls every click a mouse's, so the pointer that went down is asked instead.
 * @param {MouseEvent} click
 */
export function isByTouch(click) {
  return click.detail > 0 && pointerType === "touch";
}

/** @param {MouseEvent} click */
export function isRepeat(click) {
  return secondHalves.has(click);
}

export function guardPresses() {
  addEventListener("pointerdown", (event) => (pointerType = event.pointerType), { capture: true });
  addEventListener("click", guardClick, { capture: true });
  addEventListener("keydown", guardKey, { capture: true });
}

/** @param {MouseEvent} click */
function guardClick(click) {
  if (click.detail === 0) return; // by key, or a label passing its click on
  const control = controlAt(click.target);
  if (last && isSecondHalf(click, last)) secondHalves.add(click);
  if (last?.control && control !== last.control && isRepeat(click) && isDisplaced(last)) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    last = { control, x: click.clientX, y: click.clientY, time: click.timeStamp };
  }
}

/**
 * @param {MouseEvent} click
 * @param {{x: number, y: number, time: number}} first
 */
function isSecondHalf(click, first) {
  if (!isByTouch(click)) return click.detail > 1;
  // Not every browser counts taps.
  const distance = Math.hypot(click.clientX - first.x, click.clientY - first.y);
  return click.timeStamp - first.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

/** @param {{control: Element | null, x: number, y: number}} press */
function isDisplaced({ control, x, y }) {
  return controlAt(document.elementFromPoint(x, y)) !== control;
}

/** @param {EventTarget | null} target */
function controlAt(target) {
  if (!(target instanceof Element)) return null;
  const control = target.closest(CONTROLS);
  return control instanceof HTMLLabelElement ? (control.control ?? control) : (control ?? target.closest("input"));
}

/** @param {KeyboardEvent} event */
function guardKey(event) {
  const typing = event.target instanceof HTMLTextAreaElement;
  if (event.repeat && event.key === "Enter" && !typing) event.preventDefault();
}
