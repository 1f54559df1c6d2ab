/** The odds page. Every change asks the room again, and goes into the page's link. */

import { api } from "../lib/api.js";
import { byId, fill, find } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { reason, toast } from "../lib/toast.js";
import { edge, finishes, outs, ways } from "./findings.js";
import { Picker } from "./picker.js";
import { Row } from "./row.js";
import { example, fromLink, linkTo, MOST_HANDS } from "./spot.js";
import { isBlank, parts } from "./writing.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Game } from "../protocol.js" */
/** @import { Plan } from "./row.js" */
/** @import { Spot } from "./spot.js" */
/** @import { Odds } from "./types.js" */

/** @type {Record<Game, {most: number, hint: string, board?: [string, number, string]}>} */
const GAMES = {
  badugi: { most: 4, hint: "As2d3h" },
  razz: { most: 7, hint: "A23", board: ["Common card", 1, "None"] },
  gbu: { most: 4, hint: "AsAdKh", board: ["Table cards", 3, "Good first"] },
  baibuu: { most: 4, hint: "Four cards" },
};
const FIELDS = /** @type {const} */ (["game", "draws", "ties", "commission"]);
const TYPING_MS = 150;
const SLOW_MS = 1500;

const form = find("#odds", HTMLFormElement);
const picker = new Picker();
/** @type {Partial<Record<Game, Spot>>} */
const kept = {};
const linked = fromLink(location.search);
let spot = linked.spot;
/** @type {Row[]} */
let rows = [];
let timer = 0;
/** Counts changes, so that an answer to an older question is dropped. */
let version = 0;
let asking = Promise.resolve();

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement | RadioNodeList} */ (form.elements.namedItem(name));
}

/** @returns {Plan[]} */
function plans() {
  const { game, hands } = spot;
  const { most, hint, board } = GAMES[game];
  if (game === "baibuu") return [{ kind: "hand", label: "Your stack", text: hands[0], hint, most }];
  /** @type {Plan[]} */
  const listed = hands.map((text, seat) => {
    const remove = () => build({ ...spot, hands: spot.hands.filter((_, at) => at !== seat) });
    const label = `Player ${seat + 1}`;
    return {
      kind: "hand",
      label,
      text,
      hint,
      most,
      seat,
      remove: hands.length > 1 ? remove : null,
    };
  });
  if (board) {
    listed.push({
      kind: "board",
      label: board[0],
      text: spot.board,
      hint: board[2],
      most: board[1],
    });
  }
  return [
    ...listed,
    { kind: "dead", label: "Dead cards", text: spot.dead, hint: "None", most: 50 },
  ];
}

/** @param {Spot} next */
function build(next) {
  const same = next.game === spot.game;
  spot = next;
  picker.open(null);
  rows = plans().map((plan) => new Row(plan, changed, tapped));
  for (const [id, hands] of Object.entries({ hands: true, extras: false })) {
    const own = rows.filter(({ kind }) => (kind === "hand") === hands);
    fill(byId(id), ...own.map(({ element }) => element));
  }
  for (const name of FIELDS) field(name).value = spot[name];
  form.dataset.game = spot.game;
  byId("draws").hidden = spot.game !== "badugi";
  byId("terms").hidden = spot.game !== "baibuu";
  byId("help").hidden = spot.game === "baibuu";
  byId("add").hidden = spot.game === "baibuu" || spot.hands.length === MOST_HANDS;
  if (!same) fill(byId("findings"));
  if (document.activeElement === document.body && version) byId("clear").focus();
  changed();
}

/** @param {Row} row */
function tapped(row) {
  picker.open(picker.row === row ? null : row);
  picker.show(spot.game, rows);
  if (picker.row) row.element.scrollIntoView({ block: "nearest" });
}

/** @param {Row["kind"]} kind */
function texts(kind) {
  return rows.filter((row) => row.kind === kind).map(({ text }) => text);
}

function changed() {
  const [board = ""] = texts("board");
  const [dead = ""] = texts("dead");
  spot = { ...spot, hands: texts("hand"), board, dead };
  for (const name of FIELDS.slice(1)) Object.assign(spot, { [name]: field(name).value });
  kept[spot.game] = spot;
  const turned = spot.game === "gbu" ? parts(board).slots : [];
  for (const row of rows) {
    // The last card comes only after the Ugly.
    if (spot.game === "gbu" && row.kind === "hand") row.most = turned.length < 3 ? 3 : 4;
    row.showCards(turned);
  }
  picker.show(spot.game, rows);
  ask("usual");
}

/**
 * One question at a time, and only the latest.
 * @param {"usual" | "more"} effort
 */
