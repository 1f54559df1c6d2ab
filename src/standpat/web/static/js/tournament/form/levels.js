/** Editing a tournament's levels one by one. */

import { fill, find } from "../../lib/dom.js";
import { fields, readFields, writeFields } from "../../lib/forms.js";
import { bigBlindLabel, offerAmounts } from "../../lib/limits.js";

/** @import { GameFacts } from "../../lib/games.js" */
/** @import { BlindLevel, Structure } from "../../protocol.js" */
/** @typedef {Exclude<keyof BlindLevel, "length" | "break_after">} Amount */
/** @typedef {{games: GameFacts[], limit: string, by: Structure["by"]}} Play */

const MOST_LEVELS = 60;
const MOST_BET = 1e9;
/** @type {Amount[]} */
// biome-ignore format: a row of the form
const AMOUNTS = [
  "small_bet", "big_bet", "small_blind", "big_blind", "blinds_ante", "stud_ante", "bring_in",
];
/** @type {[Amount, Amount][]} The first of each pair cannot be more than the second. */
const PAIRS = [
  ["small_bet", "big_bet"],
  ["small_blind", "big_blind"],
  ["bring_in", "small_bet"],
];

/**
 * Gives the amounts that no game uses, and so nobody can see, values that cannot be refused.
 * @param {BlindLevel} level
 * @param {BlindLevel | undefined} before
 * @param {(amount: Amount) => boolean} isUnused
 */
function withUnusedFitted(level, before, isUnused) {
  const fitted = { ...level };
  const usual = { ...level, small_bet: level.big_blind, big_blind: level.small_bet };
  for (const name of AMOUNTS.filter(isUnused)) {
    fitted[name] = Math.max(usual[name], before?.[name] ?? 0);
  }
  for (const [less, more] of PAIRS) {
    if (isUnused(more)) fitted[more] = Math.max(fitted[more], fitted[less]);
  }
  for (const [less, more] of PAIRS) {
    if (isUnused(less)) fitted[less] = Math.min(fitted[less], fitted[more]);
  }
  return fitted;
}

/** The other amounts of a level keep their proportion to its first, until they are typed. */
export class LevelsForm {
  #root;
  #list;
  #blank;
  #every;
  /** @type {BlindLevel[]} */
  #levels = [];
  /** @type {Play} */
  #play = { games: [], limit: "fixed", by: "time" };
  #played = 0;
  #onEdit;
  edited = false;

