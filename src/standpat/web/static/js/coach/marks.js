/** A decision's mark, as a sign and a word, so that it never rests on colour alone. */

import { h } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";

/** @import { Marks } from "../archive/types.js" */
/** @import { Mark } from "./types.js" */

const SIGNS = { good: "✓", inaccurate: "?!", blunder: "??", none: "–" };
const WORDS = { good: "Good", inaccurate: "Inaccurate", blunder: "Blunder", none: "Not judged" };

/** @param {{mark: Mark | null}} decision */
export function isMistake({ mark }) {
  return mark === "inaccurate" || mark === "blunder";
}

/** @param {Mark | null} mark */
export function wordFor(mark) {
  return WORDS[mark ?? "none"];
}

/**
 * @param {Mark | null} mark
 * @param {string} [label] For screen readers. Give "" where the word stands beside the sign.
 */
export function sign(mark, label = wordFor(mark)) {
  const spoken = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return h(
    "span",
    { class: "sign", "data-mark": mark ?? "none", ...spoken },
    SIGNS[mark ?? "none"],
  );
}

/** @param {{inaccurate: number, blunders: number}} counts Gives "" for none. */
export function mistakesInWords({ inaccurate, blunders }) {
  const slips = `${chips(inaccurate)} ${inaccurate === 1 ? "inaccuracy" : "inaccuracies"}`;
  return [blunders && plural(blunders, "blunder"), inaccurate && slips]
    .filter(Boolean)
    .join(" and ");
}

/** @param {Marks} marks */
export function summaryOf(marks) {
  const { good, unjudged, lost } = marks;
  const mistakes = mistakesInWords(marks);
  if (!mistakes && !good) return unjudged ? "Not judged." : "No decisions to make.";
  const rest = unjudged ? ` ${chips(unjudged)} not judged.` : "";
  if (mistakes) return `${mistakes} gave up ${lost}.${rest}`;
  return `No mistakes in ${plural(good, "decision")}.${rest}`;
}

/**
 * A whole hand's worst mark, for a list.
 * @param {Marks} marks
 */
export function handSign(marks) {
  const { good, inaccurate, blunders, unjudged } = marks;
  if (!(good || inaccurate || blunders || unjudged)) return null;
  const worst = blunders ? "blunder" : inaccurate ? "inaccurate" : good ? "good" : null;
  const shown = sign(worst, summaryOf(marks));
  shown.title = summaryOf(marks);
  return shown;
}
