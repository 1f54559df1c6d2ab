import { fill, setAttribute } from "../lib/dom.js";
import { face } from "./art.js";
import { cardName, isKnown, UNSEEN } from "./names.js";

/**
 * `<playing-card card="As" wild dim>`. Any other `card`, such as "??", shows the back.
 * `note` adds to what a screen reader says. The CSS property `--card` sets the width.
 */
export class PlayingCard extends HTMLElement {
  static observedAttributes = ["card", "wild", "dim", "note"];

  #drawn = "";

  get card() {
    return this.getAttribute("card") ?? UNSEEN;
  }

  set card(card) {
    this.setAttribute("card", card);
  }

  connectedCallback() {
    this.attributeChangedCallback();
  }

  attributeChangedCallback() {
    const { card } = this;
    const wild = this.hasAttribute("wild");
    const words = [
      cardName(card),
      wild && "wild",
      this.hasAttribute("dim") && "does not count",
      this.getAttribute("note"),
    ];
    this.setAttribute("aria-label", words.filter(Boolean).join(", "));
    if (!this.hasAttribute("role")) this.setAttribute("role", "img");
    if (this.#drawn === card + wild) return;
    this.#drawn = card + wild;
    setAttribute(this, "data-suit", isKnown(card) && card[1]);
    fill(this, isKnown(card) && face(card, wild));
  }
}

customElements.define("playing-card", PlayingCard);

/**
 * @param {string} card
 * @param {{wild?: boolean, dim?: boolean}} [look]
 */
export function playingCard(card, { wild = false, dim = false } = {}) {
  const element = new PlayingCard();
  element.card = card;
  element.toggleAttribute("wild", wild);
  element.toggleAttribute("dim", dim);
  return element;
}
