/** Everything round the felt: the heading, the options and the side panel. */

import { api } from "../lib/api.js";
import { byId, fill, find, h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { readFields, writeFields } from "../lib/forms.js";
import { dress, gameFacts, rulesAddress } from "../lib/games.js";
import { prefs, setPrefs } from "../lib/prefs.js";
import { complain } from "../lib/toast.js";
import { tableEdge } from "../odds/chances.js";
import { percent } from "../odds/figures.js";

/** @import { Scene, TableView, TableGame } from "../protocol.js" */
/** @import { Fact } from "./format.js" */

let headings = 0;
/** The game that the Rules dialog is about. */
let explained = { table: "", game: "" };
const options = find("#options form", HTMLFormElement);
writeFields(options, prefs);
options.addEventListener("change", () => setPrefs(readFields(options)));

/** @param {TableView} table */
function offerRules({ id, game }) {
  if (game === explained.game) return;
  explained = { table: id, game };
  byId("rules-link").setAttribute("href", String(rulesAddress(game)));
  byId("save-game").hidden = true;
  if (byId("reminder").matches("[open]")) fetchFile().catch(complain);
}

/** A house game's prose is not in the updates, so its whole file is fetched when it is wanted. */
async function fetchFile() {
  const asked = explained;
  if (!asked.game || gameFacts(asked.game).is_shipped) return;
  /** @type {TableGame} */
  const { facts, definition } = await api("api/table/game", asked);
  if (asked !== explained) return;
  byId("rules-link").setAttribute("href", String(rulesAddress(asked.game, definition)));
  const save = find("#save-game", HTMLAnchorElement);
  URL.revokeObjectURL(save.href);
  save.href = URL.createObjectURL(new Blob([definition], { type: "application/toml" }));
  save.download = `${facts.key}.toml`;
  save.hidden = false;
}

new MutationObserver(() => {
  if (byId("reminder").matches("[open]")) fetchFile().catch(complain);
}).observe(byId("reminder"), { attributeFilter: ["open"] });

/** @param {boolean} open */
export function showSide(open) {
  byId("side").classList.toggle("open", open);
  byId("open-side").setAttribute("aria-expanded", String(open));
  byId("open-side").classList.remove("unread");
}

// Opening the panel or turning the screen shows the latest lines.
const resized = new ResizeObserver((lists) => {
  for (const { target } of lists) target.scrollTop = target.scrollHeight;
});
for (const list of document.querySelectorAll(".lines")) resized.observe(list);

byId("open-side").addEventListener("click", () => showSide(!byId("side").matches(".open")));
byId("felt").addEventListener("click", () => byId("side").matches(".open") && showSide(false));

/**
 * @param {TableView} table
 * @param {Scene | null} scene
 */
export function handCount({ hands_left, closing }, scene) {
  if (hands_left > 0 && !closing) return `${plural(hands_left, "hand")} left`;
  return scene && `Hand ${scene.number}`;
}

/**
 * @param {TableView} table
 * @param {Fact[]} facts
 */
export async function showHeading(table, facts) {
  const mine = ++headings;
  drawHeading(table, facts, null);
  const edge = await tableEdge(table);
  if (edge !== null && mine === headings) drawHeading(table, facts, edge);
}

/**
 * @param {TableView} table
 * @param {Fact[]} facts
 * @param {number | null} houseEdge
 */
function drawHeading(table, facts, houseEdge) {
  const edge = houseEdge === null ? "" : percent(Math.abs(houseEdge), 2);
  const winner = (houseEdge ?? 0) < 0 ? "Player" : "House";
  const game = gameFacts(table.game);
  const isNarrow = matchMedia("(width < 60rem)").matches;
  dress(byId("room"), table.game);
  byId("game-title").textContent = isNarrow ? game.short_title : game.title;
  fill(
    byId("stakes"),
    facts.filter(Boolean).join(" · "),
    edge && " · ",
    edge && h("span", { class: "house-edge" }, `${winner} edge ${edge}`),
    table.kind === "home" && h("span", { class: "table-name" }, ` · ${table.name}`),
  );
  byId("reminder-title").textContent = game.title;
  byId("reminder-text").textContent = table.reminder;
  byId("edge").hidden = !edge;
  byId("edge").textContent =
    `With best play, the ${winner.toLowerCase()} gains ${edge} of what is wagered here.`;
  offerRules(table);
  for (const option of options.querySelectorAll("[data-kind]")) {
    option.toggleAttribute("hidden", option.getAttribute("data-kind") !== table.kind);
  }
}

/**
 * @param {TableView} table
 * @param {boolean} yourTurn
 */
export function showTitle(table, yourTurn) {
  document.title = `${yourTurn ? "● Your turn · " : ""}${gameFacts(table.game).title} · Standpat`;
}
