/** Bai Buu's stacks, dice and house rule. */

import { UNSEEN } from "../cards/names.js";
import { playingCard } from "../cards/playing-card.js";
import { h, svg } from "../lib/dom.js";

/** @import { House } from "../protocol.js" */

/** The pips of each face, on a grid of nine. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} value 0 for a die that has not been thrown. */
function die(value) {
  const pips = PIPS[value].map((cell) =>
    svg("circle", {
      cx: 8 + (cell % 3) * 7,
      cy: 8 + Math.floor(cell / 3) * 7,
      r: value === 1 ? 4.5 : 2.7,
    }),
  );
  return svg(
    "svg",
    { class: "die", viewBox: "0 0 30 30", "data-value": value },
    ...pips,
    !value && svg("text", { x: 15, y: 22 }, "?"),
  );
}

/** @param {number} count */
function stacks(count) {
  const piles = Array.from({ length: count }, () => playingCard(UNSEEN));
  return h("div", { class: "stacks", role: "img", "aria-label": `${count} stacks` }, ...piles);
}

/** @param {House} house */
function dice({ dice, first_spot }) {
  const label = dice ? `Dice: ${dice.join(", ")}` : "Three dice";
  const total = dice?.reduce((sum, value) => sum + value);
  return h(
    "div",
    { class: "throw" },
    h("div", { class: "dice", role: "img", "aria-label": label }, ...(dice ?? [0, 0, 0]).map(die)),
    dice && h("small", {}, `${total}: spot ${first_spot} is first`),
  );
}

/** @param {House | null} house */
export function houseProps(house) {
  if (!house) return [];
  if (house.rule)
    return [h("p", { class: "house-rule" }, h("small", {}, "House way "), house.rule)];
  return [
    house.stacks > 0 && stacks(house.stacks),
    (house.stacks > 0 || house.dice !== null) && dice(house),
  ];
}

/**
 * @param {HTMLElement} props
 * @param {number} ms
 */
export function tumble(props, ms) {
  if (!ms) return;
  props.querySelectorAll(".die").forEach((element, index) => {
    const side = (index - 1) * 26;
    const transform = [
      `translate(${side}px, -34px) rotate(${-420 + index * 90}deg)`,
      `translate(${-side / 3}px, 4px) rotate(-140deg)`,
      `translate(${side / 5}px, -9px) rotate(-40deg)`,
      "none",
    ];
    element.animate({ transform }, { duration: ms * (1.6 + index * 0.3), easing: "ease-out" });
  });
}
