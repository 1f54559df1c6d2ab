/** What the calculator is being asked, and the link that keeps it. */

import { address } from "../lib/api.js";

/** @import { Game, Question } from "../protocol.js" */

/**
 * @typedef {object} Spot
 * @property {Game} game
 * @property {string[]} hands
 * @property {string} dead
 * @property {string} board
 * @property {string} draws
 * @property {string} ties
 * @property {string} commission
 */

export const MOST_HANDS = 8;

const USUAL = { dead: "", board: "", draws: "3", ties: "house", commission: "0" };
const NAMES = /** @type {(keyof typeof USUAL)[]} */ (Object.keys(USUAL));

/** @type {Record<Game, Partial<Spot> & {hands: string[]}>} */
const EXAMPLES = {
  badugi: { hands: ["As2d3h", "Js8d5h4c"] },
  razz: { hands: ["As2d3h", "6c7h8s"] },
  gbu: { hands: ["AsAdKh", "7c8c9c"], board: "7h" },
  baibuu: { hands: ["Qs8dAh4c"] },
};

/**
 * @param {Game} game
 * @returns {Spot}
 */
export function example(game) {
  return { game, ...USUAL, ...structuredClone(EXAMPLES[game]) };
}

/** @type {Record<Game, string[]>} */
const TAKES = {
  badugi: ["dead", "draws"],
  razz: ["dead", "board"],
  gbu: ["dead", "board"],
  baibuu: ["ties", "commission"],
};
/** @type {Record<string, [(value: string) => boolean, string]>} */
const VALUES = {
  draws: [(value) => /^[0-3]$/.test(value), "there can be 0 to 3 draws to come"],
  ties: [(value) => value === "house" || value === "push", "ties must be house or push"],
  commission: [
    (value) => /^(\d*\.)?\d+(e-\d+)?$/.test(value) && Number(value) <= 100,
    "the commission must be from 0 to 100 percent",
  ],
};
/** What mail and chat programs add to a link that passes through them. */
const TRACKING = /^(utm_.*|.*clid|mc_.*|igsh.*|ref|si)$/;
const LONGEST_QUOTED = 30;

/**
 * `faults` name whatever the link asks that `spot` does not.
 * @param {string} query
 */
export function fromLink(query) {
  const given = new URLSearchParams(query);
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
  const named = only("game").replaceAll(" ", "") || "badugi";
  if (!Object.hasOwn(EXAMPLES, named)) {
    const games = Object.keys(EXAMPLES).join(", ");
    const fault = `There is no game “${short(named)}”: the games are ${games}.`;
    return { spot: example("badugi"), faults: [fault] };
  }
  const game = /** @type {Game} */ (named);
  const hands = all("hand");
  const most = game === "baibuu" ? 1 : MOST_HANDS;
  const spot = hands.length ? { game, ...USUAL, hands: hands.slice(0, most) } : example(game);
  if (hands.length > most) faults.push(`It has ${hands.length} hands, and the most is ${most}.`);
  for (const name of NAMES) {
    const value = name in VALUES ? only(name) : all(name).join(" ").trim();
    if (!value) continue;
    const [fits, rule] = VALUES[name] ?? [() => true, ""];
    const has = `It has ${name}=${short(value)}`;
    if (!TAKES[game].includes(name)) {
      if (value !== USUAL[name]) faults.push(`${has}, which this game does not take.`);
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

/** @param {Spot | Question} spot */
export function linkTo(spot) {
  const query = new URLSearchParams({ game: spot.game });
  for (const hand of spot.hands) query.append("hand", hand);
  const fields = { ...USUAL, ...spot };
  for (const name of NAMES) {
    if (String(fields[name]) !== USUAL[name]) query.set(name, String(fields[name]));
  }
  return address(`odds?${query}`).href;
}
