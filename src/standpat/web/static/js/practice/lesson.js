/** What the coach has to say once a mistake is answered, and when none is left. */

import { withCards } from "../cards/text.js";
import { optionsTable } from "../coach/options.js";
import { address } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { button } from "../table/dock.js";

/** @import { Count, Judgement, Mistake } from "./types.js" */

/**
 * @param {Mistake} mistake
 * @param {Judgement} judgement
 */
export function lessonOf({ hand, number }, { advice, currency, then, right, repeated }) {
  // A newer coach may accept what an earlier one marked.
  const verdict =
    right && repeated ? "the coach no longer marks" : `gave up about ${then.cost}. ${then.kind}`;
  const href = address(`hands/${hand}#decision=${number}`).href;
  const past = h(
    "p",
    { class: "then" },
    h("strong", {}, "In the hand: "),
    ...withCards(`${then.label}, which ${verdict}. `),
    h("a", { href }, "See the whole hand"),
  );
  const options = optionsTable(advice, { played: then.move, currency });
  return [h("p", {}, ...withCards(advice.reason)), past, options];
}

/**
 * @param {Count} count
 * @param {{game?: string, kind?: string}} deck
 * @param {() => void} again
 */
export function endOf({ learnt }, { game, kind }, again) {
  const link = (/** @type {string} */ path, /** @type {string} */ words, look = "") =>
    h("a", { class: `button ${look}`, href: address(path).href }, words);
  const sort = kind ? " of this kind" : "";
  const words = learnt
    ? `You have put right ${plural(learnt, "mistake")}${sort}. A review of new hands may find more.`
    : `No review has found a mistake${sort}. Play some hands, and have the coach review them.`;
  return [
    h("h2", { tabindex: -1 }, learnt ? "All learnt" : "Nothing to practise yet"),
    h("p", { class: "muted" }, words),
    h(
      "p",
      { class: "row" },
      kind
        ? link(`practice/${game}`, "Practise something else", "primary")
        : link("", "Play some hands", "primary"),
      link(`leaks/${game}`, "Review your hands"),
      learnt > 0 && button("Go through them again", again),
    ),
  ];
}
