/** Placing and moving things on the stage. `ms` is the time for one move; 0 means jump. */

/** @import { Point } from "./layout.js" */

const EASING = "cubic-bezier(0.2, 0.7, 0.25, 1)";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} element
 * @param {Point} point
 */
export function put(element, { x, y }) {
  element.style.left = `${x}px`;
  element.style.top = `${y}px`;
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function offset(from, to) {
  return `translate(${to.x - from.x}px, ${to.y - from.y}px)`;
}

/**
 * Moves an element that is already on the stage. Moves add up, so one may interrupt another.
 * @param {HTMLElement} element
 * @param {Point} to
 * @param {number} ms
 */
export function slide(element, to, ms) {
  const from = {
    x: Number.parseFloat(element.style.left),
    y: Number.parseFloat(element.style.top),
  };
  put(element, to);
  if (!ms || !(Math.hypot(to.x - from.x, to.y - from.y) > 0.5)) return;
  element.animate(
    { transform: [offset(to, from), "translate(0, 0)"] },
    { duration: ms, easing: EASING, composite: "add" },
  );
}

/**
 * @param {HTMLElement} element
 * @param {Point} from
 * @param {Point} to
 * @param {number} ms
 * @param {number} delay
 */
export function arrive(element, from, to, ms, delay) {
  put(element, to);
  if (!ms) return;
  element.animate(
    [
      { transform: `${offset(to, from)} rotate(-50deg) scale(0.5)`, opacity: 0 },
      { opacity: 1, offset: 0.2 },
      { transform: "translate(0, 0) rotate(0) scale(1)", opacity: 1 },
    ],
    { duration: ms, delay, easing: EASING, fill: "backwards" },
  );
}

/**
 * Sends an element to a point, where it vanishes.
 * @param {HTMLElement} element
 * @param {Point} from
 * @param {Point} to
 * @param {number} ms
 * @param {{delay?: number, ending?: string}} [manner] `ending` is a transform, such as a spin.
 */
export function depart(element, from, to, ms, { delay = 0, ending = "" } = {}) {
  if (!ms) return element.remove();
  put(element, from);
  element.setAttribute("aria-hidden", "true");
  element.classList.add("leaving");
  const flight = element.animate(
    [
      { opacity: 1, offset: 0.8 },
      { transform: `${offset(from, to)} ${ending}`, opacity: 0 },
    ],
    { duration: ms, delay, easing: "ease-in-out", fill: "forwards" },
  );
  flight.onfinish = () => element.remove();
}

/**
 * @param {HTMLElement} element
 * @param {number} ms
 */
export function flip(element, ms) {
  if (ms) element.animate({ scale: ["0 1.12", "1 1"] }, { duration: ms, easing: EASING });
}
