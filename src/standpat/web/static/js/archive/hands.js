/** The list of your hands. */

import { playingCard } from "../cards/playing-card.js";
import { handSign } from "../coach/marks.js";
import { Reviewing } from "../coach/reviewing.js";
import { address, api } from "../lib/api.js";
import { byId, h, redraw } from "../lib/dom.js";
import { chips, plural, TITLES } from "../lib/format.js";
import { complain, toast } from "../lib/toast.js";
import { Filters } from "./filters.js";
import { takeImports } from "./importer.js";
import { showPager, toneOf, when } from "./words.js";

/** @import { HandList, ListedHand, Report, Reviews } from "./types.js" */

/** @type {Filters<HandList>} */
const filters = new Filters("api/hands", {}, show);
const reviewing = new Reviewing(offerReviews, () => filters.load());
/** What each button that starts a review asks for. */
const wishes = { "review-import": {}, "review-sitting": {} };
/** The offer outlasts any other review, since only one can run at a time. */
let importAwaitsReview = false;

/** @param {HandList} list */
function show({ hands, count, pages, purses, behind }) {
  if (filters.page > Math.max(pages, 1)) return filters.set({ page: "" });
  const any = purses.length > 0;
  byId("filter-box").hidden = !any;
  byId("results").hidden = !any && !behind;
  byId("nothing").hidden = any || behind;
  const others = purses.filter(({ purse }) => purse !== "played");
  filters.offer("purse", [
    ["", "Anywhere"],
    ["played", "Played here"],
    ["imported", "Imported"],
    ...others.map(({ purse, label }) => [purse, label]),
  ]);
  const found = count ? plural(count, "hand") : "No hands match these filters.";
  const stakes = count && filters.get("stakes") ? ` at ${filters.get("stakes")}` : "";
  byId("count").textContent = behind ? "Filing your latest hands…" : found + stakes;
  showActions(count, behind);
  redraw(byId("list"), hands, () => hands.map(row));
  showPager(filters.page, pages);
  reviewing.check(filters.query);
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

/** @param {Reviews} reviews */
function offerReviews({ waiting, sitting }) {
  byId("review-these").hidden = !waiting?.hands;
  byId("review-these").textContent = `Review ${plural(waiting?.hands ?? 0, "hand")}`;
  const importing = !byId("import-stop").hidden;
  byId("review-import").hidden = !importAwaitsReview || importing || !waiting?.hands;
  byId("sitting").hidden = !sitting?.waiting;
  if (!sitting) return;
  wishes["review-sitting"] = { purse: "played", since: sitting.since };
  const left =
    sitting.waiting < sitting.hands ? `, ${chips(sitting.waiting)} not yet reviewed` : "";
  const began = when({ at: sitting.since, timed: true });
  byId("sitting-words").textContent = `${plural(sitting.hands, "hand")} from ${began}${left}.`;
}

/** @param {Report} report */
function imported({ added, after }) {
  wishes["review-import"] = { purse: "imported", after };
  importAwaitsReview = added > 0;
  // Old hands sort below those played today, so the list turns to what came in.
  if (added) filters.reset({ purse: "imported" });
  else filters.load();
}

/** @param {ListedHand} hand */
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
    h("span", { class: "marks" }, hand.marks && handSign(hand.marks)),
    h("span", { class: `net ${toneOf(hand.net)}` }, hand.net),
  );
  return h("li", {}, link);
}

filters.turnPages(byId("results"));
byId("review-these").addEventListener("click", () => {
  reviewing.start(Object.fromEntries(filters.query));
});
for (const id of /** @type {const} */ (["review-import", "review-sitting"])) {
  byId(id).addEventListener("click", () => reviewing.start(wishes[id]));
}
byId("review-import").addEventListener("click", () => {
  importAwaitsReview = false;
});
byId("remove-now").addEventListener("click", async () => {
  try {
    const { removed } = await api("api/hands/remove", Object.fromEntries(filters.query));
    toast(`Removed ${plural(removed, "hand")}.`);
    filters.reset({});
  } catch (error) {
    complain(error);
  }
});
takeImports(imported);
filters.load();
