/** The spot: the seats, the line so far, and what can happen next. It needs no solve. */

import { byId, dialog, fill, find, h, relabel, setAttribute } from "../lib/dom.js";
import { dress } from "../lib/games.js";
import { cardOf, points, refill } from "./parts.js";
import { picker } from "./picker.js";

/** @import { CardChoice, StudyChange, StudyOutline, StudySeat } from "../protocol.js" */
/** @typedef {(change: StudyChange) => unknown} OnChange */

const TYPES = find("#type-options", HTMLTemplateElement).content;

/** @param {string} type */
const typeWords = (type) => TYPES.querySelector(`[value="${type}"]`)?.textContent ?? type;

/**
 * @param {StudyOutline} spot
 * @param {OnChange} change
 */
export function showSpot(spot, change) {
  byId("spot").hidden = byId("turn").hidden = false;
  dress(byId("cloth"), spot.game);
  for (const tab of document.querySelectorAll(".study-head a")) {
    setAttribute(tab, "aria-current", tab.getAttribute("data-game") === spot.game && "page");
  }
  for (const list of document.querySelectorAll("[data-examples]")) {
    list.toggleAttribute("hidden", list.getAttribute("data-examples") !== spot.game);
  }
  byId("round").textContent = spot.round;
  const board = spot.board.map((card) => cardOf(card, spot.wild));
  fill(byId("middle"), h("span", { class: "cards" }, ...board), h("b", {}, `Pot ${spot.pot}`));
  const seats = spot.seats.map(
    (seat, n) => seat.is_live && seatOf(seat, n === spot.seat, spot.wild),
  );
  fill(byId("seats"), ...seats, h("li", { class: "stakes" }, spot.stakes, outOf(spot)));
  showLine(spot, change);
  showTurn(spot, change);
  showAssumed(spot, change);
  byId("open-skip").hidden = !spot.later_rounds.length;
  const rounds = spot.later_rounds.map(([number, name]) => {
    const onclick = () => change({ kind: "skip", number });
    return h("button", { type: "button", class: "button", "data-closes": true, onclick }, name);
  });
  fill(byId("rounds"), ...rounds);
}

/**
 * @param {StudySeat} seat
 * @param {boolean} isActing
 * @param {string} wild
 */
function seatOf({ name, cards, draws, stack, bet }, isActing, wild) {
  const taken = draws.map((count) => count || "pat").join(", ");
  const facts = [taken && `Drew ${taken}`, bet ? `In for ${bet}` : `Has ${stack}`];
  return h(
    "li",
    { "data-acting": isActing },
    h("b", {}, name, isActing && h("span", { class: "visually-hidden" }, ", to act")),
    h("span", { class: "cards" }, ...cards.map((card) => cardOf(card, wild))),
    h("small", {}, facts.filter(Boolean).join(" · ")),
  );
}

/**
 * All that matters of those who have left is their up-cards.
 * @param {StudyOutline} spot
 */
function outOf({ seats, wild }) {
  const out = seats.filter(({ is_live }) => !is_live);
  const cards = out.flatMap((seat) => seat.cards.map((card) => cardOf(card, wild)));
  return out.length > 0 && h("span", { class: "cards" }, `${out.length} out`, ...cards);
}

/**
 * @param {CardChoice} choice
 * @param {StudyOutline} spot
 * @param {OnChange} change
 */
function cardPicker(choice, spot, change) {
  return picker(choice, spot.seats, (text, lost) => {
    dialog("card").close();
    change({ kind: "card", number: choice.place, text, lost });
  });
}

/**
 * @param {StudyOutline} spot
 * @param {OnChange} change
 */
function showLine(spot, change) {
  /** @type {HTMLElement[]} */
  const rounds = [];
  spot.line.forEach(({ round, who, label, card, is_locked }, place) => {
    if (round !== spot.line[place - 1]?.round) rounds.push(h("li", {}, h("h2", {}, round)));
    const choice = spot.changeable.find((each) => each.place === place);
    const onclick = () => {
      if (!choice) return change({ kind: "go", number: place });
      byId("card-title").textContent = choice.title;
      fill(byId("card-choice"), cardPicker(choice, spot, change));
      dialog("card").showModal();
    };
    const props = {
      type: "button",
      onclick,
      "data-key": place,
      "data-later": place >= spot.at,
      "aria-current": place === spot.at && "step",
    };
    const whose = h("span", { class: "visually-hidden" }, `${who || round}: `);
    const words = h("span", {}, h("small", {}, who), label, is_locked && " (locked)");
    rounds.at(-1)?.append(h("button", props, card && whose, card && cardOf(card), label && words));
  });
  const line = byId("line");
  refill(line, ...rounds);
  line.hidden = !rounds.length;
  const current = line.querySelector("[aria-current]");
  const left = current instanceof HTMLElement ? current.offsetLeft : line.scrollWidth;
  line.scrollLeft = left - line.clientWidth / 2;
}

/**
 * @param {StudyOutline} spot
 * @param {OnChange} change
 */
function showTurn(spot, change) {
  const { seat, seats, due, actions, at, line } = spot;
  const hadFocus = [byId("actions"), byId("due")].some((e) => e.contains(document.activeElement));
  byId("prompt").textContent =
    seat === null ? (due?.title ?? "The hand is over") : `${seats[seat].name} to act`;
  const buttons = actions.map(({ word, label, tone }) => {
    const onclick = () => change({ kind: "play", text: word });
    const props = { type: "button", "data-key": word, "data-tone": tone, onclick };
    return h("button", props, h("b", {}, label), h("small", {}));
  });
  const [number] = spot.later_rounds[0] ?? [];
  const usual = { type: "button", onclick: () => change({ kind: "skip", number }) };
  fill(byId("actions"), ...buttons, due && h("button", usual, h("b", {}, "Deal as usual")));
  fill(byId("due"), due && cardPicker(due, spot, change));
  const next = document.querySelector("#due [data-key], #actions button") ?? byId("step-back");
  if (hadFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
  setAttribute(byId("step-back"), "aria-disabled", !at && "true");
  setAttribute(byId("step-on"), "aria-disabled", at === line.length && "true");
}

/** @param {number[]} mix The whole range's. */
export function showFrequencies(mix) {
  const often = points(mix);
  byId("actions")
    .querySelectorAll("small")
    .forEach((figure, place) => {
      relabel(figure, `${often[place]}%`);
    });
}

/**
 * @param {StudyOutline} spot
 * @param {OnChange} change
 */
export function showAssumed({ seats, edits }, change) {
  /**
   * @param {string} words
   * @param {StudyChange} undo
   */
  const item = (words, undo) => {
    const props = { type: "button", "aria-label": `Undo: ${words}`, onclick: () => change(undo) };
    return h("li", {}, h("span", {}, words), h("button", { ...props, "data-key": words }, "Undo"));
  };
  const types = seats.map(({ name, opponent }, number) => {
    const words = `${name} ${typeWords(opponent).toLowerCase()}`;
    return opponent && item(words, { kind: "opponent", number });
  });
  refill(byId("assumed"), ...types, ...edits.map((e, number) => item(e, { kind: "undo", number })));
  const choices = seats.map(({ name, opponent, is_live }, number) => {
    const onchange = () => change({ kind: "opponent", number, text: select.value });
    const select = h("select", { "data-key": number, onchange }, TYPES.cloneNode(true));
    select.value = opponent;
    return is_live && h("label", { class: "field" }, h("span", {}, name), select);
  });
  refill(byId("type-choices"), ...choices);
}
