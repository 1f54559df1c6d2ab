/** Choosing a tournament's games, in the order that they are ticked, and its limit. */

import { fill, find } from "../../lib/dom.js";
import { LIST } from "../../lib/format.js";
import { fields, readFields, writeFields } from "../../lib/forms.js";
import { gameFacts, SHIPPED } from "../../lib/games.js";
import { fileOf, houseVariants } from "../../lib/house-variants.js";
import { offerLimits } from "../../lib/limits.js";
import { gameChoice, MOST_SEATS } from "../../lib/settings-form.js";

/** @import { GameFacts } from "../../lib/games.js" */

export const USUAL_MIX = SHIPPED.filter((game) => game.featured && game.is_poker).map(
  ({ id }) => id,
);

/**
 * A tournament ends heads-up.
 * @param {GameFacts} game
 */
export function suitsTournaments({ is_poker, least }) {
  return is_poker && least <= 2;
}

/**
 * The files of those that are house variants.
 * @param {string[]} games
 */
export function definitionsOf(games) {
  return games.flatMap((id) => fileOf(id) ?? []);
}

export class MixForm {
  #root;
  /** @type {string[]} */
  #order = [];
  limit = "fixed";

  /** @param {HTMLElement} form */
  constructor(form) {
    this.#root = find("[data-mix]", HTMLElement, form);
    this.#root.addEventListener("input", () => this.#refresh());
  }

  get games() {
    return this.#order.map(gameFacts);
  }

  /** The most players that one table can have. */
  get seats() {
    return Math.min(MOST_SEATS, ...this.games.map((game) => game.most));
  }

  /** @param {{games: string[], limit: string}} mix */
  write({ games, limit }) {
    const variants = houseVariants().map(({ facts }) => facts);
    const choices = variants.filter(suitsTournaments).map(gameChoice);
    fill(find("[data-house-variants]", HTMLElement, this.#root), ...choices);
    const others = variants.filter((game) => !suitsTournaments(game)).map(({ title }) => title);
    find("[data-too-many]", HTMLElement, this.#root).textContent = others.length
      ? `A game that two cannot play is left out too: ${LIST.format(others)}.`
      : "";
    writeFields(this.#root, { games, limit });
    const more = find("[data-more-games]", HTMLDetailsElement, this.#root);
    more.open = fields(more).some(({ checked }) => checked);
    this.#order = games;
    this.#refresh();
  }

  read() {
    const games = this.#order;
    if (!games.length) throw new Error("Choose at least one game.");
    return { games, limit: this.limit, definitions: definitionsOf(games) };
  }

  #refresh() {
    /** @type {string[]} */
    const ticked = readFields(this.#root).games;
    this.#order = [...new Set([...this.#order.filter((id) => ticked.includes(id)), ...ticked])];
    const { games } = this;
    this.limit = offerLimits(this.#root, games) ?? "fixed";
    const order = games.map((game) => game.short_title).join(" → ");
    find("[data-order]", HTMLElement, this.#root).textContent =
      games.length > 1 ? `The game changes with each level, in the order ticked: ${order}.` : "";
  }
}
