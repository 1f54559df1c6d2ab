/** Moves that are made by tapping cards: a draw, and Bai Buu's setting. */

import { handText, withHand } from "../cards/text.js";
import { h } from "../lib/dom.js";
import { button, showDock, warn } from "./dock.js";
import { takeFocus } from "./keys.js";
import { speak } from "./log.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { Choices, DrawChoice, SetChoice } from "../protocol.js" */
/** @import { Play } from "./betting.js" */

/** The house way is always the first helper, and best play the second. */
const HELPER_KEYS = ["H", "B"];

/**
 * @param {string[]} cards
 * @param {string} card
 */
function toggled(cards, card) {
  return cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];
}

/**
 * @param {string[]} some
 * @param {string[]} others
 */
function same(some, others) {
  return some.length === others.length && some.every((card) => others.includes(card));
}

/** @param {Felt} felt */
function focusFirstCard(felt) {
  takeFocus(felt.querySelector(".near playing-card[tabindex]"));
}

/**
 * @param {DrawChoice[]} draws
 * @param {Felt} felt
 * @param {Play} play
 * @param {string | null} [prompt] Where not every card may go.
 */
export function offerDraw(draws, felt, play, prompt) {
  showDraw({ draws, prompt: prompt ?? "Tap the cards to throw away." }, felt, play, []);
  focusFirstCard(felt);
}

/**
 * @param {{draws: DrawChoice[], prompt: string}} choices
 * @param {Felt} felt
 * @param {Play} play
 * @param {string[]} picked
 */
function showDraw(choices, felt, play, picked) {
  const { draws, prompt } = choices;
  const choice = draws.find(({ cards }) => same(cards, picked));
  // Past the most that may be changed, the card that was picked first goes back.
  if (!choice) {
    if (picked.length) showDraw(choices, felt, play, picked.slice(1));
    return;
  }
  const offer = (cards = picked) => showDraw(choices, felt, play, cards);
  const count = picked.length;
  const label = count ? `Draw ${count}` : "Stand pat";
  const proceed = () => play(choice.move);
  const { warning, move } = choice;
  const press = warning ? () => warn(warning, `${label} anyway`, proceed, () => offer()) : proceed;
  felt.pick({
    picked,
    offered: draws.flatMap(({ cards }) => (cards.length === 1 ? cards : [])),
    mark: "Discard",
    shortMark: "✕",
    setting: null,
    toggle: (card) => offer(toggled(picked, card)),
  });
  const words = count
    ? ["You keep: ", h("strong", {}, ...withHand(choice.keeps))]
    : [h("strong", {}, "Your draw. "), prompt];
  if (count) speak(`You keep ${handText(choice.keeps)}.`);
  showDock(
    "draw",
    [h("p", {}, ...words)],
    [
      button("Stand pat", count ? null : press, { key: "S", look: "calling", move }),
      button(count ? label : "Draw", count ? press : null, { key: "D", look: "primary", move }),
    ],
  );
}

/**
 * @param {SetChoice | undefined} choice
 * @param {number} count Cards picked so far.
 * @param {string} note
 */
function settingPrompt(choice, count, note) {
  if (!choice) {
    const what = count ? "Tap one more card" : "Tap two cards";
    return h("p", {}, h("strong", {}, "Set your hand. "), `${what} for High; the others are Low.`);
  }
  if (choice.foul) return h("p", { class: "warning" }, "A foul: Low outranks High. Swap them.");
  return h("p", {}, note || "Set it, or tap a card to change it.");
}

/**
 * @param {Choices} choices
 * @param {Felt} felt
 * @param {Play} play
 */
export function offerSetting(choices, felt, play) {
  showSetting(choices, felt, play, [], "");
  focusFirstCard(felt);
}

/**
 * @param {Choices} choices
 * @param {Felt} felt
 * @param {Play} play
 * @param {string[]} picked The High hand so far.
 * @param {string} note What a helper said about it.
 */
function showSetting(choices, felt, play, picked, note) {
  const settings = choices.settings ?? [];
  const choice = settings.find(({ high }) => same(high, picked));
  const offer = (cards = picked, words = "") => showSetting(choices, felt, play, cards, words);
  felt.pick({
    picked,
    mark: "High",
    setting: choice ?? null,
    toggle: (card) => offer(toggled(picked, card).slice(-2)),
  });
  const helpers = choices.helpers.map(({ label, move, note }, index) => {
    const advised = settings.find((setting) => setting.move === move);
    const press = () => (advised ? offer(advised.high, note) : play(move));
    return button(label, press, { key: HELPER_KEYS[index], look: "minor" });
  });
  /** @param {SetChoice} setting */
  const set = ({ foul, move }) => {
    if (!foul) return play(move);
    warn(
      "A foul loses your wager.",
      "Foul anyway",
      () => play(move),
      () => offer(),
    );
  };
  if (choice)
    speak(`High: ${choice.high_name}. Low: ${choice.low_name}.${choice.foul ? " A foul." : ""}`);
  showDock(
    "set",
    [settingPrompt(choice, picked.length, note)],
    [
      ...helpers,
      button("Swap", choice ? () => offer(choice.low) : null, { key: "X", look: "minor" }),
      button("Set hand", choice ? () => set(choice) : null, {
        key: "D",
        look: "primary",
        move: choice?.move,
      }),
    ],
  );
}
