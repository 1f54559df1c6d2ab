import { isKnown, UNSEEN } from "../cards/names.js";
import { playingCard } from "../cards/playing-card.js";
import { h, setAttribute } from "../lib/dom.js";
import { arrive, depart, flip, slide } from "./motion.js";

/** @import { PlayingCard } from "../cards/playing-card.js" */
/** @import { Spot } from "./fan.js" */
/** @import { Point } from "./layout.js" */

/**
 * An offer to let the viewer tap their cards.
 * @typedef {object} Picking
 * @property {string[]} picked
 * @property {string[]} [offered] The cards that may be picked, if not all.
 * @property {string} mark The word on a picked card.
 * @property {string} [shortMark] For a card that is partly covered.
 * @property {import("../protocol.js").Setting | null} setting How to lay the cards out meanwhile.
 * @property {(card: string) => void} toggle
 */

/**
 * @typedef {object} Look
 * @property {number} raise How far a picked card rises.
 * @property {Point} deck Where cards come from and go to.
 * @property {number} ms
 * @property {string[]} exposed Cards that everyone sees as they leave.
 * @property {Picking | null} picking
 * @property {string[]} halves Their names, in a split-pot game.
 * @property {number | null} half The one whose cards alone are lit.
 */

/** One seat's cards. A card keeps its element while it is held, so it can be seen to move. */
export class Hand {
  element = h("div", { class: "hand" });

  /** @type {{element: PlayingCard, spot: Spot}[]} */
  #held = [];

  /** @type {Picking | null} */
  #picking = null;

  /**
   * @param {Spot[]} spots
   * @param {Look} look
   */
  show(spots, look) {
    this.#picking = look.picking;
    const kept = this.#match(spots);
    this.#discard(
      this.#held.filter(({ element }) => !kept.includes(element)),
      look,
    );
    const someCount = spots.some(({ counts }) => counts);
    const someUp = spots.some(({ up }) => up);
    let dealt = 0;
    this.#held = spots.map((spot, index) => {
      const element = kept[index] ?? this.#create(spot.card);
      const raised = look.picking?.picked.includes(spot.card) && !look.picking.setting;
      const point = { x: spot.x, y: spot.y - (raised ? look.raise : 0) };
      if (kept[index]) slide(element, point, look.ms * 0.7);
      else arrive(element, look.deck, point, look.ms, dealt++ * look.ms * 0.14);
      if (element.card !== spot.card) flip(element, look.ms);
      dress(element, spot, { someCount, someUp }, look);
      return { element, spot };
    });
    this.#offer(look.picking);
  }

  /**
   * For each spot, the element that already shows its card, or that can turn over to show it.
   * @param {Spot[]} spots
   */
  #match(spots) {
    const free = this.#held.map(({ element }) => element);
    /** @param {(element: PlayingCard) => boolean} fits */
    const take = (fits) => {
      const index = free.findIndex(fits);
      return index < 0 ? undefined : free.splice(index, 1)[0];
    };
    return spots
      .map(({ card }) => take((element) => element.card === card))
      .map((found) => found ?? take((element) => element.card === UNSEEN));
  }

  /**
   * @param {{element: PlayingCard, spot: Spot}[]} leaving
   * @param {Look} look
   */
  #discard(leaving, { deck, ms, exposed }) {
    const secret = exposed.filter((card) => !leaving.some(({ element }) => element.card === card));
    for (const { element, spot } of leaving) {
      if (element.card === UNSEEN) element.card = secret.pop() ?? UNSEEN;
      element.removeAttribute("tabindex");
      element.removeAttribute("aria-keyshortcuts");
      element.classList.toggle("lost", exposed.length > 0);
      if (exposed.length) element.style.zIndex = "15";
      const delay = exposed.length ? ms * 2.8 : 0;
      depart(element, spot, deck, ms * 1.2, { delay, ending: "rotate(70deg) scale(0.5)" });
    }
  }

  /** @param {string} card */
  #create(card) {
    const element = playingCard(card);
    element.addEventListener("click", () => {
      if (element.hasAttribute("tabindex")) this.#picking?.toggle(element.card);
    });
    element.addEventListener("keydown", (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      element.click();
    });
    this.element.append(element);
    return element;
  }

  /** @param {Picking | null} offer */
  #offer(offer) {
    for (const { element, spot } of this.#held) {
      const picking = offer?.offered?.includes(spot.card) === false ? null : offer;
      const picked = picking?.picked.includes(spot.card);
      const mark = (spot.covered && picking?.shortMark) || picking?.mark;
      setAttribute(element, "role", picking ? "button" : "img");
      setAttribute(element, "tabindex", picking && 0);
      setAttribute(element, "aria-pressed", picking && String(picked));
      setAttribute(element, "aria-keyshortcuts", picking && spot.order + 1);
      setAttribute(element, "data-mark", spot.half ?? (picked && mark));
      element.classList.toggle("covered", spot.covered);
    }
    this.#sort();
  }

  /** Makes the order of reading and tabbing the order on the table. */
  #sort() {
    const elements = this.#held.map(({ element }) => element);
    const present = [...this.element.querySelectorAll(":not(.leaving)[card]")];
    if (elements.every((element, index) => element === present[index])) return;
    const focused = elements.find((element) => element === document.activeElement);
    this.element.append(...elements);
    focused?.focus();
  }
}

/**
 * @param {PlayingCard} element
 * @param {Spot} spot
 * @param {{someCount: boolean, someUp: boolean}} hand
 * @param {Look} look
 */
function dress(element, spot, { someCount, someUp }, { halves, half }) {
  const known = isKnown(spot.card);
  element.card = spot.card;
  element.style.zIndex = String(spot.order + 1);
  element.style.setProperty("--card", `${spot.width}px`);
  element.style.height = `${spot.height}px`;
  element.toggleAttribute("wild", spot.wild);
  const idle =
    half !== null && spot.halves ? !spot.halves.includes(half) : someCount && !spot.counts;
  element.toggleAttribute("dim", known && idle);
  const secret = known && someUp && !spot.up;
  element.classList.toggle("secret", secret);
  const playsFor = spot.halves?.filter((each) => half === null || each === half) ?? [];
  setAttribute(element, "data-halves", playsFor.length > 0 && playsFor.join(" "));
  const notes = [
    playsFor.length > 0 && `plays for ${playsFor.map((each) => halves[each]).join(" and ")}`,
    secret && "hidden from the others",
  ];
  setAttribute(element, "note", notes.filter(Boolean).join(", ") || null);
}
