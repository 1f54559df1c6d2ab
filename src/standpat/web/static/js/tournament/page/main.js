/** A tournament's own page: the link that friends get. */

import { showInvite, showTournamentLink } from "../../home/invite.js";
import { address, api, download } from "../../lib/api.js";
import { oneAtATime } from "../../lib/clicks.js";
import { byId, dialog, find, h, redraw } from "../../lib/dom.js";
import { complain } from "../../lib/toast.js";
import { DealPanel } from "../deal.js";
import { follow } from "../following.js";
import { controlButton, hostsControls } from "../hosts-controls.js";
import { standingsTable } from "../tables.js";
import { Editing } from "./editing.js";
import { countdown, showFacts } from "./facts.js";
import { You } from "./you.js";

/** @import { Standing } from "../../protocol.js" */
/** @import { News } from "../following.js" */

const id = location.hash.slice(1);
/** @type {News | null} */
let latest = null;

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
const editing = new Editing(send);
const deal = new DealPanel(byId("deal"), send);
const qr = find("#qr", HTMLImageElement);

/** @param {News} news */
function show(news) {
  latest = news;
  byId("tournament").hidden = false;
  showFacts(news);
  yours.show(news);
  deal.show(news);
  showHosting(news);
  showStandings(news);
  showSharing(news);
}

/** @param {News} news */
function showHosting(news) {
  const controls = hostsControls(news);
  const edit = () => latest && editing.open(latest);
  const isHome = news.tournament.kind === "home";
  byId("hosting").hidden = !controls.length;
  byId("hosting-title").textContent = isHome ? "You are the host" : "Your sit-and-go";
  if (!controls.length) dialog("editing").close();
  const hadFocus = byId("host-controls").contains(document.activeElement);
  redraw(byId("host-controls"), controls, () => {
    const buttons = controls.map((control) => controlButton(control, send));
    const editor =
      isHome && h("button", { type: "button", class: "button", onclick: edit }, "Edit");
    return [...buttons.slice(0, -1), editor, buttons.at(-1)];
  });
  if (hadFocus && document.activeElement === document.body) {
    byId("host-controls").querySelector("button")?.focus({ preventScroll: true });
  }
}

/**
 * @param {Standing} line
 * @param {News} news
 */
function hostsButtons({ name, computer, place, connected }, { tournament, you }) {
  if (computer || place !== null || name === you.name) return null;
  const playing = tournament.stage === "playing";
  const question = playing
    ? `Remove ${name}? They are out of the tournament, and cannot come back.`
    : `Remove ${name}? They cannot enter again.`;
  const handOver = oneAtATime(() =>
    send({ type: "hand_over", name })
      .then(({ claim }) => showInvite(id, claim, name))
      .catch(complain),
  );
  const buttons = [
    playing && !connected && h("button", { class: "button", onclick: handOver }, "Hand over"),
    controlButton({ label: "Remove", command: { type: "remove", name }, question }, send),
  ].filter((each) => each !== false);
  for (const button of buttons) {
    button.classList.add("small");
    button.ariaLabel = `${button.textContent} ${name}`;
  }
  return h("span", { class: "row" }, ...buttons);
}

/** @param {News} news */
function showStandings(news) {
  const { standings, tournament, you } = news;
  const { stage, kind, tables } = tournament;
  const live = stage === "entering" || stage === "playing";
  const others = standings.some((line) => hostsButtons(line, news));
  const controls = you.host && live && others;
  byId("keeping").hidden = stage !== "finished";
  byId("season").hidden = !you.host || kind === "solo";
  redraw(byId("standings"), [standings, stage, tables, you.name, controls], () => [
    standings.length
      ? standingsTable(
          standings,
          tournament,
          you.name,
          controls ? (line) => hostsButtons(line, news) : undefined,
        )
      : h("p", { class: "muted" }, "Nobody has entered."),
  ]);
}

/** @param {News} news */
function showSharing({ tournament: { stage, kind }, you }) {
  byId("sharing").hidden = kind === "solo" || stage === "finished" || stage === "cancelled";
  const wanted = you.host && stage === "entering";
  if (wanted && qr.hidden) {
    api("api/invite", { table: id, page: "tournament" }).then(
      (link) => qr.setAttribute("src", link.qr),
      () => qr.toggleAttribute("hidden", true),
    );
  }
  qr.hidden = !wanted;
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
