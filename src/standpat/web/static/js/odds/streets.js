/** The replayer's equity: on the felt, street by street, and as a link to the calculator. */

import { byId, h, redraw, setAttribute } from "../lib/dom.js";
import { fillChances } from "./chances.js";
import { percent } from "./figures.js";
import { example, linkTo } from "./spot.js";

/** @import { Playback } from "../archive/playback.js" */
/** @import { Felt } from "../felt/felt.js" */
/** @import { Frame, Scene } from "../protocol.js" */

const BETTING = ["fold", "check", "call", "bet"];

/**
 * Each street as it stood with its cards out, as far as the replay has gone.
 * @param {Playback} playback
 */
function streetsSoFar({ streets, frames, at }) {
  return streets.slice(0, -1).flatMap(({ name, from }, place) => {
    const own = frames.slice(from, streets[place + 1].from);
    const bet = own.findIndex(({ kind }) => BETTING.includes(kind));
    const ready = from + (bet < 0 ? own.length : bet) - 1;
    const changes = frames[from].scene.odds?.question;
    const { scene } = frames[Math.min(ready, at)];
    const dealt = at >= ready || JSON.stringify(scene.odds?.question) !== JSON.stringify(changes);
    return name !== "Showdown" && from <= at && dealt ? [{ name, scene }] : [];
  });
}

/**
 * @param {Scene} scene
 * @param {number} near
 */
function calculatorLink({ odds, players, game, house }, near) {
  if (odds) return linkTo(odds.question);
  const cards = players.find(({ seat }) => seat === near)?.cards.map(({ card }) => card) ?? [];
  if (!house?.terms || cards.length !== 4 || cards.includes("??")) return null;
  const { ties, commission } = house.terms;
  return linkTo({ ...example(game), hands: [cards.join("")], ties, commission: `${commission}` });
}

/**
 * @param {Felt} felt
 * @param {Playback} playback
 * @param {Record<string, string>} shortNames
 */
export function followEquity(felt, playback, shortNames) {
  /** @type {Frame[] | null} */
  let asked = null;

  function showStreets() {
    const streets = streetsSoFar(playback);
    const lines = playback.frames[0].scene.players.map(({ name }, place) => [
      name,
      ...streets.map(({ scene }) => {
        const { equity, status } = scene.players[place];
        return status === "folded" ? "" : equity === null ? "…" : percent(equity, 0);
      }),
    ]);
    const names = streets.map(({ name }) => shortNames[name] ?? name);
    byId("equity").hidden = !streets.some(({ scene }) => scene.odds);
    redraw(byId("equity-table"), [names, lines], () => [
      h("tr", {}, h("td"), ...names.map((name) => h("th", { scope: "col" }, name))),
      ...lines.map(([name, ...shares]) =>
        h("tr", {}, h("th", { scope: "row" }, name), ...shares.map((text) => h("td", {}, text))),
      ),
    ]);
  }

  playback.addEventListener("change", () => {
    const { frames, at } = playback;
    if (asked !== frames) {
      asked = frames;
      const scenes = frames.map(({ scene }) => scene);
      fillChances(felt, [scenes[at], ...scenes], showStreets);
    }
    const link = calculatorLink(frames[at].scene, felt.nearSeat);
    byId("open-odds").hidden = !link;
    setAttribute(byId("open-odds"), "href", link);
    showStreets();
  });
}
