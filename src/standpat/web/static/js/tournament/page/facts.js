/** The parts of a tournament's page that only inform: its name, level, prizes and structure. */

import { byId, redraw, relabel } from "../../lib/dom.js";
import { chips, plural } from "../../lib/format.js";
import { dress, gameFacts } from "../../lib/games.js";
import { Countdown } from "../countdown.js";
import { levelsTable, prizesTable } from "../tables.js";
import { lastOfEntry, levelStakes } from "../words.js";

/** @import { Plan, SharedTournament } from "../../protocol.js" */
/** @import { News } from "../following.js" */

const STAGES = {
  entering: "Entry is open",
  playing: "Under way",
  finished: "Finished",
  cancelled: "Called off",
};

export const countdown = new Countdown((text) => relabel(byId("time-left"), text));

/** @param {SharedTournament} tournament */
function showLevel({ stage, clock, paused }) {
  const { level, next, on_break } = clock;
  byId("level").hidden = stage !== "playing";
  if (stage !== "playing") return countdown.stop();
  countdown.follow(clock);
  const name = on_break ? "Break" : `Level ${level.number} · ${level.title}`;
  const coming = on_break ? level : next;
  const game = coming.game !== level.game || on_break ? `${coming.title}, ` : "";
  const rest = !on_break && level.break_after ? "After a break" : "Next";
  relabel(byId("level-name"), paused ? `${name} · paused` : name);
  relabel(byId("level-stakes"), on_break ? "" : levelStakes(level));
  relabel(byId("next-level"), `${rest}: ${game}${levelStakes(coming)}`);
}

/** @param {Plan} plan */
function terms(plan) {
  const { structure, evening, table_size } = plan;
  const { stack, late_levels, re_entries } = structure;
  const again = re_entries === 1 ? "one re-entry each" : `${re_entries} re-entries each`;
  const facts = [
    `${chips(stack)} starting chips`,
    `${table_size} seats a table`,
    late_levels ? `late entry to the end of ${lastOfEntry(plan)}` : "no late entry",
    re_entries ? again : "no re-entry",
    evening.clock > 0 && `${plural(evening.clock, "second")} a decision`,
    evening.hints && "hints allowed",
  ];
  return `${facts.filter(Boolean).join(", ")}. After the last level the stakes go on doubling.`;
}

/** @param {News} news */
function fieldSize({
  tournament: { stage, players, entries, left, average, ended_by_deal },
  plan,
}) {
  if (stage === "entering") {
    const computers = Math.min(plan.computers, plan.most_players - players);
    const joining = computers > 0 ? ` The start adds ${plural(computers, "computer")}.` : "";
    return `${players} of at most ${plan.most_players}.${joining}`;
  }
  const all = `${plural(players, "player")}${entries > players ? `, ${entries} entries` : ""}`;
  if (stage === "playing") return `${left} left of ${all}. The average stack is ${chips(average)}.`;
  return ended_by_deal ? `${all}. It ended in a deal.` : `${all}.`;
}

/** @param {News} news */
export function showFacts(news) {
  const { tournament, plan } = news;
  const { stage, kind, name, clock, prizes, entry_open, status } = tournament;
  const over = stage === "finished" || stage === "cancelled";
  document.title = `${name} · Standpat`;
  dress(byId("banner"), stage === "playing" ? clock.level.game : plan.evening.games[0]);
  relabel(byId("stage"), `${kind === "solo" ? "Sit-and-go" : "Tournament"} · ${STAGES[stage]}`);
  relabel(byId("name"), name);
  relabel(byId("about"), plan.evening.games.map((game) => gameFacts(game).title).join(" · "));
  relabel(byId("status"), over ? "" : status);
  showLevel(tournament);
  const titles = { entering: "Entered", playing: "Standings", finished: "Results" };
  relabel(byId("standings-title"), stage === "cancelled" ? "Players" : titles[stage]);
  relabel(byId("field"), fieldSize(news));
  byId("prize-list").hidden = over;
  const growing = `Each entry adds ${plural(plan.structure.entry_points, "point")}.`;
  relabel(byId("prizes-about"), `Play points. ${entry_open ? growing : ""}`);
  redraw(byId("prizes"), prizes, () => [prizesTable(prizes)]);
  relabel(byId("terms"), terms(plan));
  const current = stage === "playing" && !clock.on_break ? clock.level.number : undefined;
  redraw(byId("structure"), [plan, current], () => [levelsTable(plan, current)]);
}
