import { h } from "../lib/dom.js";

const CARD_OR_RANKS = /((?:10|[2-9TJQKA])(?:[♠♥♦♣]|(?:-[2-9TJQKA])+))/;

/**
 * Text with its cards picked out in their colours, and hands such as 7-5-3-2 kept on one line.
 * @param {string} text
 */
export function withCards(text) {
  return text.split(CARD_OR_RANKS).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.includes("-")) return h("span", { class: "unbroken" }, part);
    return h("span", { class: "card-text", "data-suit": part.at(-1) }, part.replace("T", "10"));
  });
}
