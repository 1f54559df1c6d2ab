/** A split pot at the showdown: a tile for each half, which lights the cards that won it. */

import { withHand } from "../cards/text.js";
import { h, redraw } from "../lib/dom.js";
import { figure, PHONE_FIGURE } from "./chips.js";

/** @import { PaidHalf, Scene, SplitPot } from "../protocol.js" */
/** @import { Moment } from "./seat.js" */

/**
 * The split pot on show, by its place among the scene's, and the half of it that is lit.
 * @typedef {{pot: number, half: number | null}} Lit
 */

const NAMED_WINNERS = 2;

/**
 * The half being paid, and once all are paid the main pot.
 * @param {Scene} scene
 * @returns {Lit}
 */
export function litFirst({ split_pots = [], paying = null }) {
  return { pot: paying === null ? 0 : split_pots.length - 1, half: paying };
}

/**
 * @param {Scene} scene
 * @param {Lit} lit
 */
export function litHalf({ split_pots }, { pot, half }) {
  return half === null ? undefined : split_pots?.[pot]?.halves[half];
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function nameAt({ players }, seat) {
  return players.find((player) => player.seat === seat)?.name ?? "";
}

export class SplitPots {
  #heading = h("div", { class: "pot-heading" });
  #tiles = h("div", { class: "tiles" });
  element = h("div", { class: "split-pot", hidden: true }, this.#heading, this.#tiles);

  #light;
  #pot = 0;
  /** @type {number | null} */
  #half = null;

  /** @param {(lit: Lit) => void} light */
  constructor(light) {
    this.#light = light;
  }

  /** @param {Moment} moment */
  show({ scene, layout, lit }) {
    const pots = scene.split_pots ?? [];
    const pot = pots[lit.pot];
    this.element.hidden = !pot;
    if (!pot) return;
    [this.#pot, this.#half] = [lit.pot, lit.half];
    const longest = layout.shape === "wide" ? Infinity : PHONE_FIGURE;
    const count = scene.over ? pots.length : 1;
    const turning = this.#heading.contains(document.activeElement);
    redraw(this.#heading, [pot.name, pot.note, count], () => [
      count > 1 ? this.#pageTurner(pot, count) : h("span", {}, pot.name),
      pot.note && h("b", {}, pot.note),
    ]);
    if (turning) this.#heading.querySelector("button")?.focus();
    redraw(this.#tiles, [scene.number, pot, longest], () =>
      pot.halves.map((paid, half) => this.#tile(paid, half, scene, longest)),
    );
    [...this.#tiles.children].forEach((tile, half) => {
      tile.setAttribute("aria-pressed", String(half === lit.half));
    });
  }

  /**
   * @param {SplitPot} pot
   * @param {number} count
   */
  #pageTurner({ name }, count) {
    const onclick = () => this.#light({ pot: (this.#pot + 1) % count, half: this.#half });
    return h("button", { type: "button", title: "Show the next pot", onclick }, name);
  }

  /**
   * @param {PaidHalf} paid
   * @param {number} half
   * @param {Scene} scene
   * @param {number} longest For `figure`.
   */
  #tile(paid, half, scene, longest) {
    const { amount, shares, hand } = paid;
    const label = scene.halves?.[half] ?? "";
    const winners = shares.map((share) =>
      h(
        "span",
        { class: "share" },
        h("bdi", { class: "name" }, nameAt(scene, share.seat)),
        shares.length > 1 && h("b", {}, figure(share.amount, scene, longest)),
      ),
    );
    return h(
      "button",
      {
        type: "button",
        class: shares.length ? "tile paid" : "tile",
        "data-half": half,
        title: shares.length > 0 && "Show the cards that won this half",
        disabled: !shares.length,
        onclick: () => this.#light({ pot: this.#pot, half: half === this.#half ? null : half }),
      },
      h(
        "span",
        { class: "prize" },
        label,
        amount > 0 && h("b", {}, figure(amount, scene, longest)),
      ),
      h(
        "span",
        { class: "winners" },
        ...(shares.length > NAMED_WINNERS ? [`Split ${shares.length} ways`] : winners),
      ),
      h("span", { class: "winning-hand" }, ...withHand(hand)),
    );
  }
}
