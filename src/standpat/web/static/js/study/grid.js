/** A range's grids. A square's height is its weight, and its letters say what its colours do. */

import { withTens } from "../cards/text.js";
import { h } from "../lib/dom.js";
import { amount, bands, points, portion } from "./parts.js";

/** @import { Figures, Grid, StudyAction, StudyRange } from "../protocol.js" */
/** @typedef {"play" | "values" | "equity"} View */

/** A second play is named when it has this share. */
const MIXED = 25;
const OUT = 0.005;
/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * What it wins as it is played.
 * @param {Figures} figures
 */
function worth({ mix, values }) {
  return values.length ? mix.reduce((sum, share, n) => sum + share * (values[n] ?? 0), 0) : null;
}

/** How one view of one range colours and labels its squares. */
export class Look {
  /**
   * @param {StudyRange} range
   * @param {StudyAction[]} actions
   * @param {View} view
   */
  constructor(range, actions, view) {
    this.actions = range.totals[0].mix.length ? actions : [];
    this.view = view;
    this.most = Math.max(1e-9, ...range.squares.map((square) => Math.abs(worth(square) ?? 0)));
    // A square has room for three digits.
    this.unit = this.most < 999.5 ? 1 : 10 ** Math.floor(Math.log10(this.most) - 1);
  }

  /**
   * @param {Figures} square
   * @returns {{text: string, paint: string, told: string}}
   */
  of(square) {
    const { mix, weight, equity } = square;
    if (this.view === "equity") {
      const text = equity === null ? "" : String(Math.round(100 * equity));
      return { text, paint: shade(equity ?? 0), told: `equity ${portion(equity)}` };
    }
    if (!this.actions.length) {
      return { text: String(Math.round(100 * weight) || ""), paint: "var(--tone-1)", told: "" };
    }
    if (this.view === "values") {
      const value = worth(square);
      const digits = ((value ?? 0) / this.unit).toFixed(this.most < 9.95 ? 1 : 0);
      const text = value === null ? "" : Number(digits) ? digits.replace("-", "−") : "0";
      return { text, paint: shade((value ?? 0) / this.most), told: `wins ${amount(value)}` };
    }
    const made = points(mix).map((share, place) => ({ share, ...this.actions[place] }));
    const often = made.filter(({ share }) => share).sort((a, b) => b.share - a.share);
    const [first, second] = often;
    const also = second?.share >= MIXED ? asSecond(second.letter) : "";
    const told = often.map(({ name, share }) => `${name.toLowerCase()} ${share}%`).join(", ");
    return { text: (first?.letter ?? "") + also, paint: bands(mix, this.actions), told };
  }

  key() {
    const height = "A square is as full as its hands are likely to be here.";
    if (this.view === "equity") return [h("p", {}, `Equity, in percent. ${height}`)];
    if (!this.actions.length) return [h("p", {}, "Weight, where the likeliest holding has 100.")];
    if (this.view === "values") {
      const unit = this.unit > 1 ? `, in units of ${this.unit.toLocaleString("en")}` : "";
      return [h("p", {}, `What each wins from here on${unit}. A fold wins 0. ${height}`)];
    }
    const keys = this.actions.map(({ name, letter, tone }) =>
      h("li", {}, h("b", { "data-tone": tone }, letter), name),
    );
    const mixed = this.actions.some(({ letter }) => asSecond(letter).length > 1)
      ? `In 2/1 or 1p, the second play is made at least ${MIXED}% of the time.`
      : `A small letter is a second play, made at least ${MIXED}% of the time.`;
    return [h("ul", { "aria-label": "Key" }, ...keys), h("p", {}, `${mixed} ${height}`)];
  }
}

/** @param {string} letter A draw's is a digit, and two of those would read as one number. */
function asSecond(letter) {
  return /\d/.test(letter) ? `/${letter}` : letter.toLowerCase();
}

/** @param {number} share */
function shade(share) {
  const high = Math.round(100 * Math.max(share, 0));
  return `color-mix(in oklab, var(--tone-high) ${high}%, var(--tone-low))`;
}

/**
 * @param {Figures} square
 * @param {Look} look
 * @param {boolean} isChosen
 */
function cellOf(square, look, isChosen) {
  const { id, label, words, weight } = square;
  const { text, paint, told } = look.of(square);
  const said = [withTens(words), told, `weight ${portion(weight)}`].filter(Boolean).join(", ");
  const filling = h("i", {});
  const height = weight < OUT ? 0 : Math.max(weight, 0.08);
  Object.assign(filling.style, { height: `${100 * height}%`, background: paint });
  const props = { tabindex: -1, title: said, "data-key": id, "data-out": weight < OUT };
  return h(
    "td",
    { ...props, "aria-selected": String(isChosen) },
    filling,
    h("span", { "aria-hidden": "true" }, h("small", {}, label), text),
    h("span", { class: "visually-hidden" }, said),
  );
}

/**
 * The table is one stop for Tab, and the arrow keys move within it.
 * @param {HTMLTableElement} table
 */
function makeWalkable(table) {
  const first = table.querySelector("[aria-selected=true]") ?? table.querySelector("[data-key]");
  first?.setAttribute("tabindex", "0");
  table.addEventListener("focusin", ({ target }) => {
    table.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    if (target instanceof HTMLElement) target.tabIndex = 0;
  });
  table.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!(key in STEPS) || !(target instanceof HTMLTableCellElement) || event.altKey) return;
    event.preventDefault();
    const [down, across] = STEPS[key];
    let [row, column] = [[...table.rows].findIndex((r) => r.contains(target)), target.cellIndex];
    let cell;
    do {
      [row, column] = [row + down, column + across];
      cell = table.rows[row]?.cells[column];
    } while (cell && !cell.dataset.key);
    cell?.focus();
  });
}

/**
 * Of the range.
 * @param {Pick<Grid, "cells">} grid
 * @param {Map<string, Figures>} squares
 */
export function shareOf({ cells }, squares) {
  return cells.flat().reduce((sum, id) => sum + (squares.get(id ?? "")?.share ?? 0), 0);
}

/**
 * @param {Grid} grid
 * @param {Map<string, Figures>} squares
 * @param {Look} look
 * @param {string} chosen
 */
export function gridOf({ title, about, rows, columns, cells, wild }, squares, look, chosen) {
  /**
   * @param {string} rank
   * @param {"row" | "col"} scope
   */
  const head = (rank, scope) => {
    if (!rank) return h("td", {});
    const isWild = rank === wild;
    const props = { scope, "data-wild": isWild, "aria-label": isWild && `${rank}, wild` };
    return h("th", props, rank, isWild && "★");
  };
  const body = cells.map((row, n) => {
    const drawn = row.map((id) => {
      const square = squares.get(id ?? "");
      return square ? cellOf(square, look, id === chosen) : h("td", {});
    });
    return h("tr", {}, head(rows[n], "row"), ...drawn);
  });
  const table = h(
    "table",
    { role: "grid", "aria-label": title },
    h("thead", {}, h("tr", {}, h("td", {}), ...columns.map((rank) => head(rank, "col")))),
    h("tbody", {}, ...body),
  );
  makeWalkable(table);
  const share = shareOf({ cells }, squares);
  const heading = h("h3", {}, title, share < 0.9995 && `: ${portion(share)} of the range`);
  const caption = h("p", { class: "hint" }, about + (wild && " ★ is wild."));
  return h("div", { class: "study-grid" }, heading, table, caption);
}
