/** What the coach says of one decision. */

import { withCards } from "../cards/text.js";
import { h } from "../lib/dom.js";
import { isMistake, wordFor } from "./marks.js";
import { bestOf, optionsTable } from "./options.js";

/** @import { Reviewed } from "../archive/types.js" */
/** @import { Advice } from "./types.js" */

/**
 * @param {Reviewed} decision
 * @param {string} currency
 */
export function verdictOn(decision, currency) {
  const { mark, label, advice, kind, cost, move, why_not } = decision;
  const word = h("span", { "data-mark": mark ?? "none" }, `${wordFor(mark)}: `);
  const heading = h("h3", {}, word, ...withCards(label));
  if (!advice) return [heading, h("p", {}, why_not)];
  const best = bestOf(advice);
  const better = h("strong", {}, ...withCards(best.label));
  const options = optionsTable(advice, { played: move, currency });
  // Or the reason, which argues for another play, would seem to contradict the mark.
  const other = !options.querySelector("[data-best][data-played]");
  const close = other && h("p", {}, `${whyGood(advice, move)} First choice: `, better, ".");
  return [
    heading,
    isMistake(decision) ? h("p", {}, `It gave up ${cost}. Better: `, better, ".") : close,
    h("p", { class: "why" }, ...withCards(advice.reason)),
    options,
    kind && h("p", { class: "hint" }, `In your leaks, this counts as “${kind}”.`),
  ];
}

/**
 * @param {Advice} advice
 * @param {string} move
 */
function whyGood({ basis, options }, move) {
  if (basis === "exact") return "Nothing is worth more.";
  const mixed = options.some((option) => option.move === move && option.probability > 0);
  return mixed ? "The strong bot plays this way too." : "It gives up nothing that is clear.";
}
