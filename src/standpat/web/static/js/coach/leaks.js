/** Your leaks in one game. */

import { Filters, offerSources } from "../archive/filters.js";
import { Graph } from "../archive/graph.js";
import { replayLink, shareBar, showPager, toneOf, when } from "../archive/words.js";
import { playingCard } from "../cards/playing-card.js";
import { withCards } from "../cards/text.js";
import { address } from "../lib/api.js";
import { byId, fill, h, redraw, relabel } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { sign } from "./marks.js";
import { Reviewing } from "./reviewing.js";

/** @import { Series } from "../archive/graph.js" */
/** @import { CostlyHand, Kind, Leaks, Reviews } from "../archive/types.js" */

/** @type {Series[]} */
const SERIES = [
  { name: "Real", kind: "total", of: ([, net]) => net },
  { name: "Result without luck", kind: "unshown", of: ([, net, luck]) => net - luck },
];
const FEW_KINDS = 6;

const game = byId("leaks").dataset.game ?? "";
const isPoker = document.getElementById("graph") !== null;
const isCoached = document.getElementById("uncoached") === null;
const graph = isPoker ? new Graph(byId("graph"), byId("legend")) : null;
/** @type {Filters<Leaks>} */
const filters = new Filters("api/leaks", { game }, show);
const reviewing = new Reviewing(offer, () => filters.load());
/** @type {Leaks | null} */
let shown = null;
let everyKind = false;

function query() {
  const chosen = filters.query;
  chosen.set("purse", shown?.purse ?? "");
  return chosen;
}

/** @param {Leaks} leaks */
function show(leaks) {
  if (filters.page > Math.max(leaks.pages, 1)) return filters.set({ page: "" });
  if (filters.get("kind") && !leaks.count) return filters.set({ kind: "" });
  shown = leaks;
  offerSources(filters, leaks);
  byId("figures").hidden = !leaks.reviewed;
  reviewing.check(query());
  if (!leaks.reviewed) return;
  byId("note").hidden = !leaks.note || !isCoached;
  byId("note").textContent = leaks.note;
  showFigures(leaks);
  showMistakes(leaks);
  if (graph) showLuck(leaks);
  byId("unjudged").hidden = !leaks.unjudged.length || !isCoached;
  fill(
    byId("reasons"),
    ...leaks.unjudged.map(({ why, hands }) =>
      h("li", {}, h("strong", {}, `${plural(hands, "hand")}: `), h("bdi", {}, why)),
    ),
  );
}

/** @param {Reviews} reviews */
function offer({ waiting }) {
  if (!shown) return;
  const { reviewed, purses, behind } = shown;
  byId("offer").hidden = !waiting?.hands;
  byId("nothing").hidden = !waiting || waiting.hands > 0 || reviewed > 0 || behind;
  byId("nothing-words").textContent = purses.length
    ? "None of your hands match these filters."
    : isCoached
      ? "Play or import some hands of this game, and the coach will show where you give up the most."
      : "Play or import some hands of this game first.";
  if (!waiting) return;
  const { hands, stale } = waiting;
  const fresh = hands > stale ? `${plural(hands - stale, "hand")} not yet reviewed. ` : "";
  const old = stale
    ? `${plural(stale, "hand")} reviewed by an earlier coach, and shown as it was.`
    : "";
  const first =
    reviewed || !isCoached
      ? ""
      : "The coach marks each decision, and adds up what the mistakes cost.";
  byId("offer-words").textContent = fresh + old + first;
  relabel(byId("review-all"), `Review ${plural(hands, "hand")}`);
}

/** @param {Leaks} leaks */
function showFigures(leaks) {
  const { reviewed, judged, lost, rate, bets_rate } = leaks;
  byId("reviewed").textContent = chips(reviewed);
  byId("judged").textContent = judged < reviewed ? `${chips(reviewed - judged)} not judged` : "";
  byId("lost").textContent = judged ? lost : "–";
  byId("rate").textContent = rate ?? "–";
  const bets = bets_rate?.toLocaleString("en", { maximumFractionDigits: 1 });
  const unit = isPoker ? "small bet" : "wager";
  byId("bets-rate").textContent = bets_rate ? `${bets} ${unit}${bets === "1" ? "" : "s"}` : "";
  /** @param {"good" | "inaccurate" | "blunder"} mark @param {number} count @param {string} word */
  const line = (mark, count, word) =>
    h("span", {}, sign(mark, ""), h("strong", {}, chips(count)), ` ${word}`);
  fill(
    byId("counts"),
    line("good", leaks.good, "good"),
    line("inaccurate", leaks.inaccurate, "inaccurate"),
    line("blunder", leaks.blunders, leaks.blunders === 1 ? "blunder" : "blunders"),
  );
}

