/** What the calculator is being asked, and reading that from a link. */

import { reason } from "../lib/toast.js";
import { gameIn, SHIPPED } from "./games.js";
import { NAMES, USUAL } from "./link.js";

/** @import { Offered } from "./games.js" */

/** @typedef {{game: Offered, hands: string[]} & typeof USUAL} Spot */

export const MOST_HANDS = 8;

/**
 * @param {Offered} game
 * @returns {Spot}
 */
export function example(game) {
  const { examples = ["Qs8dAh4c"], example_board: board = "" } = game.form ?? {};
  return { game, ...USUAL, hands: [...examples], board };
}

/** @param {Offered} game */
function takes({ form }) {
  if (!form) return ["ties", "commission"];
  return ["dead", form.draws > 0 && "draws", form.board.length > 0 && "board"];
}

/**
 * @param {Offered} game
 * @returns {Record<string, [(value: string) => boolean, string]>}
 */
function rulesFor({ form }) {
  const draws = form?.draws ?? 0;
  return {
    draws: [
      (value) => /^\d\d?$/.test(value) && Number(value) <= draws,
      `there can be 0 to ${draws} draws to come`,
    ],
    ties: [(value) => value === "house" || value === "push", "ties must be house or push"],
    commission: [
      (value) => /^(\d*\.)?\d+(e-\d+)?$/.test(value) && Number(value) <= 100,
      "the commission must be from 0 to 100 percent",
    ],
  };
}

/** The first release let a link to any game say this. */
const IDLE = { ...USUAL, draws: "3" };
/** What mail and chat programs add to a link that passes through them. */
const TRACKING = /^(utm_.*|.*clid|mc_.*|igsh.*|ref|si)$/;
const LONGEST_QUOTED = 30;

/**
 * @param {string} named
 * @param {string | null} definition
 */
async function gameOf(named, definition) {
  if (definition !== null) {
    if (named) throw new Error("It names a game, and carries a game's file as well.");
    return gameIn(definition);
  }
  const game = named ? SHIPPED.find(({ id }) => id === named) : SHIPPED[0];
  if (game) return game;
  const games = SHIPPED.map(({ id }) => id).join(", ");
  throw new Error(`There is no game “${short(named)}”: the games are ${games}.`);
}

/**
 * `faults` name whatever the link asks that `spot` does not.
 * @param {{search: string, hash: string}} link
 * @returns {Promise<{spot: Spot, faults: string[]}>}
 */
export async function fromLink({ search, hash }) {
  const given = new URLSearchParams(search || (/[#&]hand=/.test(hash) ? hash.slice(1) : ""));
  if (!search) given.delete("definition");
  /** @type {string[]} */
  const faults = [];
  // A text box would drop a line break, and join what it parted.
  const all = (/** @type {string} */ name) =>
    given.getAll(name).map((value) => value.replace(/\s+/g, " ").trim());
  const only = (/** @type {string} */ name) => {
    const [value = "", ...more] = new Set(all(name).map((each) => each.toLowerCase()));
    if (more.length) faults.push(`It gives “${name}” more than one value.`);
    return value;
  };
  const definition = new URLSearchParams(hash.slice(1)).get("definition");
  let game;
  try {
    game = await gameOf(only("game").replaceAll(" ", ""), definition);
  } catch (error) {
    return { spot: example(SHIPPED[0]), faults: [reason(error)] };
  }
  const rules = rulesFor(game);
  const hands = all("hand");
  const most = game.form ? MOST_HANDS : 1;
  const spot = hands.length ? { game, ...USUAL, hands: hands.slice(0, most) } : example(game);
  if (hands.length > most) faults.push(`It has ${hands.length} hands, and the most is ${most}.`);
  for (const name of NAMES) {
    const value = name in rules ? only(name) : all(name).join(" ").trim();
    if (!value) continue;
    const [fits, rule] = rules[name] ?? [() => true, ""];
    const has = `It has ${name}=${short(value)}`;
    if (!takes(game).includes(name)) {
      if (value !== IDLE[name]) faults.push(`${has}, which this game does not take.`);
    } else if (fits(value)) spot[name] = value;
    else faults.push(`${has}, but ${rule}.`);
  }
  const known = ["game", "hand", ...NAMES];
  const stray = [...given.keys()].find((name) => !known.includes(name) && !TRACKING.test(name));
  if (stray) faults.push(`It has “${short(stray)}”, which is none of ${known.join(", ")}.`);
  return { spot, faults };
}

/** @param {string} text */
function short(text) {
  return text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text;
}
