/** Odds for the felt. The page asks for them, so a table never waits for a calculation. */

import { api } from "../lib/api.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { Question, Scene, Table, Update } from "../protocol.js" */

const REMEMBERED = 200;
/** With fewer big bets than this, a player may be all-in before the calculator could start. */
const SHORT_STACK = 8;

/** @type {Map<string, Promise<any>>} */
const answers = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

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
      }
      if (felt.scene === scene) felt.show(scene);
      filled?.();
    });
  }
}

/** @type {Record<string, Question[]>} One for each of the calculator's methods. */
const WARM_UPS = {
  razz: [["A2345", "6789T"], Array(3).fill("???")].map((hands) => ({ game: "razz", hands })),
  gbu: [
    { game: "gbu", hands: ["???", "???"] },
    { game: "gbu", hands: ["AsAdKh", "7c8c9c"], board: "2s3s4s" },
  ],
};

/**
 * @param {Felt} felt
 * @param {Update} update
 */
export function tableChances(felt, { table, frames, scene }) {
  if (!scene) return;
  fillChances(felt, [...frames.map((frame) => frame.scene), scene]);
  const { limit, big_bet } = table.settings;
  if (limit !== "fixed" || scene.players.some(({ stack }) => stack < SHORT_STACK * big_bet)) {
    for (const question of WARM_UPS[scene.game] ?? []) {
      ask("api/odds", { ...question, effort: "quick" });
    }
  }
}

/**
 * The house edge against best play, or null at a poker table.
 * @param {Table} table
 * @returns {Promise<number | null>}
 */
export async function tableEdge({ game, settings: { ties, commission } }) {
  return game === "baibuu"
    ? ((await ask("api/odds/edge", { ties, commission }))?.best ?? null)
    : null;
}
