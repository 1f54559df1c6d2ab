/** A chart's table. A square shows its plays as bands of colour, and names them in letters too. */

import { withTens } from "../cards/text.js";
import { address } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { addingUp } from "../odds/figures.js";

/** @typedef {{name: string, letter: string, tone: "bold" | "calm" | "out"}} Play */
/**
 * With no shares, the hand does not get here. `study` is the link of such a spot.
 * @typedef {{hand: string, shares: number[], study: string}} Cell
 */

/**
 * @typedef {object} Grid
 * @property {string} title
 * @property {string} about
 * @property {string} corner Empty where the rows have no heads.
 * @property {string[]} columns
 * @property {{head: string, cells: (Cell | string | null)[]}[]} rows
 */

/** A second play is named when it has this share. */
const MIXED = 0.25;
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
let panels = 0;

/**
 * Of the plays that the chart has.
 * @param {Play[]} plays
 * @param {Grid[]} grids
 */
export function legend(plays, grids) {
  const cells = grids.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  const shares = cells.map((cell) => (cell && typeof cell === "object" ? cell.shares : []));
  const boldFirst = plays.filter((_, place) => shares.some((each) => each[place])).reverse();
  const [first, second] = [...plays].reverse();
  const isMixed = shares.flat().some((share) => share > 0 && share < 1);
  const keys = boldFirst.map(({ name, letter, tone }) =>
    h("li", {}, h("b", { "data-tone": tone }, letter), name),
  );
  const mix = `${first.letter}${second.letter.toLowerCase()}`;
  const mixed = h("li", {}, h("b", {}, mix), "A mix, the commoner play first");
  return h("ul", { class: "chart-legend", "aria-label": "Key" }, ...keys, isMixed && mixed);
}

/**
 * @param {Cell} cell
 * @param {Play[]} plays
 */
function square({ hand, shares, study }, plays) {
  // The shares come rounded, so their sum may be a little off.
  const total = shares.reduce((a, b) => a + b, 0);
  const rounded = addingUp(shares.map((share) => share / total));
  const made = shares.map((share, place) => {
    return { share, points: Math.round(100 * rounded[place]), ...plays[place] };
  });
  const [first, second] = [...made].sort((a, b) => b.share - a.share);
  const often = made.filter(({ points }) => points).reverse();
  const words = often.map(({ name, points }) => `${name.toLowerCase()} ${points}%`);
  const told = `${hand}: ${words.join(", ") || "not played this way"}`;
  const also = second?.share >= MIXED ? second.letter.toLowerCase() : "";
  const cell = h(
    "td",
    { class: "square", title: told, tabindex: -1, "data-tone": first?.tone, "data-study": study },
    h("span", { "aria-hidden": "true" }, first ? first.letter + also : "·"),
    h("span", { class: "visually-hidden" }, told),
  );
  for (const { tone, share } of made) cell.style.setProperty(`--${tone}`, `${100 * share}%`);
  return cell;
}

/**
 * The table is one stop for Tab, and the arrow keys move within it.
 * @param {HTMLTableElement} table
 * @param {HTMLElement} readout
 * @param {HTMLAnchorElement} study Opens the latest square on the Study page, as Enter does.
 */
function makeReadable(table, readout, study) {
  let current = table.querySelector(".square");
  current?.setAttribute("tabindex", "0");
  table.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLTableCellElement)) return;
    current?.setAttribute("tabindex", "-1");
    current = target;
    target.tabIndex = 0;
    readout.textContent = target.title;
    readout.classList.add("read");
    study.hidden = !target.dataset.study;
    study.href = address(`study#${target.dataset.study}`).href;
  });
  table.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (key === "Enter" && !study.hidden) study.click();
    if (!(key in STEPS) || !(target instanceof HTMLTableCellElement)) return;
    event.preventDefault();
    const [down, across] = STEPS[key];
    const row = [...table.rows].findIndex((each) => each.contains(target));
    table.rows[row + down]?.cells[target.cellIndex + across]?.focus();
  });
}

/**
 * @param {Grid} grid
 * @param {Play[]} plays
 */
export function gridPanel({ title, about, corner, columns, rows }, plays) {
  const id = `grid-${++panels}`;
  const cell = (/** @type {Cell | string | null} */ each) =>
    each && typeof each === "object" ? square(each, plays) : h("td", {}, each && withTens(each));
  const cornerWords = h("span", { class: plays.length > 0 && "visually-hidden" }, corner);
  const heads = columns.map((column) => h("th", { scope: "col" }, column));
  const body = rows.map(({ head, cells }) =>
    h(
      "tr",
      {},
      corner && h("th", { scope: "row" }, plays.length ? head : withTens(head)),
      ...cells.map(cell),
    ),
  );
  const table = h(
    "table",
    { class: plays.length ? "squares" : "data", "aria-labelledby": id },
    h("thead", {}, h("tr", {}, corner && h("th", { scope: "col" }, cornerWords), ...heads)),
    h("tbody", {}, ...body),
  );
  const readout = h("p", { class: "readout", "aria-hidden": "true" }, "Tap a square for figures.");
  const study = h("a", { class: "button small", hidden: true }, "Study this hand");
  makeReadable(table, readout, study);
  return h(
    "section",
    { class: "panel chart-grid", "data-strip": rows.length === 1 },
    h("h3", { id }, title),
    h("p", { class: "hint" }, about),
    table,
    plays.length > 0 && h("div", { class: "row" }, readout, study),
  );
}
