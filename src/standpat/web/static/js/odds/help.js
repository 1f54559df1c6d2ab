/** How to write one game's hands. */

import { h } from "../lib/dom.js";

/** @import { Form } from "./types.js" */

/**
 * @param {Form} form
 * @returns {(false | undefined | string[])[]}
 */
function lines({ examples: [hand], first, up, draws, ordered, bare_ranks, pat_rules, ranges }) {
  const [one, other] = ranges;
  const unseen = `${"?".repeat(first - 1)}7h`;
  const held = draws ? "The cards held, or at a draw just those kept" : "The cards so far";
  const rule = pat_rules.at(-1);
  return [
    [hand, ordered ? "The cards as dealt: each deal's down cards, then its up-cards" : held],
    bare_ranks && [hand.replace(/[shdc]/g, ""), "Ranks are enough"],
    [unseen, up[first - 1] ? "Unknown cards, with a seven showing" : "Unknown cards and a seven"],
    ...ranges.map(({ text, label }) => [text, label]),
    other && [`${one.text}/${other.text}`, "Either range. A comma would be ambiguous"],
    one && [`${unseen}=${one.text}`, "Cards, and a range that the hand must fit"],
    rule && [`${hand}:${rule.rule}`, rule.label],
    draws > 0 && [`${hand}:pat`, "Stands pat whatever the hand"],
  ];
}

/**
 * @param {string} title
 * @param {Form} form
 */
export function help(title, form) {
  const rows = lines(form).map(
    (line) =>
      line && h("tr", {}, h("th", { scope: "row" }, h("code", {}, line[0])), h("td", {}, line[1])),
  );
  return h("table", { class: "data writing" }, h("caption", { class: "eyebrow" }, title), ...rows);
}
