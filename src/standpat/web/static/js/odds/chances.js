/** Odds for the felt. The page asks for them, so a table never waits for a calculation. */

import { api } from "../lib/api.js";
import { gameFacts } from "../lib/games.js";
import { percent } from "./figures.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { Scene, TableView, Update } from "../protocol.js" */
/** @import { Chances } from "./types.js" */

const REMEMBERED = 200;
/** With fewer big bets than this, a player may be all-in before the calculator could start. */
const SHORT_STACK = 8;

/** @type {Map<string, Promise<any>>} */
const answers = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {WeakMap<Scene["players"][number], Chances>} What has been answered for a player. */
export const chancesOf = new WeakMap();

/**
 * How often a hand scoops, and wins or ties each half. Nothing unless the pot is split.
 * @param {Chances | undefined} chances
 * @returns {[string, number][]}
 */
export function splitChances(chances) {
  if (!chances?.halves.length) return [];
  /** @type {[string, number][]} */
  const halves = chances.halves.map(({ name, win, tie }) => [name, win + tie]);
  return [["Scoop", chances.scoop], ...halves];
}

/**
 * Asks once, after the earlier questions. The odds are a nicety, so a failure is only a null.
 * @param {string} path
 * @param {object} question
 */
function ask(path, question) {
  const key = JSON.stringify(question);
  if (answers.size > REMEMBERED) answers.clear();
  const answer =
    answers.get(key) ??
    queue
      .then(() => api(path, question))
      .catch(() => {
        answers.delete(key);
        return null;
      });
  if (!answers.has(key)) queue = answer;
  answers.set(key, answer);
  return answer;
}

/**
 * Fills in each player's `equity`, in the scenes that carry a question.
 * @param {Felt} felt
 * @param {Scene[]} scenes
 * @param {() => void} [filled]
 */
export function fillChances(felt, scenes, filled) {
  for (const scene of scenes) {
    const { odds, players } = scene;
    if (!odds || players.filter(({ status }) => status !== "folded").length < 2) continue;
    ask("api/odds", { ...odds.question, effort: "quick" }).then((answer) => {
      for (const player of players) {
        const chances = answer?.players[odds.seats.indexOf(player.seat)];
        player.equity = player.status === "folded" ? null : (chances?.equity ?? null);
        if (player.equity === null) continue;
        chancesOf.set(player, chances);
        const split = splitChances(chances).map(([name, share]) => `${name} ${percent(share, 0)}`);
        if (split.length)
          Object.assign(player, { scoop: chances.scoop, chances: split.join(" · ") });
      }
      if (felt.scene === scene) felt.show(scene);
      filled?.();
    });
  }
}

/** @type {Set<string>} */
const warmed = new Set();

/**
 * @param {Felt} felt
 * @param {Update} update
 */
export function tableChances(felt, { table, frames, scene }) {
  if (!scene) return;
  fillChances(felt, [...frames.map((frame) => frame.scene), scene]);
  const { limit, big_bet } = table.settings;
  const isShort = scene.players.some(({ stack }) => stack < SHORT_STACK * big_bet);
  if (scene.house || warmed.has(scene.game) || (limit === "fixed" && !isShort)) return;
  warmed.add(scene.game);
  // If this fails, the first all-in is only slower.
  api("api/odds/warm", { table: table.id }).catch(() => {});
}

/**
 * The house edge against best play, or null at a poker table.
 * @param {TableView} table
 * @returns {Promise<number | null>}
 */
export async function tableEdge({ game, settings: { ties, commission } }) {
  if (gameFacts(game).is_poker) return null;
  return (await ask("api/odds/edge", { ties, commission }))?.best ?? null;
}
