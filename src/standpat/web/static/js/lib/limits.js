/** Which limits and which amounts a form offers for some games. */

import { find } from "./dom.js";
import { LIST } from "./format.js";
import { fields, offer, writeFields } from "./forms.js";

/** @import { GameFacts } from "./games.js" */

/**
 * Whether a field matters to a game that is dealt at a limit. A game against the house has none.
 * @type {Record<string, (game: GameFacts, limit: string | undefined) => boolean>}
 */
const MATTERS = {
  any: () => true,
  house: (game) => !game.is_poker,
  fixed: (_, limit) => limit === "fixed",
  smallBet: (game, limit) => limit === "fixed" || game.has_bring_in,
  blinds: (game) => game.has_blinds,
  bigBlind: (game, limit) => game.has_blinds || (game.is_poker && limit !== "fixed"),
  antes: (game) => game.is_poker && !game.has_blinds,
  bringIn: (game) => game.has_bring_in,
};

/**
 * @param {GameFacts} game
 * @param {string} limit The one that is asked for.
 */
function limitOf({ limits }, limit) {
  return limits.includes(limit) ? limit : limits[0];
}

/**
 * Shows the parts whose `data-when` matters to one of the games.
 * @param {HTMLElement} within
 * @param {GameFacts[]} games
 * @param {string} limit
 */
export function offerAmounts(within, games, limit) {
  for (const part of within.querySelectorAll("[data-when]")) {
    if (!(part instanceof HTMLElement)) continue;
    const matters = MATTERS[part.dataset.when ?? ""];
    const applies = games.some((game) => matters(game, limitOf(game, limit)));
    offer(part, applies);
  }
}

/** @param {GameFacts[]} games */
export function bigBlindLabel(games) {
  return games.some((game) => game.has_blinds) ? "Big blind" : "Least bet";
}

/**
 * Offers the limits that some game has, names the games that lack the chosen one, and gives it.
 * @param {HTMLElement} within It holds parts/settings.html's `limits`.
 * @param {GameFacts[]} games
 */
export function offerLimits(within, games) {
  const limits = [...new Set(games.flatMap((game) => game.limits))];
  const part = find("[data-limits]", HTMLElement, within);
  let limit = limits[0];
  offer(part, limits.length > 1);
  if (limits.length > 1) {
    for (const radio of fields(part)) radio.disabled = !limits.includes(radio.value);
    limit = fields(part).find(({ checked, disabled }) => checked && !disabled)?.value ?? limit;
    writeFields(part, { limit });
  }
  const notes = ["fixed", "pot", "no"].flatMap((other) => {
    const titles = games.filter((game) => limitOf(game, limit) === other).map((game) => game.title);
    if (other === limit || !titles.length) return [];
    return `${LIST.format(titles)} ${titles.length > 1 ? "stay" : "stays"} ${other} limit.`;
  });
  const note = find("[data-other-limits]", HTMLElement, within);
  note.textContent = notes.join(" ");
  note.hidden = !notes.length;
  return limit;
}
