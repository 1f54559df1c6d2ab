/** Choosing the calculator's game: our four are buttons, and the rest are in a list. */

import { byId, find, h } from "../lib/dom.js";
import { houseVariants } from "../lib/house-variants.js";
import { reason, toast } from "../lib/toast.js";
import { gameIn, SHIPPED } from "./games.js";

/** @import { Offered } from "./games.js" */

export class GameChooser {
  #list = find("#more-games", HTMLSelectElement);
  #houses = h("optgroup", { label: "House variants" });
  /** @type {Map<string, string>} By each option's value. */
  #definitions = new Map();
  /** @type {Offered | null} */
  #shown = null;
  #asked = 0;

  /** @param {(game: Offered) => void} chosen */
  constructor(chosen) {
    for (const { facts, file } of houseVariants()) this.#offer(facts.id, facts.title, file);
    byId("game-choice").addEventListener("change", async ({ target }) => {
      const { value } = /** @type {HTMLInputElement} */ (target);
      const mine = ++this.#asked;
      try {
        const shipped = SHIPPED.find(({ id }) => id === value);
        const game = shipped ?? (await gameIn(this.#definitions.get(value) ?? ""));
        if (mine === this.#asked) chosen(game);
      } catch (error) {
        toast(reason(error));
      }
      if (this.#shown) this.show(this.#shown);
    });
  }

  /** @param {Offered} game */
  show(game) {
    this.#shown = game;
    if (game.definition) this.#offer(game.id, game.title, game.definition);
    const buttons = [...byId("games").querySelectorAll("input")];
    for (const button of buttons) button.checked = button.value === game.id;
    this.#list.value = buttons.some(({ checked }) => checked) ? "" : game.id;
  }

  /**
   * @param {string} id
   * @param {string} title
   * @param {string} definition
   */
  #offer(id, title, definition) {
    if (this.#definitions.has(id) || SHIPPED.some((game) => game.id === id)) return;
    this.#definitions.set(id, definition);
    this.#houses.append(h("option", { value: id }, title));
    this.#list.append(this.#houses);
  }
}