/** @param {Leaks} leaks */
function showMistakes({ kinds, hands, pages, good, purse }) {
  const chosen = kinds.find((kind) => kind.chosen)?.kind ?? "";
  byId("mistakes").hidden = !kinds.length;
  byId("flawless").hidden = kinds.length > 0 || !good;
  const listed = everyKind ? kinds : kinds.slice(0, FEW_KINDS);
  // Choosing a kind must not redraw the button that has the focus.
  const drawn = listed.map((kind) => ({ ...kind, chosen: false }));
  redraw(byId("kinds"), drawn, () => listed.map(kindItem));
  byId("kinds")
    .querySelectorAll("button")
    .forEach((button, place) => {
      button.ariaPressed = String(kinds[place].chosen);
    });
  byId("more-kinds").hidden = kinds.length <= FEW_KINDS || everyKind;
  byId("chosen").hidden = !chosen;
  byId("chosen-kind").textContent = chosen;
  const among = filters.chosen;
  among.set("purse", purse);
  among.set("result", "mistakes");
  for (const name of ["kind", "page"]) among.delete(name);
  redraw(byId("costly"), [hands, `${among}`], () => hands.map((hand) => handItem(hand, among)));
  showPager(filters.page, pages);
}

/** @param {Kind} kind */
function kindItem({ kind, kind_id, times, lost, share }) {
  const onclick = () => {
    const isChosen = shown?.kinds.some((each) => each.chosen && each.kind_id === kind_id);
    filters.set({ kind: isChosen ? "" : kind_id, page: "" });
    byId("costly-head").parentElement?.scrollIntoView({ block: "nearest" });
  };
  const href = address(`practice/${game}?${new URLSearchParams({ kind: kind_id })}`).href;
  const part = share < 0.005 ? "under 1%" : `${Math.round(share * 100)}%`;
  const often = times === 1 ? "Once" : `${chips(times)} times`;
  const small = "button small";
  return h(
    "li",
    {},
    h("strong", {}, kind),
    h("span", { class: "hint" }, `${often}, giving up ${lost}: ${part} of the value lost`),
    shareBar(share),
    h(
      "span",
      { class: "row" },
      h(
        "button",
        { type: "button", class: small, "aria-label": `Hands: ${kind}`, onclick },
        "Hands",
      ),
      h("a", { class: small, "aria-label": `Practise: ${kind}`, href }, "Practise"),
    ),
  );
}

/**
 * @param {CostlyHand} hand
 * @param {URLSearchParams} among The hands that the replayer goes on to.
 */
function handItem(hand, among) {
  const { number, mark, kind, played, better } = hand.worst;
  const more = hand.mistakes > 1 ? `, and ${chips(hand.mistakes - 1)} more` : "";
  const link = h(
    "a",
    { href: `${replayLink(hand.id, among)}#decision=${number}` },
    h("span", { class: "cards" }, ...hand.cards.map((card) => playingCard(card))),
    h("strong", { class: "kind" }, kind + more),
    h("span", { class: "plays" }, ...withCards(`${played}. Better: ${better}.`)),
    h("span", { class: "when" }, `${hand.stakes} · ${when(hand)}`),
    h("span", { class: "cost" }, sign(mark), `−${hand.lost}`),
  );
  return h("li", {}, link);
}

/** @param {Leaks} leaks */
function showLuck(leaks) {
  const { all_ins, unknown_all_ins: unknown } = leaks;
  for (const name of /** @type {const} */ (["net", "without_luck", "luck"])) {
    byId(name).textContent = leaks[name];
    byId(name).className = toneOf(leaks[name]);
  }
  const measured = all_ins
    ? `In ${plural(all_ins, "all-in")}, your expected share of each pot replaces what fell.`
    : `No all-ins ${unknown ? "could be measured" : "with cards to come"}, so the results are the same.`;
  const left = `${plural(unknown, "all-in")} left unchanged, as the hands at that moment are not known.`;
  byId("all-ins").textContent = unknown ? `${measured} ${left}` : measured;
  byId("luck-graph").hidden = !all_ins;
  graph?.show(leaks.graph, leaks.currency, SERIES);
}

byId("review-all").addEventListener("click", () => reviewing.start(Object.fromEntries(query())));
byId("any-kind").addEventListener("click", () => {
  filters.set({ kind: "", page: "" });
  byId("costly-head").focus();
});
byId("more-kinds").addEventListener("click", () => {
  everyKind = true;
  if (shown) showMistakes(shown);
  byId("kinds").children[FEW_KINDS].querySelector("button")?.focus();
});
filters.turnPages(byId("costly-head"));
filters.load();