  /**
   * @param {HTMLElement} form
   * @param {() => void} [onEdit]
   */
  constructor(form, onEdit = () => {}) {
    this.#root = find("[data-levels]", HTMLElement, form);
    this.#list = find("ol", HTMLOListElement, this.#root);
    const { content } = find("template", HTMLTemplateElement, this.#root);
    this.#blank = find("li", HTMLElement, content);
    this.#every = find("[name=every_length]", HTMLInputElement, this.#root);
    this.#onEdit = onEdit;
    this.#every.addEventListener("input", () => this.#setEveryLength());
    find("[data-add]", HTMLElement, this.#root).addEventListener("click", () => this.#add());
  }

  /**
   * @param {BlindLevel[]} levels
   * @param {number} [played] How many have begun, and so are left out.
   */
  write(levels, played = 0) {
    this.#levels = structuredClone(levels);
    this.#played = played;
    this.edited = false;
    this.#draw();
  }

  /** @param {Play} play */
  showFor(play) {
    this.#play = play;
    this.#label();
  }

  read() {
    const row = this.#list.firstElementChild;
    if (!this.edited || !row) return this.#levels;
    const used = fields(row).flatMap(({ name, disabled }) => (disabled ? [] : name));
    const levels = this.#levels.slice(0, this.#played);
    for (const level of this.#levels.slice(this.#played)) {
      levels.push(withUnusedFitted(level, levels.at(-1), (name) => !used.includes(name)));
    }
    return levels;
  }

  /** As they were typed. */
  get levels() {
    return this.#levels;
  }

  #draw() {
    fill(this.#list, ...this.#levels.slice(this.#played).map((level) => this.#row(level)));
    find("[data-add]", HTMLButtonElement, this.#root).disabled = this.#levels.length >= MOST_LEVELS;
    this.#showEveryLength();
    this.#label();
  }

  /** @param {BlindLevel} level */
  #row(level) {
    const row = document.importNode(this.#blank, true);
    const first = { ...level };
    const typed = new Set();
    writeFields(row, level);
    row.addEventListener("input", ({ target }) => {
      const shown = fields(row).filter(({ disabled }) => !disabled);
      const name = this.#play.limit === "fixed" ? "small_bet" : "big_blind";
      const leader = shown.find((field) => field.name === name);
      typed.add(target);
      if (leader && target === leader && leader.validity.valid) {
        for (const field of shown.filter((each) => !typed.has(each))) {
          const amount = AMOUNTS.find((each) => each === field.name);
          if (!amount) continue;
          const scaled = Math.round((first[amount] * leader.valueAsNumber) / first[name]);
          field.value = String(Math.min(Math.max(scaled, Number(field.min)), MOST_BET));
        }
      }
      Object.assign(level, readFields(row));
      this.#showEveryLength();
      this.#touch();
    });
    const remove = find("[data-remove]", HTMLButtonElement, row);
    remove.disabled = this.#levels.length === 1;
    remove.addEventListener("click", ({ detail }) => detail < 2 && this.#remove(level));
    return row;
  }

  #label() {
    const { games, limit, by } = this.#play;
    const unit = by === "time" ? "Minutes" : "Hands";
    this.#every.previousElementSibling?.replaceChildren(`${unit}, every level`);
    for (const [place, row] of [...this.#list.children].entries()) {
      const index = this.#played + place;
      const game = games.length > 1 ? games[index % games.length].short_title : "";
      find("legend strong", HTMLElement, row).textContent = `Level ${index + 1}`;
      find("legend bdi", HTMLElement, row).textContent = game;
      find("[data-remove]", HTMLElement, row).ariaLabel = `Remove level ${index + 1}`;
      for (const [name, label] of [
        ["length", unit],
        ["big_blind", bigBlindLabel(games)],
      ]) {
        find(`[name=${name}]`, HTMLElement, row).previousElementSibling?.replaceChildren(label);
      }
    }
    if (games.length) offerAmounts(this.#list, games, limit);
  }

  #showEveryLength() {
    const lengths = new Set(this.#levels.slice(this.#played).map(({ length }) => length));
    this.#every.value = lengths.size === 1 ? [...lengths].join() : "";
  }

  #setEveryLength() {
    const length = this.#every.valueAsNumber;
    if (!length || !this.#every.validity.valid) return;
    for (const level of this.#levels.slice(this.#played)) level.length = length;
    writeFields(this.#list, { length });
    this.#touch();
  }

  /** Past the last level the room doubles the stakes, so those that it has dealt are written in. */
  #add() {
    if (!this.#levels.length) return;
    do {
      const level = { ...this.#levels[this.#levels.length - 1], break_after: 0 };
      for (const name of AMOUNTS) level[name] = Math.min(2 * level[name], MOST_BET);
      this.#levels.push(level);
    } while (this.#levels.length <= this.#played);
    this.#draw();
    this.#touch();
    this.#focus(this.#list.lastElementChild, "input:enabled");
  }

  /** @param {BlindLevel} level */
  #remove(level) {
    const index = this.#levels.indexOf(level);
    this.#levels.splice(index, 1);
    this.#draw();
    this.#touch();
    const row = this.#list.children[index - this.#played] ?? this.#list.lastElementChild;
    this.#focus(row, "[data-remove]:enabled");
  }

  /**
   * @param {Element | null} row
   * @param {string} selector
   */
  #focus(row, selector) {
    const control = row?.querySelector(selector) ?? this.#root.querySelector("[data-add]");
    if (control instanceof HTMLElement) control.focus();
  }

  #touch() {
    this.edited = true;
    this.#onEdit();
  }
}
