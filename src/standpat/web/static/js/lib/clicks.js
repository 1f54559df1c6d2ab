/** A double click does one thing. Importing this module guards the whole page. */

const DOUBLE_CLICK_MS = 500;
const LEAVING_MS = 10000;
const CONTROLS = "a, button, input, label, select, summary, [role=button]";

/** @type {{control: Element, box: DOMRect, at: number} | null} */
let last = null;
/** @type {Event | null} */
let repeated = null;

/** @param {EventTarget | null} target */
function controlAt(target) {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control instanceof HTMLLabelElement ? control.control : control;
}

/**
 * A phone counts a quick tap on a neighbouring card as a second click, so the place matters too.
 * @param {MouseEvent} click
 */
function isSecond({ detail, timeStamp, clientX: x, clientY: y }) {
  if (!last || detail < 2 || timeStamp - last.at >= DOUBLE_CLICK_MS) return false;
  const { left, right, top, bottom } = last.box;
  return left <= x && x <= right && top <= y && y <= bottom;
}

// The second click must not press what the first has just put under the pointer, nor open a
// second tab. The same button may be pressed again, as stepping through a replay needs.
addEventListener(
  "click",
  (event) => {
    if (!event.detail) return;
    const control = controlAt(event.target);
    if (isSecond(event)) repeated = event;
    if (
      event === repeated &&
      control &&
      (control !== last?.control || control.matches("a[target]"))
    ) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else last = control && { control, box: control.getBoundingClientRect(), at: event.timeStamp };
  },
  true,
);

/**
 * A listener that ignores a double click's second half, and any press while it is still at work.
 * @param {() => unknown} act
 * @returns {(event?: Event) => Promise<void>}
 */
export function oneAtATime(act) {
  let busy = false;
  return async (event) => {
    if (busy || event === repeated) return;
    busy = true;
    try {
      await act();
    } finally {
      busy = false;
    }
  };
}

/**
 * Goes to another page. A button that awaits this stays busy while the browser is on its way, and
 * is free again if Back returns here or the journey was stopped.
 * @param {URL | string} url
 * @param {{replace?: boolean}} [how] With `replace`, Back passes over this page.
 * @returns {Promise<void>}
 */
export function leaveFor(url, { replace = false } = {}) {
  location[replace ? "replace" : "assign"](url);
  return new Promise((resolve) => {
    addEventListener("pageshow", () => resolve(), { once: true });
    setTimeout(resolve, LEAVING_MS);
  });
}
