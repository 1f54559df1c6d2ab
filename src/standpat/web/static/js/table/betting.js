/** Folding, calling, betting, wagering and the dice. */

import { withCards } from "../cards/text.js";
import { clamp } from "../felt/layout.js";
import { byId, find, h } from "../lib/dom.js";
import { chips } from "../lib/format.js";
import { button, showDock } from "./dock.js";
import { takeFocus } from "./keys.js";
import { lastLine, speak } from "./log.js";

/** @import { Action, Choices, Sizing } from "../protocol.js" */
/** @typedef {(move: string) => void} Play */

const PASSIVE = { key: "C", look: "calling" };
const AGGRESSIVE = { key: "R", look: "primary" };

/** @type {Partial<Record<Action, {key: string, look: string}>>} */
const MANNERS = {
  fold: { key: "F", look: "danger" },
  check: PASSIVE,
  call: PASSIVE,
  "bring in": PASSIVE,
  complete: AGGRESSIVE,
  bet: AGGRESSIVE,
  raise: AGGRESSIVE,
  shake: { key: "S", look: "primary" },
  pass: { key: "D", look: "" },
  set: { key: "D", look: "primary" },
};

/** @type {Record<string, (amount: string) => string>} */
const LABELS = {
  bet: (amount) => `Bet ${amount}`,
  raise: (amount) => `Raise to ${amount}`,
  complete: (amount) => `Complete to ${amount}`,
  wager: (amount) => `Wager ${amount}`,
};

/**
 * Why a typed amount will not be played as it stands, or "" if it will.
 * @param {HTMLInputElement} box
 * @param {Sizing} sizing
 */
function objection({ value, valueAsNumber: wish, validity }, { least, most, out_of_range }) {
  if (validity.badInput) return "Type the amount in digits alone.";
  if (value === "" || wish < least) return out_of_range.low;
  if (wish > most) return out_of_range.high;
  return Number.isInteger(wish) ? "" : `Chips are whole, so this is ${chips(Math.round(wish))}.`;
}

/**
 * The row that chooses an amount, and the button that plays it.
 * @param {Sizing} sizing
 * @param {Play} play
 */
function sizer(sizing, play) {
  const { action, least, most, start, all_in, shortcuts } = sizing;
  let amount = start;
  const range = { min: least, max: most, "aria-label": "Amount" };
  const slider = h("input", { type: "range", ...range, "aria-keyshortcuts": "ArrowUp ArrowDown" });
  const box = h("input", { type: "number", inputmode: "numeric", ...range });
  box.style.minWidth = `${String(most).length + 1.5}ch`;
  // It borrows the slider's place, as the dock has no line to spare. A tap gives that back.
  const note = h("p", { class: "amount-note", hidden: true, onclick: () => choose(amount) });
  const confirm = button("", () => play(`${action} ${amount}`), AGGRESSIVE);
  const quick = shortcuts.map((shortcut, index) => {
    const choice = button(shortcut.label, () => choose(shortcut.amount), { look: "small" });
    choice.setAttribute("aria-keyshortcuts", String(index + 1));
    return choice;
  });

  /**
   * @param {number} wish
   * @param {boolean} [typing] Half-typed figures are left as they are.
   */
  function choose(wish, typing = false) {
    amount = clamp(Math.round(wish) || least, least, most);
    slider.value = String(amount);
    if (!typing) box.value = String(amount);
    const label = LABELS[action](chips(amount));
    find("span", HTMLElement, confirm).textContent = amount === all_in ? `${label}, all in` : label;
    confirm.toggleAttribute("data-all-in", amount === all_in);
    const why = typing ? objection(box, sizing) : "";
    if (why && why !== note.textContent) speak(why);
    note.textContent = why;
    note.hidden = !why;
    slider.hidden = Boolean(why);
    quick.forEach((choice, index) => {
      choice.setAttribute("aria-pressed", String(shortcuts[index].amount === amount));
    });
  }

  // The slider and the arrow keys move in round steps, and can still reach both ends.
  const step = Math.max(1, 5 * 10 ** Math.floor(Math.log10(least) - 1));
  slider.addEventListener("input", () => {
    const wish = slider.valueAsNumber;
    const nudged = Math.abs(wish - amount) === 1;
    const round = nudged && wish > amount ? Math.ceil : nudged ? Math.floor : Math.round;
    choose(wish === most || wish === least ? wish : round(wish / step) * step);
  });
  box.addEventListener("input", () => choose(box.valueAsNumber, true));
  // The note stays, to explain the figure that takes the typed one's place.
  box.addEventListener("change", () => {
    box.value = String(amount);
  });
  box.addEventListener("focus", () => box.select());
  box.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" && box.valueAsNumber === amount) confirm.click();
  });
  choose(start);
  const row = least < most && h("div", { class: "sizing" }, ...quick, slider, note, box);
  return { row, confirm };
}

/**
 * @param {Choices} choices
 * @param {Play} play
 */
export function offerMoves({ buttons, sizing, prompt }, play) {
  const sized = sizing && sizer(sizing, play);
  const offered = buttons.map(({ action, label, move }) =>
    button(label, () => play(move), { ...MANNERS[action], move }),
  );
  if (sized) offered.push(sized.confirm);
  const keys = offered.map((each) => each.getAttribute("aria-keyshortcuts"));
  // Fold, call and raise keep their places, so that a habit of the thumb stays safe.
  if (keys.includes("C") && !keys.includes("F")) offered.unshift(button("Fold", null));
  if (keys.includes("C") && !keys.includes("R")) offered.push(button("Raise", null));
  const words = h("p", {}, h("strong", {}, "Your turn. "), ...withCards(prompt || lastLine()));
  showDock("move", [sized?.row || words], offered);
  if (prompt) speak(prompt);
  takeFocus(byId("dock"));
}