function ask(effort) {
  const mine = ++version;
  form.ariaBusy = "true";
  if (!byId("anyway").hidden) byId("problem").textContent = "";
  byId("anyway").hidden = true;
  clearTimeout(timer);
  timer = setTimeout(() => {
    history.replaceState(null, "", linkTo(spot));
    asking = asking.then(() => (mine === version ? answer(mine, effort) : undefined));
  }, TYPING_MS);
}

/** @typedef {{method: string, panels: Child[], odds?: Odds, seats?: number[]}} Results */

/**
 * @param {number} mine
 * @param {string} effort
 */
async function answer(mine, effort) {
  const slow = setTimeout(() => {
    byId("method").textContent = "Working. The first time, compiling takes a few seconds.";
  }, SLOW_MS);
  /** @type {Results} */
  let results = { method: "", panels: [] };
  let problem = "";
  try {
    results = await (spot.game === "baibuu" ? baiBuu(spot) : poker(spot, effort));
  } catch (error) {
    problem = reason(error);
  }
  clearTimeout(slow);
  if (mine !== version) return;
  const { method, panels, odds, seats = [] } = results;
  rows.forEach((row, seat) => {
    const chances = seats.length > 1 ? odds?.players[seats.indexOf(seat)] : null;
    row.showShare(chances ?? null, odds?.exact);
  });
  byId("problem").textContent = problem;
  byId("method").textContent = method;
  byId("more").hidden = odds?.exact !== false || effort === "more";
  fill(byId("findings"), ...panels);
  form.ariaBusy = "false";
}

/**
 * @param {Spot} asked
 * @param {string} effort
 * @returns {Promise<Results>}
 */
async function poker({ game, hands, dead, board, draws }, effort) {
  const seats = hands.flatMap((hand, seat) => (isBlank(hand) ? [] : [seat]));
  if (!seats.length) return { method: "Pick some cards to begin.", panels: [] };
  const question = { game, hands: seats.map((seat) => hands[seat]), dead, board, effort };
  /** @type {Odds} */
  const odds = await api("api/odds", { ...question, draws: game === "badugi" ? +draws : null });
  const deals = plural(odds.samples, "deal");
  const method = odds.exact
    ? `Exact, over ${odds.samples < 1e15 ? deals : "every deal"}.`
    : `From ${deals}, with 95% intervals.`;
  const panels = [finishes(odds, seats), outs(odds, seats)];
  return { method, panels, odds, seats };
}

/**
 * @param {Spot} asked
 * @returns {Promise<Results>}
 */
async function baiBuu({ hands: [hand], ties, commission }) {
  // The box gives an empty value for whatever it cannot read as a number.
  if (/** @type {HTMLInputElement} */ (field("commission")).validity.badInput) {
    throw new Error("The commission must be a number from 0 to 100.");
  }
  const terms = { ties, commission: Number(commission) };
  const { slots, range, rule } = parts(hand);
  const whole = slots.length >= 4 || Boolean(range || rule);
  const set = whole && (await api("api/odds/ways", { hand, ...terms }));
  const method = whole ? "Exact, over every stack the house can hold." : "Pick four cards.";
  return { method, panels: [set && ways(set.ways), edge(await api("api/odds/edge", terms))] };
}

/**
 * The link stays in the address bar, unanswered, until the reader changes something or goes on.
 * @param {string[]} faults
 */
function refuseLink(faults) {
  clearTimeout(timer);
  byId("problem").textContent = ["This link can't be answered as it is.", ...faults].join(" ");
  byId("anyway").hidden = false;
  byId("anyway").scrollIntoView({ block: "nearest" });
  form.ariaBusy = "false";
}

form.addEventListener("submit", (event) => event.preventDefault());
byId("games").addEventListener("change", () => {
  const game = /** @type {Game} */ (field("game").value);
  build(kept[game] ?? example(game));
});
for (const id of ["draws", "terms"]) byId(id).addEventListener("input", changed);
byId("more").addEventListener("click", () => ask("more"));
byId("anyway").addEventListener("click", () => {
  ask("usual");
  byId("clear").focus();
});
byId("add").addEventListener("click", () => {
  build({ ...spot, hands: [...spot.hands, ""] });
  const row = rows[spot.hands.length - 1];
  tapped(row);
  find(".holding", HTMLElement, row.element).focus();
});
byId("clear").addEventListener("click", () => {
  build({ ...spot, hands: spot.hands.slice(0, 2).fill(""), dead: "", board: "" });
  tapped(rows[0]);
});
byId("share").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(linkTo(spot));
    toast("Link copied.");
  } catch {
    toast("This browser will not copy for us. The link is in the address bar.");
  }
});
build(spot);
if (linked.faults.length) refuseLink(linked.faults);
