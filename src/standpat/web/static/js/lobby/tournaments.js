/** The way back to your tournaments, and their results. */

import { address } from "../lib/api.js";
import { byId, fill, find, h } from "../lib/dom.js";
import { LIST, plural } from "../lib/format.js";
import { placeName } from "../tournament/words.js";

/** @import { Lobby, TournamentSummary } from "../protocol.js" */

const LATEST_RESULTS = 2;

/** @param {TournamentSummary} tournament */
function facts({ stage, level, players, left, stack, place, shared, points, winners, ended }) {
  if (stage === "entering") return ["Entry is open", `${players} entered`];
  const finish = place !== null && `You: ${placeName(place, shared)} of ${players}`;
  if (stage === "playing") {
    const you = stack === null ? finish : plural(stack, "chip");
    return [`Level ${level}`, you, `${left} of ${players} left`];
  }
  const day = ended && new Date(ended * 1000).toLocaleDateString("en", { dateStyle: "medium" });
  if (stage === "cancelled") return [day, "Called off"];
  const won = place !== 1 && h("span", {}, "Won by ", h("bdi", {}, LIST.format(winners)));
  return [day, finish, points > 0 && plural(points, "point"), won];
}

/** @param {TournamentSummary} tournament */
function wayTo(tournament) {
  const { id, name, stage, kind, stack } = tournament;
  const atTable = stage === "playing" && (stack !== null || kind === "solo");
  const href = address(`${atTable ? "table" : "tournament"}#${id}`).href;
  const parts = facts(tournament).flatMap((fact) => (fact ? [" · ", fact] : []));
  const about = h("span", { class: "hint" }, ...parts.slice(1));
  const title = h("span", {}, stack !== null && "Go on: ", h("bdi", {}, name));
  return h("li", {}, h("a", { class: "button", href }, title, about));
}

/**
 * @param {HTMLElement} part It is made by lobby.html's `tournaments`.
 * @param {TournamentSummary[]} tournaments
 */
function list(part, tournaments) {
  const open = tournaments.filter(({ stage }) => stage === "entering" || stage === "playing");
  const over = tournaments.filter((each) => !open.includes(each));
  const lists = {
    open,
    latest: over.slice(0, LATEST_RESULTS),
    earlier: over.slice(LATEST_RESULTS),
  };
  part.hidden = !tournaments.length;
  for (const [name, some] of Object.entries(lists)) {
    const section = find(`[data-${name}]`, HTMLElement, part);
    section.hidden = !some.length;
    fill(find("ul", HTMLElement, section), ...some.map(wayTo));
  }
}

/** @param {Lobby} lobby */
export function showTournaments({ tournaments }) {
  for (const kind of ["solo", "home"]) {
    const some = tournaments.filter((each) => each.kind === kind);
    list(byId(`${kind}-tournaments`), some);
  }
}
