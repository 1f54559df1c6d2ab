import { h } from "../lib/dom.js";

const RANK = "(?:10|[2-9TJQKA])";
// A card or a run of ranks; never part of a longer word.
const NOTATION = new RegExp(
  `(?<![\\p{L}\\d])(${RANK}[♠♥♦♣]|${RANK}(?:-${RANK})+(?![\\p{L}\\d]))`,
  "gu",
);

/**
 * The room writes a ten as T, and the pages show it as the cards do: T-8-4-2 becomes 10-8-4-2.
 * @param {string} text
 */
export function withTens(text) {
  return text.replace(NOTATION, (part) => part.replaceAll("T", "10"));
}

/**
 * Text with its cards picked out in their colours, and hands such as 7-5-3-2 kept on one line.
 * @param {string} text
 */
export function withCards(text) {
  return withTens(text)
    .split(NOTATION)
    .map((part, index) => {
      if (index % 2 === 0) return part;
      if (part.includes("-")) return h("span", { class: "unbroken" }, part);
      return h("span", { class: "card-text", "data-suit": part.at(-1) }, part);
    });
}

/**
 * A hand's own name. It holds no player's, so even a T by itself is a ten.
 * @param {string} name
 */
export function handText(name) {
  return name.replace(/\bT\b/g, "10");
}

/** @param {string} name A hand's own. */
export function withHand(name) {
  return withCards(handText(name));
}
