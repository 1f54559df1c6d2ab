/** The list of your hands. */

import { playingCard } from "../cards/playing-card.js";
import { handSign } from "../coach/marks.js";
import { Reviewing } from "../coach/reviewing.js";
import { address, api } from "../lib/api.js";
import { oneAtATime } from "../lib/clicks.js";
import { byId, dialog, h, redraw, relabel } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { dress, gameFacts, SHIPPED } from "../lib/games.js";
import { complain, toast } from "../lib/toast.js";
import { Filters } from "./filters.js";
import { takeImports } from "./importer.js";
import { replayLink, showPager, toneOf, when } from "./words.js";

/** @import { HandList, ListedHand, Report, Reviews } from "./types.js" */

/** @type {Filters<HandList>} */
const filters = new Filters("api/hands", {}, show);
const reviewing = new Reviewing(offerReviews, () => filters.load());
/** What each button that starts a review asks for. */
const wishes = { "review-import": {}, "review-sitting": {} };
/** The latest import added hands, and its report is on show. */
let hasImport = false;
/** What the list shows, which lags behind the form. Nothing else may be removed or reviewed. */
let listed = filters.query;

/** @param {HandList} list */
function show({ hands, count, pages, purses, games, behind }) {
  if (filters.page > Math.max(pages, 1)) return filters.set({ page: "" });
  listed = filters.query;
  const any = purses.length > 0;
  byId("filter-box").hidden = !any;
  byId("results").hidden = !any && !behind;
  byId("nothing").hidden = any || behind;
  const titles = [...SHIPPED, ...games].map(({ id, title }) => [id, title]);
  filters.offer("game", [["", "All games"], ...titles]);
  // Without tournaments, the cash games are all that was played here.
  const hasTournaments = purses.some(({ purse }) => purse === "played-tournament");
  const others = purses.filter(({ purse }) => hasTournaments || purse !== "played");
  filters.offer("purse", [
    ["", "Anywhere"],
    [hasTournaments ? "here" : "played", "Played here"],
    ["imported", "Imported"],
    ...others.map(({ purse, label }) => [purse, label]),
  ]);
  const found = count ? plural(count, "hand") : "No hands match these filters.";
  byId("count").textContent = behind ? "Filing your latest hands…" : found;
  showActions(count, behind);
  const { chosen } = filters;
  redraw(byId("list"), [hands, `${chosen}`], () => hands.map((hand) => row(hand, chosen)));
  showPager(filters.page, pages);
  reviewing.check(listed);
}

/**
 * @param {number} count
 * @param {boolean} behind
 */
function showActions(count, behind) {
  byId("list-actions").hidden = !count || behind;
  byId("export-phh").setAttribute("href", address(`api/hands.phhs?${listed}`).href);
  byId("export-csv").setAttribute("href", address(`api/hands.csv?${listed}`).href);
  byId("ask-remove").hidden = ["", "here", "played", "played-tournament"].includes(
    filters.get("purse"),
  );
  byId("remove-words").textContent =
    `This takes ${plural(count, "imported hand")} out of your list and statistics. ` +
    "Your own files are not touched, so you can import them again.";
}

/** @param {Reviews} reviews */
function offerReviews({ waiting, sitting }) {
  byId("review-these").hidden = !waiting?.hands;
  relabel(byId("review-these"), `Review ${plural(waiting?.hands ?? 0, "hand")}`);
  if (waiting) offerImport();
  else byId("review-import").hidden = true;
  byId("sitting").hidden = !sitting?.waiting;
  if (!sitting) return;
  wishes["review-sitting"] = { purse: "here", since: sitting.since };
  const left =
    sitting.waiting < sitting.hands ? `, ${chips(sitting.waiting)} not yet reviewed` : "";
  const began = when({ at: sitting.since, timed: true });
  byId("sitting-words").textContent = `${plural(sitting.hands, "hand")} from ${began}${left}.`;
}

/**
 * @param {Report} report
 * @param {boolean} watched It ended before this page's eyes, and not while the person was away.
 */
function imported({ added, after }, watched) {
  wishes["review-import"] = { purse: "imported", after: String(after) };
  hasImport = added > 0;
  // Old hands sort below those played today, so the list turns to what came in.
  if (watched && added) filters.reset({ purse: "imported" });
  else if (watched) filters.load();
  else offerImport();
}

async function offerImport() {
  if (!hasImport || byId("import").hidden) return;
  const query = new URLSearchParams(wishes["review-import"]);
  /** @type {Reviews | null} */
  const reviews = await api(`api/reviews?${query}`).catch(() => null);
  const busy = !byId("import-stop").hidden || reviewing.isRunning;
  byId("review-import").hidden = busy || !reviews?.waiting?.hands;
}

/** @param {ListedHand} hand The figure that the list is sorted by, when that is by result. */
function inBets({ bets, game }) {
  if (bets === null) return null;
  const size = Math.abs(bets).toLocaleString("en", { maximumFractionDigits: 2 });
  const unit = gameFacts(game).is_poker ? "big bet" : "wager";
  return h("small", {}, `${size} ${unit}${size === "1" ? "" : "s"}`);
}

/**
 * @param {ListedHand} hand
 * @param {URLSearchParams} chosen The replayer keeps to these.
 */
function row(hand, chosen) {
  const byResult = ["best", "worst"].includes(chosen.get("order") ?? "");
  const where = hand.played ? hand.place || "Played here" : hand.place || "Imported";
  const cards = hand.cards.length ? hand.cards : ["??", "??", "??"];
  const fan = h("span", { class: "cards" }, ...cards.map((card) => playingCard(card)));
  fan.style.setProperty("--count", String(cards.length));
  const link = h(
    "a",
    { href: replayLink(hand.id, chosen) },
    fan,
    h("span", { class: "game" }, h("strong", {}, gameFacts(hand.game).title), " ", hand.stakes),
    h("bdi", { class: "outcome" }, hand.outcome),
    h("span", { class: "where" }, h("bdi", {}, where), hand.number && ` · #${hand.number}`),
    h("span", { class: "when" }, when(hand)),
    h("span", { class: "marks" }, hand.marks && handSign(hand.marks)),
    h("span", { class: `net ${toneOf(hand.net)}` }, hand.net, byResult && inBets(hand)),
  );
  return h("li", {}, dress(link, hand.game));
}

async function remove() {
  byId("remove-now").textContent = "Removing…";
  try {
    const { removed } = await api("api/hands/remove", Object.fromEntries(listed));
    toast(`Removed ${plural(removed, "hand")}.`);
    // Until the list comes again, its rows would lead to hands that have gone.
    redraw(byId("list"), null, () => []);
    byId("list-actions").hidden = true;
    filters.reset({});
  } catch (error) {
    complain(error);
    filters.load();
  }
  dialog("remove").close();
  byId("remove-now").textContent = "Remove";
}

filters.turnPages(byId("results"));
byId("review-these").addEventListener("click", () => reviewing.start(Object.fromEntries(listed)));
byId("review-sitting").addEventListener("click", () => reviewing.start(wishes["review-sitting"]));
byId("review-import").addEventListener("click", () => reviewing.start(wishes["review-import"]));
byId("remove-now").addEventListener("click", oneAtATime(remove));
takeImports(imported);
filters.load();
