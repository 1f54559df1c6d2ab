/** The fields of templates/parts/settings.html. */

import { fill, find, h } from "./dom.js";
import { fields, offer, readFields, writeFields } from "./forms.js";
import { gameFacts } from "./games.js";
import { fileOf, houseVariants } from "./house-variants.js";
import { bigBlindLabel, offerAmounts, offerLimits } from "./limits.js";

/** @import { Evening, Lobby, Settings } from "../protocol.js" */
/** @import { GameFacts } from "./games.js" */

export const MOST_SEATS = 8;

/**
 * Stakes, showing only the fields that matter to the chosen games. An amount keeps its proportion
 * to the one that it follows until it is typed, so the form always shows what will be played.
 */
export class SettingsForm {
  #root;
  /** @type {string[]} */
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
    // A fixed-limit game may have left a small bet that has nothing to do with the blinds.
    if (this.#blindLeads) this.#own.add(this.#field("big_blind"));
  }

  /** @returns {Partial<Settings>} */
  read() {
    const blank = fields(this.#root).filter((field) => field.placeholder && !field.disabled);
    return {
      ...Object.fromEntries(blank.map(({ name }) => [name, null])),
      ...readFields(this.#root),
    };
  }

  /** @param {string[]} ids */
  showFor(ids) {
    this.#games = ids;
    const games = ids.map(gameFacts);
    offerAmounts(this.#root, games, offerLimits(this.#root, games));
    const blindLabel = bigBlindLabel(games);
    this.#field("big_blind").previousElementSibling?.replaceChildren(blindLabel);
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
  /** @type {string[]} The games that the table has, whose files need not be sent. */
  #held = [];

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
    // A table can keep an owner's bot that is no longer on offer.
    if (!levels.some(({ name }) => name === evening.level)) {
      options.push(h("option", { value: evening.level }, evening.level.replace(/^bot:/, "")));
    }
    fill(find("select", HTMLSelectElement, this.#root), ...options);
    this.#held = evening.games;
    const variants = new Set([...houseVariants().map(({ facts }) => facts.id), ...evening.games]);
    const choices = [...variants].map(gameFacts).filter((game) => !game.is_shipped);
    fill(find("[data-house-variants]", HTMLElement, this.#root), ...choices.map(gameChoice));
    writeFields(this.#root, evening);
    const more = find("[data-more-games]", HTMLDetailsElement, this.#root);
    more.open = fields(more).some(({ checked }) => checked);
    this.#settings.write(settings);
    this.#refresh();
  }

  /**
   * Ticks these games and no others.
   * @param {string[]} games
   */
  choose(games) {
    writeFields(this.#root, { games });
    this.#refresh();
  }

  /** @returns {{evening: Partial<Evening>, settings: Partial<Settings>, definitions: string[]}} */
  read() {
    const evening = readFields(this.#root);
    if (!evening.games.length) throw new Error("Choose at least one game.");
    const added = this.#chosen.filter(({ id }) => !this.#held.includes(id));
    const definitions = added.flatMap(({ id }) => fileOf(id) ?? []);
    return { evening, settings: this.#settings.read(), definitions };
  }

  /** The numbers of players that every chosen game can be dealt to. */
  get seats() {
    return {
      least: Math.max(2, ...this.#chosen.map((game) => game.least)),
      most: Math.min(MOST_SEATS, ...this.#chosen.map((game) => game.most)),
    };
  }

  /** @returns {GameFacts[]} */
  get #chosen() {
    return readFields(this.#root).games.map(gameFacts);
  }

  #refresh() {
    const games = this.#chosen;
    this.#settings.showFor(games.map(({ id }) => id));
    for (const part of this.#root.querySelectorAll("[data-mixed]")) {
      if (part instanceof HTMLElement) offer(part, games.length > 1);
    }
    const { least, most } = this.seats;
    const largest = least > 2 && games.find((game) => game.least === least);
    const smallest = most < MOST_SEATS && games.find((game) => game.most === most);
    fill(
      find("[data-seats]", HTMLElement, this.#root),
      largest && `${largest.title} needs ${least} players. `,
      smallest && `${smallest.title} seats ${most} at most.`,
    );
  }
}

/** @param {GameFacts} game */
export function gameChoice({ id, title }) {
  const box = h("input", { type: "checkbox", name: "games", value: id });
  const mark = h("span", { class: "pill" }, "House variant");
  return h("label", { class: "check" }, box, h("bdi", {}, title), " ", mark);
}
