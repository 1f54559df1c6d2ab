/** The options of one decision, as a table. The page must link css/options.css. */

import { withCards } from "../cards/text.js";
import { h } from "../lib/dom.js";
import { addingUp, percent } from "../odds/figures.js";

/** @import { Advice, Basis, Option } from "./types.js" */

/** @type {Record<Basis, [short: string, long: string]>} */
const BASES = {
  exact: ["Exact", "Exact: counted over every hand that the house could hold."],
  solved: ["Solved", "Solved: both players' ranges, to the showdown."],
  "solved to this round's end": [
    "Round solved",
    "Solved to the end of this round, with an estimate of the rest.",
  ],
  "heads-up strategy": ["Estimate", "An estimate, from the heads-up strategy."],
  estimate: ["Estimate", "An estimate, which takes the others to play much like the strong bot."],
};

/** @param {Advice} advice */
export function bestOf({ options, best }) {
  return options.find(({ action }) => action === best) ?? options[0];
}

/**
 * What the advice rests on, and its notes.
 * @param {Advice} advice
 */
export function basisOf({ basis, notes }) {
  return h("p", { class: "options-basis" }, [BASES[basis][1], ...notes].join(" "));
}

/**
 * The same in a word, to lead a reason. On a phone the rest may be scrolled out of sight.
 * @param {Basis} basis
 */
export function basisPill(basis) {
  return h("span", { class: "pill basis" }, BASES[basis][0]);
}

/**
 * @param {Advice} advice
 * @param {object} [how]
 * @param {string} [how.played] A Decision's `move`.
 * @param {string} [how.currency]
 * @param {boolean} [how.basis] False where the page shows `basisOf` itself.
 */
export function optionsTable(advice, { played, currency = "", basis = true } = {}) {
  const best = bestOf(advice);
  const others = advice.options.filter((option) => option !== best);
  others.sort((a, b) => b.probability - a.probability || b.ev - a.ev);
  const money = writer(advice, currency);
  const exact = advice.basis === "exact";
  const listed = [best, ...others];
  const often = addingUp(listed.map(({ probability }) => probability));
  const row = (/** @type {Option} */ option, /** @type {number} */ place) => {
    const taken = played !== undefined && keyOf(option.move) === keyOf(played);
    const error = option.stderr > 0 && h("small", {}, ` ± ${money(option.stderr, true)}`);
    return h(
      "tr",
      { "data-best": option === best, "data-played": taken },
      h(
        "th",
        { scope: "row" },
        ...withCards(`${option.label} `),
        option === best && h("span", { class: "pill" }, exact ? "Best" : "Suggested"),
        option.note && " ",
        option.note && h("span", { class: "pill note" }, option.note),
        taken && " ",
        taken && h("span", { class: "pill played" }, "Played"),
      ),
      !exact && h("td", { class: "number" }, percent(often[place], 0)),
      h("td", { class: "number" }, money(option.ev), error),
    );
  };
  const head = (/** @type {string} */ name) => h("th", { scope: "col", class: "number" }, name);
  const heads = [h("th", { scope: "col" }, "Play"), !exact && head("Strong bot"), head("Value")];
  const meaning = exact
    ? "Value is what the wager wins on average."
    : "How often the strong bot makes each play, and what it wins on average from here on.";
  return h(
    "div",
    { class: "options" },
    h(
      "table",
      { class: "data" },
      h("caption", {}, meaning),
      h("thead", {}, h("tr", {}, ...heads)),
      h("tbody", {}, ...listed.map(row)),
    ),
    basis && basisOf(advice),
  );
}

/** @param {string} move The same move may list its cards in another order. */
function keyOf(move) {
  const cards = move.match(/[2-9TJQKA][shdc]\b/g) ?? [];
  if (!cards.length) return move;
  return (move.startsWith("set") ? cards.slice(0, 2) : cards).sort().join();
}

/**
 * Writes all of a table's amounts to the same places.
 * @param {Advice} advice
 * @param {string} currency
 */
function writer({ options, basis }, currency) {
  const largest = Math.max(...options.map(({ ev }) => Math.abs(ev)));
  const rough = largest >= 200 ? 0 : largest >= 2 && !currency ? 1 : 2;
  const places = basis === "exact" ? 2 : rough;
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return (/** @type {number} */ amount, isError = false) => {
    // An error too small to show is still not zero.
    const size = Math.max(Math.abs(amount), isError ? 10 ** -places : 0);
    const sign = isError || !Number(size.toFixed(places)) ? "" : amount < 0 ? "−" : "+";
    return `${sign}${currency}${size.toLocaleString("en", digits)}`;
  };
}
