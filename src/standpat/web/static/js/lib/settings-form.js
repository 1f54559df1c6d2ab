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

/**
 * Stakes, showing only the fields that matter to the chosen games. An amount keeps its proportion
 * to the one that it follows until it is typed, so the form always shows what will be played.
 */
export class SettingsForm {
  #root;
  /** @type {Game[]} */
  #games = [];
  /** @type {Set<HTMLInputElement>} Amounts that were typed or saved, and so follow nothing. */
  #own = new Set();
  /** The stakes were last named by the big blind, so fixed limit will take it as its small bet. */
  #blindLeads = false;

  /** @param {HTMLElement} form */
  constructor(form) {
    this.#root = find("[data-settings]", HTMLElement, form);
    this.#root.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement) this.#edited(target);
      this.showFor(this.#games);
    });
    // A field that is left empty goes back to following.
    this.#root.addEventListener("change", () => this.#follow());
  }

  /** @param {Settings} settings */
  write(settings) {
    writeFields(this.#root, settings);
    this.#own = new Set(this.#followers.filter((field) => field.value !== this.#usual(field)));
    this.#blindLeads = settings.limit !== "fixed";
    // Razz may have left a small bet that has nothing to do with the blinds.
    if (this.#blindLeads) this.#own.add(this.#field("big_blind"));
  }

  /** @returns {Partial<Settings>} */
  read() {
    return readFields(this.#root);
  }

  /** @param {Game[]} games */
  showFor(games) {
    this.#games = games;
    for (const part of this.#root.querySelectorAll("[data-games]")) {
      if (!(part instanceof HTMLElement)) continue;
      const { games: matters = "", limits } = part.dataset;
      const applies = (/** @type {Game} */ game) =>
        matters.includes(game) && (!limits || game === "razz" || limits === this.#limit);
      offer(part, games.some(applies));
    }
    const bothKinds = !this.#field("small_bet").disabled && !this.#field("big_blind").disabled;
    const note = find("[data-always-fixed]", HTMLElement, this.#root);
    note.hidden = !bothKinds || this.#limit === "fixed";
  }

  get #limit() {
    return fields(this.#root).find(({ name, checked }) => name === "limit" && checked)?.value;
  }

  /** The small blind is last, as the big blind that it follows is a follower too. */
  get #followers() {
    const followers = fields(this.#root).filter(({ dataset }) => dataset.follows);
    return followers.sort(
      (a, b) => Number(a.name === "small_blind") - Number(b.name === "small_blind"),
    );
  }

  /** @param {string} name */
  #field(name) {
    return find(`[name=${name}]`, HTMLInputElement, this.#root);
  }

  /** @param {HTMLInputElement} follower */
  #usual({ dataset: { follows = "", tenths, floor }, value }) {
    const leader = this.#field(follows).valueAsNumber;
    if (!(leader >= 1)) return value;
    return String(Math.max(Math.floor((leader * Number(tenths)) / 10), Number(floor)));
  }

  /** @param {HTMLInputElement} field */
  #edited(field) {
    const fixed = this.#limit === "fixed";
    const [bet, blind] = [this.#field("small_bet"), this.#field("big_blind")];
    if (field.value || field.validity.badInput) this.#own.add(field);
    else this.#own.delete(field);
    if (field === bet) this.#blindLeads = false;
    if (field === blind && !fixed) this.#blindLeads = !this.#own.has(bet) || bet.disabled;
    if (field.name === "limit" && fixed && this.#blindLeads) {
      bet.value = blind.value;
      this.#blindLeads = false;
      const small = this.#field("small_blind");
      for (const each of [bet, blind]) this.#own.delete(each);
      if (small.value === this.#usual(small)) this.#own.delete(small);
    }
    this.#follow(field);
  }

  /** @param {HTMLInputElement} [typing] It may be empty for the moment. */
  #follow(typing) {
    for (const field of this.#followers) {
      if (field !== typing && !this.#own.has(field)) field.value = this.#usual(field);
    }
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
