/** The fields of templates/parts/settings.html. */

import { fill, find, h } from "./dom.js";
import { fields, readFields, writeFields } from "./forms.js";

/** @import { Evening, Game, Lobby, Settings } from "../protocol.js" */

/**
 * @param {HTMLElement} part
 * @param {boolean} applies
 */
function offer(part, applies) {
  part.hidden = !applies;
  for (const field of fields(part)) field.disabled = !applies;
}

/** Stakes, showing only the fields that matter to the chosen games. */
export class SettingsForm {
  #root;
  /** @type {Game[]} */
  #games = [];

  /** @param {HTMLElement} form */
  constructor(form) {
    this.#root = find("[data-settings]", HTMLElement, form);
    this.#root.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.name === "small_bet") this.#clearFollowers();
      this.showFor(this.#games);
    });
  }

  /** @param {Settings} settings */
  write(settings) {
    writeFields(this.#root, settings);
  }

  /** @returns {Partial<Settings>} */
  read() {
    return readFields(this.#root);
  }

  /** @param {Game[]} games */
  showFor(games) {
    this.#games = games;
    const chosen = fields(this.#root).find(({ name, checked }) => name === "limit" && checked);
    for (const part of this.#root.querySelectorAll("[data-games]")) {
      if (!(part instanceof HTMLElement)) continue;
      const { games: matters = "", limits } = part.dataset;
      const applies = (/** @type {Game} */ game) =>
        matters.includes(game) && (!limits || game === "razz" || limits === chosen?.value);
      offer(part, games.some(applies));
    }
  }

  /** The room works these out from the small bet when they are left empty. */
  #clearFollowers() {
    for (const field of fields(this.#root)) if ("follows" in field.dataset) field.value = "";
  }
}

/** How a home game is run, with the stakes of its games. */
export class EveningForm {
  #root;
  #settings;

  /** @param {HTMLElement} form */
  constructor(form) {
    this.#root = find("[data-evening]", HTMLElement, form);
    this.#settings = new SettingsForm(form);
    this.#root.addEventListener("input", () => this.#refresh());
  }

  /**
   * @param {Evening} evening
   * @param {Settings} settings
   * @param {Lobby["levels"]} levels
   */
  write(evening, settings, levels) {
    const options = levels.map(({ name, label }) => h("option", { value: name }, label));
    fill(find("select", HTMLSelectElement, this.#root), ...options);
    writeFields(this.#root, evening);
    this.#settings.write(settings);
    this.#refresh();
  }

  /** @returns {{evening: Partial<Evening>, settings: Partial<Settings>}} */
  read() {
    const evening = readFields(this.#root);
    if (!evening.games.length) throw new Error("Choose at least one game.");
    return { evening, settings: this.#settings.read() };
  }

  /** The most seats that every chosen game can deal to. */
  get mostSeats() {
    const chosen = fields(this.#root).filter(({ name, checked }) => name === "games" && checked);
    return Math.min(8, ...chosen.map(({ dataset }) => Number(dataset.most)));
  }

  #refresh() {
    const { games } = readFields(this.#root);
    this.#settings.showFor(games);
    for (const part of this.#root.querySelectorAll("[data-mixed]")) {
      if (part instanceof HTMLElement) offer(part, games.length > 1);
    }
  }
}
