/** Editing a tournament's table of prizes, in percentages. */

import { fill, find, h, relabel } from "../../lib/dom.js";
import { LIST } from "../../lib/format.js";
import { ordinal } from "../words.js";

const MOST_PLACES = 48;

/** @param {number} share */
function tidy(share) {
  return Number(share.toFixed(6));
}

export class PrizesForm {
  #root;
  #isUsual;
  #shares;
  /** @type {number[]} */
  #usual = [];
  #field = 0;

  /** @param {HTMLElement} form */
  constructor(form) {
    this.#root = find("[data-prizes]", HTMLFieldSetElement, form);
    this.#isUsual = find("[data-usual]", HTMLInputElement, this.#root);
    this.#shares = find("[data-shares]", HTMLElement, this.#root);
    this.#isUsual.addEventListener("input", () =>
      this.write(this.#isUsual.checked ? null : this.#usual),
    );
    this.#shares.addEventListener("input", () => this.#describe());
    this.#button("add").addEventListener("click", () => {
      this.write([...this.#typed, Number.NaN]);
      this.#inputs.at(-1)?.focus();
    });
    this.#button("remove").addEventListener("click", () => this.write(this.#typed.slice(0, -1)));
  }

  /**
   * @param {number[]} shares Where the host's own table starts from.
   * @param {number} [players] How many they are the usual prizes for.
   */
  suggest(shares, players = 0) {
    this.#usual = shares;
    this.#field = players;
    this.#describe();
  }

  /** @param {number[] | null} shares Null for the usual ones. */
  write(shares) {
    const inputs = (shares ?? []).map((share, index) => {
      const value = Number.isFinite(share) ? share : "";
      const kind = { type: "number", inputmode: "decimal", step: "any", min: 0, max: 100 };
      const input = h("input", { ...kind, value, required: true });
      return h("label", { class: "field" }, h("span", {}, `${ordinal(index + 1)} place, %`), input);
    });
    fill(this.#shares, ...inputs);
    this.#isUsual.checked = !shares;
    this.#shares.hidden = find("[data-places]", HTMLElement, this.#root).hidden = !shares;
    this.#button("add").disabled = inputs.length >= MOST_PLACES;
    this.#button("remove").disabled = inputs.length <= 1;
    this.#describe();
  }

  read() {
    return this.#isUsual.checked ? null : this.#typed;
  }

  get #inputs() {
    return [...this.#shares.querySelectorAll("input")];
  }

  get #typed() {
    return this.#inputs.map((input) => input.valueAsNumber);
  }

  /** @param {"add" | "remove"} name */
  #button(name) {
    return find(`[data-${name}]`, HTMLButtonElement, this.#root);
  }

  #describe() {
    const total = tidy(this.#typed.reduce((sum, share) => sum + (share || 0), 0));
    const usual = LIST.format(this.#usual.map((share) => `${tidy(share)}%`));
    const own = total === 100 ? "They add up to 100%." : `They add up to ${total}%, and need 100%.`;
    const example = this.#field ? `With ${this.#field} players: ${usual}.` : "";
    relabel(find("[data-total]", HTMLElement, this.#root), this.#isUsual.checked ? example : own);
  }
}
