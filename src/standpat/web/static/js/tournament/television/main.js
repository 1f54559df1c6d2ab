/** A tournament's clock, for a television. */

import { address } from "../../lib/api.js";
import { byId, find, h, redraw, relabel } from "../../lib/dom.js";
import { LIST, plural } from "../../lib/format.js";
import { dress } from "../../lib/games.js";
import { Countdown } from "../countdown.js";
import { follow } from "../following.js";
import { levelStakes } from "../words.js";
import { ring } from "./screen.js";
import { showWings } from "./wings.js";

/** @import { News } from "../following.js" */

const MINUTE_MS = 60000;

const television = byId("television");
/** @type {News | null} */
let latest = null;

const countdown = new Countdown((text, ms) => {
  showText("time", text);
  television.toggleAttribute("data-last-minute", ms !== null && ms <= MINUTE_MS);
  if (latest) byId("progress").style.setProperty("--left", String(partLeft(latest, ms)));
});

/**
 * @param {string} id
 * @param {string} text It is set smaller if it is long.
 */
function showText(id, text) {
  relabel(byId(id), text);
  byId(id).style.setProperty("--letters", String(Math.max(text.length, 5)));
}

/**
 * @param {News} news
 * @param {number | null} ms
 */
function partLeft({ tournament: { clock }, plan }, ms) {
  const { level, on_break, hands } = clock;
  const whole = on_break ? (plan.levels[level.number - 2]?.break_after ?? 0) : level.length;
  return Math.min((ms === null ? (hands ?? 0) : ms / MINUTE_MS) / (whole || 1), 1);
}

/** @param {News} news */
function whatFollows({ tournament: { clock, stage }, plan }) {
  const { level, next, on_break } = clock;
  if (stage !== "playing" || on_break) return [];
  const game = next.game === level.game ? "" : `${next.title} · `;
  const pause = plan.levels.find((each) => each.number >= level.number && each.break_after);
  const when = pause?.number === level.number ? "this level" : `level ${pause?.number}`;
  return [
    ["Next", `${game}${levelStakes(next)}`],
    ...(pause ? [["Break", `${plural(pause.break_after, "minute")}, after ${when}`]] : []),
  ];
}

/** @param {News} news */
function wording({ tournament, standings }) {
  const { stage, clock, paused, status, status_id, ended_by_deal } = tournament;
  const { level, on_break } = clock;
  const blank = { heading: "", large: "", notice: "", stakes: "", forced: "" };
  const name = `Level ${level.number} · ${level.title}`;
  if (stage === "entering") {
    return { ...blank, heading: "Entry is open", forced: `${name} · ${levelStakes(level)}` };
  }
  if (stage === "cancelled") return { ...blank, heading: "This tournament was called off" };
  if (stage === "finished") {
    const winners = standings.filter(({ place }) => place === 1).map((each) => each.name);
    const heading = winners.length > 1 ? "Joint winners" : "The winner";
    const forced = ended_by_deal ? "The prizes were shared by a deal" : "";
    return { ...blank, heading, large: LIST.format(winners), forced };
  }
  const stakes = { ...blank, stakes: level.stakes, forced: level.forced };
  if (!on_break) return { ...stakes, heading: name, notice: paused ? "Paused" : status };
  // A break's clock waits for every table.
  const resting = clock.running ? "" : "It begins when the last hand ends";
  const notice = paused ? "Paused" : status_id === "on_break" ? resting : status;
  return { ...stakes, heading: `Break, then level ${level.number} · ${level.title}`, notice };
}

/**
 * It changes when a level or a break begins, and at the end.
 * @param {News} news
 */
function period({ tournament: { stage, clock } }) {
  return [stage, clock.level.number, clock.on_break].join();
}

/** @param {News} news */
function show(news) {
  const { id, name, stage, clock, paused } = news.tournament;
  if (latest && period(latest) !== period(news) && stage !== "cancelled") ring();
  latest = news;
  document.title = `${name} · Clock · Standpat`;
  dress(television, clock.level.game).dataset.stage = stage;
  television.toggleAttribute("data-paused", paused);
  relabel(byId("name"), name);
  const details = find("#details", HTMLAnchorElement);
  details.href = address(`tournament#${id}`).href;
  relabel(details, "Details");
  const { large, ...words } = wording(news);
  for (const [part, text] of Object.entries(words)) showText(part, text);
  countdown.stop();
  if (stage === "playing") countdown.follow(clock);
  else showText("time", large);
  const follows = whatFollows(news);
  redraw(byId("next"), follows, () =>
    follows.map(([label, text]) => h("span", {}, h("b", {}, label), " ", text)),
  );
  showWings(news);
}

follow({
  show,
  status(online) {
    if (online) return;
    // The room's own clock stands still when the room does, so a guess could be wrong.
    countdown.stop();
    relabel(byId("notice"), "Reconnecting to the room");
  },
  refused(why) {
    countdown.stop();
    television.dataset.stage = "refused";
    relabel(byId("notice"), why);
  },
});
