/** The list of your hands. */

import { playingCard } from "../cards/playing-card.js";
import { address, api } from "../lib/api.js";
import { byId, fill, find, h } from "../lib/dom.js";
import { plural, TITLES } from "../lib/format.js";
import { complain, toast } from "../lib/toast.js";
import { Filters } from "./filters.js";
import { takeImports } from "./importer.js";
import { toneOf, when } from "./words.js";

/** @import { HandList, HandRow } from "./types.js" */

/** @type {Filters<HandList>} */
const filters = new Filters("api/hands", {}, show);

function page() {
  return Number(filters.get("page")) || 1;
}

/** @param {HandList} list */
function show({ hands, count, pages, purses, behind }) {
  if (page() > Math.max(pages, 1)) return filters.set({ page: "" });
  const any = purses.length > 0;
  byId("filter-box").hidden = !any;
  byId("results").hidden = !any && !behind;
  byId("nothing").hidden = any || behind;
  const imported = purses.filter(({ purse }) => purse !== "played");
  filters.offer("purse", [
    ["", "Anywhere"],
    ["played", "Played here"],
    ["imported", "Imported"],
    ...imported.map(({ purse, label }) => [purse, label]),
  ]);
  const found = count ? plural(count, "hand") : "No hands match these filters.";
  const stakes = count && filters.get("stakes") ? ` at ${filters.get("stakes")}` : "";
  byId("count").textContent = behind ? "Filing your latest hands…" : found + stakes;
  showActions(count, behind);
  fill(byId("list"), ...hands.map(row));
  byId("pager").hidden = pages < 2;
  byId("page-place").textContent = `Page ${page()} of ${pages.toLocaleString("en")}`;
  find("#page-back", HTMLButtonElement).disabled = page() === 1;
  find("#page-on", HTMLButtonElement).disabled = page() >= pages;
}

/**
 * @param {number} count
 * @param {boolean} behind
 */
function showActions(count, behind) {
  byId("list-actions").hidden = !count || behind;
  byId("export-phh").setAttribute("href", address(`api/hands.phhs?${filters.query}`).href);
  byId("export-csv").setAttribute("href", address(`api/hands.csv?${filters.query}`).href);
  byId("ask-remove").hidden = ["", "played"].includes(filters.get("purse"));
  byId("remove-words").textContent =
    `This takes ${plural(count, "imported hand")} out of your list and statistics. ` +
    "Your own files are not touched, so you can import them again.";
}

/** @param {HandRow} hand */
function row(hand) {
  const where = hand.played ? hand.place || "Played here" : hand.place || "Imported";
  const cards = hand.cards.length ? hand.cards : ["??", "??", "??"];
  const link = h(
    "a",
    { href: address(`hands/${hand.id}`).href, "data-game": hand.game },
    h("span", { class: "cards" }, ...cards.map((card) => playingCard(card))),
    h("span", { class: "game" }, h("strong", {}, TITLES[hand.game]), " ", hand.stakes),
    h("bdi", { class: "outcome" }, hand.outcome),
    h("span", { class: "where" }, h("bdi", {}, where), hand.number && ` · #${hand.number}`),
    h("span", { class: "when" }, when(hand)),
    h("span", { class: `net ${toneOf(hand.net)}` }, hand.net),
  );
  return h("li", {}, link);
}

/** @param {number} by */
function turnPage(by) {
  filters.set({ page: String(page() + by) });
  byId("results").scrollIntoView();
}

byId("page-back").addEventListener("click", () => turnPage(-1));
byId("page-on").addEventListener("click", () => turnPage(1));
byId("remove-now").addEventListener("click", async () => {
  try {
    const { removed } = await api("api/hands/remove", Object.fromEntries(filters.query));
    toast(`Removed ${plural(removed, "hand")}.`);
    filters.reset({});
  } catch (error) {
    complain(error);
  }
});
// Old hands sort below those played today, so the list turns to what came in.
takeImports((report) => (report.added ? filters.reset({ purse: "imported" }) : filters.load()));
filters.load();
