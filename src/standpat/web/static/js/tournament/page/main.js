/** A tournament's own page: the link that friends get. */

import { showTournamentLink } from "../../home/invite.js";
import { address, download } from "../../lib/api.js";
import { oneAtATime } from "../../lib/clicks.js";
import { byId, find, redraw } from "../../lib/dom.js";
import { complain } from "../../lib/toast.js";
import { DealPanel } from "../deal.js";
import { follow } from "../following.js";
import { showCode } from "../qr-code.js";
import { standingsTable } from "../tables.js";
import { countdown, showFacts } from "./facts.js";
import { Host } from "./host.js";
import { You } from "./you.js";

/** @import { News } from "../following.js" */

const id = location.hash.slice(1);

const send = follow({
  show,
  status(online) {
    byId("offline").hidden = online;
  },
  refused(why) {
    countdown.stop();
    for (const open of document.querySelectorAll("dialog")) open.close();
    byId("tournament").hidden = byId("offline").hidden = true;
    byId("refused").hidden = false;
    find("#refused .problem", HTMLElement).textContent = why;
  },
});
const yours = new You(send);
const host = new Host(send);
const deal = new DealPanel(byId("deal"), send);

/** @param {News} news */
function show(news) {
  byId("tournament").hidden = false;
  showFacts(news);
  yours.show(news);
  showDeal(news);
  host.show(news);
  showStandings(news);
  showSharing(news);
}

/**
 * The ways to propose one stay folded away, but a proposal must be seen.
 * @param {News} news
 */
function showDeal(news) {
  const part = find("#dealing", HTMLDetailsElement);
  deal.show(news);
  part.hidden = byId("deal").hidden;
  part.open ||= Boolean(news.tournament.deal);
}

/** @param {News} news */
function showStandings({ standings, tournament, you }) {
  const { stage, kind, tables } = tournament;
  byId("keeping").hidden = stage !== "finished";
  byId("season").hidden = !you.host || kind === "solo";
  redraw(byId("standings"), [standings, stage, tables, you.name], () => [
    standings.length > 0 && standingsTable(standings, tournament, you.name),
  ]);
}

/** @param {News} news */
function showSharing({ tournament: { stage, kind }, you }) {
  byId("sharing").hidden = kind === "solo" || stage === "finished" || stage === "cancelled";
  showCode(byId("invitation"), id, you.host && stage === "entering");
}

find("#open-clock", HTMLAnchorElement).href = address(`clock#${id}`).href;
for (const [button, act] of Object.entries({
  share: () => showTournamentLink(id),
  "share-clock": () => showTournamentLink(id, "clock"),
  "results-csv": () => download("api/tournament/results", { table: id }, "standpat-results.csv"),
})) {
  byId(button).addEventListener(
    "click",
    oneAtATime(() => act().catch(complain)),
  );
}
