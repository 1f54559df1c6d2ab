/** The coach's verdict on one answer, in practice for betting and in a puzzle. */

import { withCards } from "../cards/text.js";
import { sign, wordFor } from "../coach/marks.js";
import { bestOf, optionsTable } from "../coach/options.js";
import { byId, fill, h } from "../lib/dom.js";
import { button } from "../table/dock.js";
import { speak } from "../table/log.js";
import { studyAddress } from "./at-table.js";
import { showVerdict } from "./steps.js";

/** @import { Judged } from "./types.js" */

/**
 * @param {Judged} judged
 * @param {string} onward The label of the button that calls `next`.
 * @param {() => void} next
 * @param {{brief: string, full: string}} [more] Words for the dock, and for the lesson.
 */
export function showJudged({ mark, label, move, cost, advice, link }, onward, next, more) {
  const best = bestOf(advice).label;
  const words =
    mark === "good"
      ? `${label} ${label === best ? "is the coach's play" : "gives up little or nothing"}.`
      : `${label} gives up about ${cost}.`;
  const lesson = byId("lesson");
  fill(
    lesson,
    h("p", {}, ...withCards(advice.reason)),
    optionsTable(advice, { played: move }),
    more && h("p", { class: "then" }, more.full),
  );
  lesson.hidden = false;
  lesson.scrollTop = 0;
  const said = [words, more?.brief].filter(Boolean).join(" ");
  speak(`${wordFor(mark)}. ${said} ${advice.reason}`);
  showVerdict(mark === "good", `${wordFor(mark)}.`, withCards(said), [
    h(
      "a",
      { class: "button", href: studyAddress(link), "aria-keyshortcuts": "S" },
      "See it in Study",
    ),
    button(onward, next, { key: "N", look: "primary" }),
  ]);
  byId("dock").querySelector(".result")?.before(sign(mark, ""), " ");
}
