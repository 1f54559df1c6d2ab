/** The replayer's equity: on the felt, street by street, and as a link to the calculator. */

import { byId, h, redraw, setAttribute } from "../lib/dom.js";
import { chancesOf, fillChances, splitChances } from "./chances.js";
import { percent } from "./figures.js";
import { linkTo } from "./link.js";

/** @import { Playback } from "../archive/playback.js" */
/** @import { Felt } from "../felt/felt.js" */
/** @import { Frame, Scene } from "../protocol.js" */

const BETTING = ["fold", "check", "call", "bet"];

/**
 * Each street as it stood with its cards out, as far as the replay has gone.
 * @param {Playback} playback
 */
function streetsSoFar({ streets, frames, at }) {
  return streets.slice(0, -1).flatMap(({ short, showdown, from }, place) => {
    const own = frames.slice(from, streets[place + 1].from);
    const bet = own.findIndex(({ kind }) => BETTING.includes(kind));
    const ready = from + (bet < 0 ? own.length : bet) - 1;
    const changes = frames[from].scene.odds?.question;
    const { scene } = frames[Math.min(ready, at)];
    const dealt = at >= ready || JSON.stringify(scene.odds?.question) !== JSON.stringify(changes);
    return !showdown && from <= at && dealt ? [{ name: short, scene }] : [];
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
  return linkTo({ game, hands: [cards.join("")], ties, commission });
}

/**
 * @param {HTMLElement} table
 * @param {string[]} heads
 * @param {string[][]} lines Each a name and its figures.
 */
function showTable(table, heads, lines, corner = "") {
  redraw(table, [heads, lines, corner], () => [
    h("tr", {}, h("td", {}, corner), ...heads.map((head) => h("th", { scope: "col" }, head))),
    ...lines.map(([name, ...shares]) =>
      h("tr", {}, h("th", { scope: "row" }, name), ...shares.map((text) => h("td", {}, text))),
    ),
  ]);
}

/**
 * @param {Felt} felt
 * @param {Playback} playback
 */
export function followEquity(felt, playback) {
  /** @type {Frame[] | null} */
  let asked = null;
  const halves = h("table", { id: "halves-table", "aria-label": "Scoops and halves" });
  byId("equity-table").after(halves);

  function showStreets() {
    const streets = streetsSoFar(playback);
    const lines = playback.frames[0].scene.players.map(({ name }, place) => [
      name,
      ...streets.map(({ scene }) => {
        const { equity, status } = scene.players[place];
        return status === "folded" ? "" : equity === null ? "…" : percent(equity, 0);
      }),
    ]);
    const names = streets.map(({ name }) => name);
    byId("equity").hidden = !streets.some(({ scene }) => scene.odds);
    showTable(byId("equity-table"), names, lines);
    showHalves(streets.at(-1));
  }

  /** @param {{name: string, scene: Scene} | undefined} street */
  function showHalves(street) {
    const players = (street?.scene.players ?? [])
      .map((player) => ({ name: player.name, split: splitChances(chancesOf.get(player)) }))
      .filter(({ split }) => split.length);
    const lines = players.map(({ name, split }) => [
      name,
      ...split.map(([, share]) => percent(share, 0)),
    ]);
    halves.hidden = !players.length;
    showTable(halves, players[0]?.split.map(([name]) => name) ?? [], lines, street?.name);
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
