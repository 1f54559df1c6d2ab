/** Starting a tournament against computers: at once, or with options. */

import { address, api } from "../lib/api.js";
import { leaveFor } from "../lib/clicks.js";
import { byId, dialog, fill, find, h } from "../lib/dom.js";
import { onSubmit, readFields, writeFields } from "../lib/forms.js";
import { definitionsOf, MixForm, USUAL_MIX } from "../tournament/form/mix.js";

/** @import { Lobby, SitAndGoWish } from "../protocol.js" */

const USUAL_PLAYERS = 6;

const form = find("#sit-and-go-options form", HTMLFormElement);
const mix = new MixForm(form);
const players = find("[name=players]", HTMLInputElement, form);
/** @type {Lobby["tournaments"]} */
let unfinished = [];

/** @param {SitAndGoWish} wish */
async function start(wish) {
  const { id } = await api("api/sit-and-go", wish);
  await leaveFor(address(`table#${id}`));
}

/**
 * Goes on with your unfinished one, if there is one.
 * @param {string} [game] Without it, the usual mix.
 */
export function sitAndGo(game) {
  const games = game ? [game] : USUAL_MIX;
  return start({ games, definitions: definitionsOf(games) });
}

/** @param {Lobby} lobby */
export function openSitAndGo({ levels, level, tournaments }) {
  unfinished = tournaments.filter(({ kind, stage }) => kind === "solo" && stage === "playing");
  const chosen = readFields(form);
  const options = levels.map(({ name, label }) => h("option", { value: name }, label));
  fill(find("[name=level]", HTMLSelectElement, form), ...options);
  writeFields(form, { players: chosen.players ?? USUAL_PLAYERS, level: chosen.level ?? level });
  const games = mix.games.map(({ id }) => id);
  mix.write({ games: games.length ? games : USUAL_MIX, limit: mix.limit });
  fitToGames();
  dialog("sit-and-go-options").showModal();
}

function fitToGames() {
  players.max = String(mix.seats);
  if (players.valueAsNumber > mix.seats) players.value = players.max;
  const games = mix.games.map(({ id }) => id).join();
  byId("gives-up").hidden = !unfinished.some((each) => each.games.join() === games);
}

find("[data-mix]", HTMLElement, form).addEventListener("input", fitToGames);

onSubmit(form, () => {
  const { level } = readFields(form);
  const limit = /** @type {SitAndGoWish["limit"]} */ (mix.limit);
  return start({ ...mix.read(), limit, players: players.valueAsNumber, level, fresh: true });
});
