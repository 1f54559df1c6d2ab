/** Choosing an up-card or a table card. */

import { ranksWithAces } from "../cards/names.js";
import { h } from "../lib/dom.js";
import { spoken } from "./parts.js";

/** @import { CardChoice, StudySeat } from "../protocol.js" */

/** @type {Record<string, string>} */
const SIGNS = { s: "♠", h: "♥", d: "♦", c: "♣" };

/**
 * @param {CardChoice} choice
 * @param {StudySeat[]} seats
 * @param {(card: string, lost: number[]) => void} choose
 */
export function picker({ cards, losers, title }, seats, choose) {
  const hasSuits = cards[0].length > 1;
  const ranks = [...ranksWithAces(hasSuits ? "high" : "low")];
  const deck = hasSuits ? Object.keys(SIGNS).flatMap((suit) => ranks.map((r) => r + suit)) : ranks;
  const counts = losers.map(() =>
    h("select", {}, ...["None", "One", "Two"].map((n, value) => h("option", { value }, n))),
  );
  const lost = () => losers.flatMap((seat, n) => Array(Number(counts[n].value)).fill(seat));
  const buttons = deck.map((card) => {
    const props = {
      type: "button",
      "data-key": cards.includes(card) && card,
      "data-suit": SIGNS[card[1]],
      disabled: !cards.includes(card),
      onclick: () => choose(card, lost()),
    };
    const face = [card[0].replace("T", "10"), hasSuits && h("i", {}, SIGNS[card[1]])];
    const name = h("span", { class: "visually-hidden" }, spoken(card));
    return h("button", props, h("span", { "aria-hidden": "true" }, ...face), name);
  });
  const losses = losers.map((seat, n) =>
    h(
      "label",
      { class: "field" },
      h("span", {}, `Down cards that ${seats[seat].name} loses`),
      counts[n],
    ),
  );
  const group = {
    class: "study-picker",
    role: "group",
    "aria-label": title,
    "data-suits": hasSuits,
  };
  return h(
    "div",
    { class: "stack" },
    losers.length > 0 && h("div", { class: "fields" }, ...losses),
    h("div", group, ...buttons),
  );
}
