/** What the coach says of one decision. */

import { withCards } from "../cards/text.js";
import { h } from "../lib/dom.js";
import { isMistake, wordFor } from "./marks.js";
import { basisPill, bestOf, optionsTable } from "./options.js";

/** @import { Reviewed } from "../archive/types.js" */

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
  const whyGood =
    advice.basis === "exact" ? "Nothing is worth more." : "It gives up nothing that is clear.";
  const close = other && h("p", {}, `${whyGood} First choice: `, better, ".");
  // On a phone the note that explains it is out of sight, under the options.
  const chipsOnly = advice.chips_only && h("span", { class: "pill basis" }, "Chips only");
  const pills = [basisPill(advice.basis), " ", chipsOnly, chipsOnly && " "];
  return [
    heading,
    isMistake(decision) ? h("p", {}, `It gave up ${cost}. Better: `, better, ".") : close,
    h("p", { class: "why" }, ...pills, ...withCards(advice.reason)),
    options,
    kind && h("p", { class: "hint" }, `In your leaks, this counts as “${kind}”.`),
  ];
}
