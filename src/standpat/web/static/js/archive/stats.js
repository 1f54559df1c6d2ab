/** One game's statistics. */

import { address } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { chips } from "../lib/format.js";
import { Filters, offerSources } from "./filters.js";
import { Graph } from "./graph.js";
import { Opponents } from "./opponents.js";
import { shareBar, toneOf } from "./words.js";

/** @import { Series } from "./graph.js" */
/** @import { Habit, Stats } from "./types.js" */

/** With fewer hands than this, one big pot can upset the interval itself. */
const ENOUGH_HANDS = 100;

/** @type {Series[]} */
const SERIES = [
  { name: "In all", kind: "total", of: ([, net]) => net },
  { name: "At showdown", kind: "shown", of: ([, , shown]) => shown },
  { name: "Without showdown", kind: "unshown", of: ([, net, shown]) => net - shown },
];

const game = byId("stats").dataset.game ?? "";
const graph = new Graph(byId("graph"), byId("legend"));
const opponents = document.getElementById("opponents") && new Opponents();
/** @type {Filters<Stats>} */
const filters = new Filters("api/stats", { game }, show);

/** @param {Stats} stats */
function show(stats) {
  const { purse, purses, hands } = stats;
  offerSources(filters, stats);
  byId("figures").hidden = !hands;
  byId("nothing").hidden = hands > 0 || stats.behind;
  byId("nothing-words").textContent = purses.length
    ? "None of your hands match these filters."
    : "Your winnings, win rate and habits appear here once you have hands of this game.";
  if (!hands) return;
  byId("hands").textContent = chips(hands);
  byId("net").textContent = stats.net;
  byId("net").className = toneOf(stats.net);
  byId("in-tournaments").hidden = !stats.tournament;
  showRate(stats);
  graph.show(stats.graph, stats.currency, opponents ? SERIES : SERIES.slice(0, 1));
  fill(byId("habits"), ...stats.habits.map(habit));
  const { query, chosen } = filters;
  for (const counted of [query, chosen]) {
    counted.set("purse", purse);
    counted.set("own", "1");
  }
  opponents?.show(query);
  byId("export-csv").setAttribute("href", address(`api/hands.csv?${query}`).href);
  byId("see-hands").setAttribute("href", address(`hands?${chosen}`).href);
}

/** @param {number} rate */
function rateWords(rate) {
  /** @type {Intl.NumberFormatOptions} */
  const form = { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: "exceptZero" };
  return rate.toLocaleString("en", form).replace("-", "−");
}

/** @param {Stats} stats */
function showRate({ rate, ci95, hands, net }) {
  if (rate === null) return;
  byId("rate").textContent = rateWords(rate);
  byId("rate").className = toneOf(rateWords(rate));
  byId("margin").textContent = ci95 === null ? "" : `± ${rateWords(ci95).replace("+", "")}`;
  if (ci95 === null) {
    byId("verdict").textContent = "One hand is too few for an interval.";
    return;
  }
  const range = `95% interval: ${rateWords(rate - ci95)} to ${rateWords(rate + ci95)}.`;
  let verdict = "Luck alone could explain this.";
  if (hands < ENOUGH_HANDS) verdict = "That is too few hands to go on.";
  else if (Math.abs(rate) > ci95) verdict = "Luck alone is unlikely to explain this.";
  const opposed = net.startsWith(rate > 0 ? "−" : "+") && rate !== 0;
  if (opposed) verdict += " The winnings point the other way because the stakes varied.";
  byId("verdict").textContent = `${range} ${verdict}`;
}

/** @param {Habit} habit */
function habit({ name, among, times, chances }) {
  const share = chances ? times / chances : 0;
  return h(
    "li",
    {},
    h("span", {}, name),
    h("strong", {}, chances ? `${Math.round(share * 100)}%` : "–"),
    shareBar(share),
    h("span", { class: "hint" }, `${chips(times)} of ${chips(chances)} ${among}`),
  );
}

filters.load();
