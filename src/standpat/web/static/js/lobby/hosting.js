/** Opening a home game, and finding the way back to one. */

import { address, api } from "../lib/api.js";
import { leaveFor } from "../lib/clicks.js";
import { byId, dialog, fill, find, h } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { onSubmit, readFields, writeFields } from "../lib/forms.js";
import { gameFacts, SHIPPED } from "../lib/games.js";
import { EveningForm } from "../lib/settings-form.js";

/** @import { Evening, Lobby, TableSummary } from "../protocol.js" */

/** @type {Omit<Evening, "level">} */
const USUAL = {
  games: SHIPPED.filter((game) => game.featured && game.is_poker).map(({ id }) => id),
  mix: "rotation",
  hands_each: 6,
  clock: 30,
  time_bank: 60,
  computers: 0,
  hints: false,
};

const form = find("#hosting form", HTMLFormElement);
const evening = new EveningForm(form);
const size = find("[name=size]", HTMLInputElement, form);
const host = find("#host", HTMLButtonElement);

/** @param {TableSummary} table */
function wayBack({ id, name, game, hands, stack }) {
  const facts = [
    gameFacts(game).title,
    plural(hands, "hand"),
    stack !== null && `${chips(stack)} chips`,
  ];
  const about = h("span", { class: "hint" }, facts.filter(Boolean).join(" · "));
  const href = address(`table#${id}`).href;
  return h("li", {}, h("a", { class: "button", href }, h("bdi", {}, name), about));
}

/** @param {Lobby} lobby */
export function showHomeGames(lobby) {
  const tables = lobby.tables.filter(({ kind }) => kind === "home");
  fill(byId("home-tables"), ...tables.map(wayBack));
  byId("home-tables").hidden = !tables.length;
  byId("unreachable").hidden = lobby.reachable;
  evening.write({ ...USUAL, level: lobby.level }, lobby.defaults, lobby.levels);
  writeFields(form, { player: lobby.name });
  host.disabled = false;
}

/** @param {string} [game] The only one to tick. */
export function openHosting(game) {
  if (game) evening.choose([game]);
  fitSeats();
  if (!dialog("hosting").open) dialog("hosting").showModal();
}

function fitSeats() {
  const { least, most } = evening.seats;
  if (least > most) return; // The room says why these games cannot share a table.
  [size.min, size.max] = [String(least), String(most)];
  if (size.value) size.value = String(Math.min(Math.max(size.valueAsNumber, least), most));
}

form.addEventListener("change", ({ target }) => target === size || fitSeats());

onSubmit(form, async () => {
  const { name, player, size } = readFields(form);
  const { id } = await api("api/home", { name, player, size, ...evening.read() });
  await leaveFor(address(`table#${id}`));
});
