/** What stands on each side of the clock: the field, the prizes and the leaders. */

import { byId, h, redraw, relabel } from "../../lib/dom.js";
import { chips } from "../../lib/format.js";
import { showCode } from "../qr-code.js";
import { lastOfEntry, ordinal } from "../words.js";

/** @import { News } from "../following.js" */

const MOST_PRIZES = 8;
const MOST_NAMES = 12;
const MOST_NAMES_BESIDE_THE_CODE = 6;

/**
 * @param {string} rank
 * @param {string} name
 * @param {string} amount
 */
function line(rank, name, amount) {
  return h(
    "li",
    {},
    h("span", {}, rank),
    h("bdi", { class: "name" }, name),
    h("strong", {}, amount),
  );
}

/** @param {News} news */
function hasRoom({ tournament, plan }) {
  return tournament.entry_open && tournament.players < plan.most_players;
}

/** @param {News} news */
function figures({ tournament: { stage, players, entries, left, average }, plan }) {
  const again = entries > players ? [["Entries", String(entries)]] : [];
  if (stage === "entering") {
    return [
      ["Entered", `${players} of ${plan.most_players}`],
      ["Starting chips", chips(plan.structure.stack)],
    ];
  }
  if (stage !== "playing") return [["Players", String(players)], ...again];
  return [["Players left", `${left} of ${players}`], ["Average stack", chips(average)], ...again];
}

/**
 * @param {News} news
 * @returns {{title: string, lines: [string, string, string][]}}
 */
function leaders(news) {
  const { tournament, standings } = news;
  const { stage } = tournament;
  const most = hasRoom(news) && stage === "playing" ? MOST_NAMES_BESIDE_THE_CODE : MOST_NAMES;
  if (stage === "entering") {
    const lines = standings.map(({ name }, index) => ({ name, number: index + 1 })).slice(-most);
    const title = standings.length > most ? "Latest to enter" : "Entered";
    return { title, lines: lines.map(({ name, number }) => [String(number), name, ""]) };
  }
  if (stage === "playing") {
    const best = standings.filter(({ place }) => place === null).slice(0, most);
    const rank = (/** @type {number} */ stack) =>
      best.findIndex((each) => each.stack === stack) + 1;
    return {
      title: "Chip leaders",
      lines: best.map(({ name, stack }) => [String(rank(stack)), name, chips(stack)]),
    };
  }
  const placed = stage === "finished" ? standings.slice(0, most) : [];
  return {
    title: "Results",
    lines: placed.map(({ name, place, points }) => [`${place}`, name, points ? chips(points) : ""]),
  };
}

/** @param {News} news */
export function showWings(news) {
  const { stage, prizes } = news.tournament;
  const facts = figures(news);
  redraw(byId("figures"), facts, () =>
    facts.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
  byId("prize-list").hidden = stage === "finished" || stage === "cancelled";
  redraw(byId("prizes"), prizes, () => {
    const shown = prizes.length > MOST_PRIZES ? prizes.slice(0, MOST_PRIZES - 1) : prizes;
    const more = shown.length < prizes.length && line("", `${prizes.length} are paid`, "");
    return [...shown.map((points, index) => line(ordinal(index + 1), "", chips(points))), more];
  });
  const { title, lines } = leaders(news);
  relabel(byId("leaders-title"), title);
  byId("leader-list").hidden = !lines.length;
  redraw(byId("leaders"), lines, () => lines.map((each) => line(...each)));
  showInvitation(news);
}

/**
 * Before the start it is the main thing, and takes the place of the time.
 * @param {News} news
 */
function showInvitation(news) {
  const { id, stage } = news.tournament;
  const figure = byId("invitation");
  const home = stage === "entering" ? byId("time") : byId("leader-list");
  if (home.nextElementSibling !== figure) home.after(figure);
  showCode(figure, id, hasRoom(news));
  const late = `Entry ends with ${lastOfEntry(news.plan)}`;
  relabel(byId("qr-caption"), stage === "entering" ? "Scan it, and type your name" : late);
}
