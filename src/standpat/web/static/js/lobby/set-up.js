/** Choosing opponents and stakes for a table of your own. */

import { address, api } from "../lib/api.js";
import { leaveFor } from "../lib/clicks.js";
import { byId, dialog, fill, find, h } from "../lib/dom.js";
import { onSubmit, readFields, writeFields } from "../lib/forms.js";
import { gameFacts } from "../lib/games.js";
import { fileOf } from "../lib/house-variants.js";
import { SettingsForm } from "../lib/settings-form.js";

/** @import { Game, Lobby, TableSummary } from "../protocol.js" */

const USUAL_OPPONENTS = 5;

const form = find("#set-up form", HTMLFormElement);
const settings = new SettingsForm(form);

/** @type {{game: Game, levels: Lobby["levels"]}} */
let chosen = { game: "", levels: [] };

/** @param {{game: Game} & Record<string, unknown>} wish The body of `api/solo`. */
export async function sit(wish) {
  const file = fileOf(wish.game);
  const { id } = await api("api/solo", { ...wish, definitions: file ? [file] : [] });
  await leaveFor(address(`table#${id}`));
}

/**
 * @param {string} name
 * @param {string | number} value
 * @param {string} label
 */
function segment(name, value, label) {
  return h("label", {}, h("input", { type: "radio", name, value }), label);
}

function describeLevel() {
  const { level } = readFields(form);
  byId("level-about").textContent = chosen.levels.find(({ name }) => name === level)?.about ?? "";
}

/**
 * @param {Game} game
 * @param {Lobby} lobby
 * @param {TableSummary | undefined} saved
 */
export function openSetUp(game, lobby, saved) {
  const { least, most, title } = gameFacts(game);
  chosen = { game, levels: lobby.levels };
  const counts = Array.from({ length: most - least + 1 }, (_, index) => least - 1 + index);
  fill(byId("opponents"), ...counts.map((count) => segment("opponents", count, String(count))));
  fill(byId("levels"), ...lobby.levels.map(({ name, label }) => segment("level", name, label)));
  writeFields(form, {
    opponents: saved?.opponents ?? Math.min(Math.max(USUAL_OPPONENTS, least - 1), most - 1),
    level: lobby.levels.find(({ name }) => name === saved?.level)?.name ?? lobby.level,
  });
  settings.write(saved?.settings ?? lobby.defaults);
  settings.showFor([game]);
  describeLevel();
  byId("set-up-title").textContent = title;
  byId("replaces").hidden = !saved;
  dialog("set-up").showModal();
}

form.addEventListener("change", describeLevel);

onSubmit(form, () => {
  const { opponents, level } = readFields(form);
  const { game } = chosen;
  return sit({ game, fresh: true, opponents: Number(opponents), level, settings: settings.read() });
});
