/** Everything round the felt: the heading, the options and the side panel. */

import { address } from "../lib/api.js";
import { byId, fill, find, h } from "../lib/dom.js";
import { plural, SHORT_TITLES, TITLES } from "../lib/format.js";
import { readFields, writeFields } from "../lib/forms.js";
import { prefs, setPrefs } from "../lib/prefs.js";
import { tableEdge } from "../odds/chances.js";
import { percent } from "../odds/figures.js";

/** @import { Scene, Table } from "../protocol.js" */

let headings = 0;
const options = find("#options form", HTMLFormElement);
writeFields(options, prefs);
options.addEventListener("change", () => setPrefs(readFields(options)));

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
 * @param {Table} table
 * @param {Scene | null} scene
 */
export async function showHeading(table, scene) {
  const mine = ++headings;
  drawHeading(table, scene, null);
  const edge = await tableEdge(table);
  if (edge !== null && mine === headings) drawHeading(table, scene, edge);
}

/**
 * @param {Table} table
 * @param {Scene | null} scene
 * @param {number | null} houseEdge
 */
function drawHeading(table, scene, houseEdge) {
  const edge = houseEdge === null ? "" : percent(Math.abs(houseEdge), 2);
  const winner = (houseEdge ?? 0) < 0 ? "Player" : "House";
  const facts = [
    table.kind === "home" && table.closing && (table.closed ? "Closed" : "Last hand"),
    table.kind === "home" && !table.closing && table.paused && scene && "Paused",
    table.kind === "home" && table.evening.hints && "Hints allowed",
    table.stakes,
    table.hands_left > 0 && !table.closing
      ? `${plural(table.hands_left, "hand")} left`
      : scene && `Hand ${scene.number}`,
  ];
  byId("room").dataset.game = table.game;
  byId("game-title").textContent = (matchMedia("(width < 60rem)").matches ? SHORT_TITLES : TITLES)[
    table.game
  ];
  fill(
    byId("stakes"),
    facts.filter(Boolean).join(" · "),
    edge && " · ",
    edge && h("span", { class: "house-edge" }, `${winner} edge ${edge}`),
    table.kind === "home" && h("span", { class: "table-name" }, ` · ${table.name}`),
  );
  byId("reminder-title").textContent = TITLES[table.game];
  byId("reminder-text").textContent = table.reminder;
  byId("edge").hidden = !edge;
  byId("edge").textContent =
    `With best play, the ${winner.toLowerCase()} gains ${edge} of what is wagered here.`;
  byId("rules-link").setAttribute("href", address(`rules/${table.game}`).href);
  for (const option of options.querySelectorAll("[data-kind]")) {
    option.toggleAttribute("hidden", option.getAttribute("data-kind") !== table.kind);
  }
}

/**
 * @param {Table} table
 * @param {boolean} yourTurn
 */
export function showTitle(table, yourTurn) {
  document.title = `${yourTurn ? "● Your turn · " : ""}${TITLES[table.game]} · Standpat`;
}
