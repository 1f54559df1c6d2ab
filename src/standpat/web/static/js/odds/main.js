/** The odds page. Every change asks the room again, and goes into the page's link. */

import { api } from "../lib/api.js";
import { byId, fill, find, h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { dress } from "../lib/games.js";
import { reason, toast } from "../lib/toast.js";
import { GameChooser } from "./chooser.js";
import { edge, finishes, halves, outs, ways } from "./findings.js";
import { SHIPPED } from "./games.js";
import { help } from "./help.js";
import { linkTo } from "./link.js";
import { Picker } from "./picker.js";
import { Row } from "./row.js";
import { example, fromLink, MOST_HANDS } from "./spot.js";
import { isBlank, parts } from "./writing.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Plan } from "./row.js" */
/** @import { Spot } from "./spot.js" */
/** @import { Form, Odds } from "./types.js" */

const TERMS = /** @type {const} */ (["ties", "commission"]);
const COUNTS = ["None", "One", "Two", "Three"];
const TYPING_MS = 150;
const SLOW_MS = 1500;

const form = find("#odds", HTMLFormElement);
const picker = new Picker();
const chooser = new GameChooser((game) => build(kept.get(game.id) ?? example(game)));
/** @type {Map<string, Spot>} */
const kept = new Map();
let spot = example(SHIPPED[0]);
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
  if (!game.form) {
    return [{ kind: "hand", label: "Your stack", text: hands[0], hint: "Four cards", most: 4 }];
  }
  const {
    cards: most,
    examples: [hint],
    board,
  } = game.form;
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
  if (board.length) {
    const isCommon = board[0].effect === "common";
    listed.push({
      kind: "board",
      label: isCommon ? "Common card" : "Table cards",
      text: spot.board,
      hint: isCommon || board.length === 1 ? "None" : `${board[0].name} first`,
      most: board.length,
    });
  }
  return [
    ...listed,
    { kind: "dead", label: "Dead cards", text: spot.dead, hint: "None", most: 50 },
  ];
}

/** @param {Spot} next */
function build(next) {
  const same = next.game === spot.game && version > 0;
  spot = next;
  if (!same) showGame();
  picker.open(null);
  rows = plans().map((plan) => new Row(plan, changed, tapped));
  for (const [id, hands] of Object.entries({ hands: true, extras: false })) {
    const own = rows.filter(({ kind }) => (kind === "hand") === hands);
    fill(byId(id), ...own.map(({ element }) => element));
  }
  for (const name of TERMS) field(name).value = spot[name];
  offerDraws(spot.game.form?.draws ?? 0);
  byId("add").hidden = !spot.game.form || spot.hands.length === MOST_HANDS;
  if (document.activeElement === document.body && version) byId("clear").focus();
  changed();
}

function showGame() {
  const { game } = spot;
  chooser.show(game);
  dress(form, game.id);
  byId("terms").hidden = Boolean(game.form);
  byId("help").hidden = !game.form;
  fill(byId("notation"), game.form && help(game.title, game.form));
  fill(byId("findings"));
}

/** @param {number} most */
function offerDraws(most) {
  const choices = Array.from({ length: most + 1 }, (_, made) => {
    const left = most - made;
    const checked = left === Number(spot.draws || most);
    const input = h("input", { type: "radio", name: "draws", value: made ? left : "", checked });
    return h("label", {}, input, most < COUNTS.length ? COUNTS[left] : String(left));
  });
  fill(find(".segments", HTMLElement, byId("draws")), ...choices);
  byId("draws").hidden = !most;
}

/** @param {Row} row */
function tapped(row) {
  picker.open(picker.row === row ? null : row);
  picker.show(spot.game.form, rows);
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
  for (const name of ["draws", ...TERMS]) Object.assign(spot, { [name]: field(name).value });
  kept.set(spot.game.id, spot);
  for (const row of rows) row.showCards(spot.game.form, parts(board).slots);
  picker.show(spot.game.form, rows);
  ask("usual");
}

function link() {
  return linkTo({ ...spot, game: spot.game.id, definition: spot.game.definition });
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
    history.replaceState(null, "", link());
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
    results = await (spot.game.form ? poker(spot, spot.game.form, effort) : stack(spot));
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
 * @param {Form} rules
 * @param {string} effort
 * @returns {Promise<Results>}
 */
async function poker({ game: { id, definition }, hands, dead, board, draws }, rules, effort) {
  const seats = hands.flatMap((hand, seat) => (isBlank(hand) ? [] : [seat]));
  if (!seats.length) return { method: "Pick some cards to begin.", panels: [] };
  const game = definition ? { definition } : { game: id };
  const question = { ...game, hands: seats.map((seat) => hands[seat]), dead, board, effort };
  const left = rules.draws ? Number(draws || rules.draws) : null;
  /** @type {Odds} */
  const odds = await api("api/odds", { ...question, draws: left });
  const deals = plural(odds.samples, "deal");
  const method = odds.exact
    ? `Exact, over ${odds.samples < 1e15 ? deals : "every deal"}.`
    : `From ${deals}, with 95% intervals.`;
  const panels = [halves(odds, seats), ...finishes(odds, seats), outs(odds, seats)];
  return { method, panels, odds, seats };
}

/**
 * @param {Spot} asked
 * @returns {Promise<Results>}
 */
async function stack({ hands: [hand], ties, commission }) {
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

async function followLink() {
  clearTimeout(timer);
  const linked = await fromLink(location);
  build(linked.spot);
  if (linked.faults.length) refuseLink(linked.faults);
}

form.addEventListener("submit", (event) => event.preventDefault());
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
    await navigator.clipboard.writeText(link());
    toast("Link copied.");
  } catch {
    toast("This browser will not copy for us. The link is in the address bar.");
  }
});
addEventListener("hashchange", followLink);
followLink();
