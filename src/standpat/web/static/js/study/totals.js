/** Beside the grid: totals by class of hand, and the ranges' equity as a chart. */

import { h, svg } from "../lib/dom.js";
import { percent } from "../odds/figures.js";
import { bands, points, portion } from "./parts.js";

/** @import { Figures, StudyAction, StudyRange, StudySeat } from "../protocol.js" */

const RARE = 0.0005;
const DASHES = ["none", "7 4", "2 4", "10 3 2 3"];
const PLOT = { left: 44, top: 8, width: 266, height: 140 };

/**
 * A row for each, with its share, its plays and its equity.
 * @param {string} corner
 * @param {Figures[]} rows
 * @param {StudyAction[]} actions None for a seat that is not to act.
 * @param {(row: Figures) => Node | string} name
 */
export function figuresTable(corner, rows, actions, name) {
  const number = (/** @type {string} */ text) => h("td", { class: "number" }, text);
  // Five draws would not fit a phone, and two of them are hardly ever made.
  const isMade = actions.map(
    (_, n) => actions.length < 4 || rows.some(({ mix }) => mix[n] >= 0.005),
  );
  const plays = actions.filter((_, n) => isMade[n]).map(({ name }) => name.replace("Stand p", "P"));
  const heads = ["Share", ...plays, "Equity"];
  const body = rows.map((row) => {
    const strip = h("i", {});
    if (actions.length) strip.style.background = bands(row.mix, actions);
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, name(row), actions.length > 0 && strip),
      number(portion(row.share)),
      ...points(row.mix)
        .filter((_, n) => isMade[n])
        .map((share) => number(share ? `${share}%` : "")),
      number(row.equity === null ? "–" : percent(row.equity, 0)),
    );
  });
  const columns = heads.map((words) => h("th", { scope: "col", class: "number" }, words));
  const head = h("tr", {}, h("th", { scope: "col" }, corner), ...columns);
  return h("table", { class: "data study-data" }, h("thead", {}, head), h("tbody", {}, ...body));
}

/**
 * @param {StudyRange} range
 * @param {StudyAction[]} actions
 * @param {((id: string) => void) | null} paint While a brush is in hand, a class is a button.
 */
export function classesOf({ totals, classes, remark }, actions, paint) {
  const rows = [...totals, ...classes].filter(({ share }) => paint || share >= RARE);
  const table = figuresTable("Class", rows, actions, ({ id, words }) => {
    const props = { type: "button", class: "link", "data-key": id, onclick: () => paint?.(id) };
    const name = paint ? h("button", props, words) : words;
    return totals.some((total) => total.id === id) ? h("b", {}, name) : name;
  });
  return [
    h("h3", { id: "classes-title" }, "By class of hand"),
    remark && h("p", { class: "remark" }, remark),
    table,
  ];
}

/**
 * @param {StudyRange[]} ranges
 * @param {StudySeat[]} seats
 * @param {string} note
 */
export function chartOf(ranges, seats, note) {
  const title = h("h3", { id: "chart-title" }, "Equity of the ranges");
  if (!note) return [title, h("p", { class: "hint" }, "Working it out…")];
  const { left, top, width, height } = PLOT;
  const y = (/** @type {number} */ equity) => top + height * (1 - equity);
  const pen = (/** @type {number} */ n) => ({
    class: `pen-${n % 3}`,
    "stroke-dasharray": DASHES[n % DASHES.length],
  });
  const rules = [0, 0.25, 0.5, 0.75, 1].flatMap((equity) => [
    svg("path", { class: "rule", d: `M${left} ${y(equity)}h${width}` }),
    svg("text", { x: left - 5, y: y(equity) + 4, "text-anchor": "end" }, `${100 * equity}%`),
  ]);
  const curves = ranges.map(({ curve }, n) => {
    const along = curve.map((equity, at) => `${left + (width * at) / 99},${y(equity)}`);
    return svg("polyline", { ...pen(n), points: along.join(" ") });
  });
  const told = ranges.map(({ seat, curve }) => {
    const [low, middle, high] = [10, 50, 90].map((at) => portion(curve[at] ?? null));
    return `${seats[seat].name}: the middle hand has ${middle}, and most have ${low} to ${high}.`;
  });
  const foot = top + height + 17;
  const keys = ranges.map(({ seat, totals }, n) => {
    const line = svg("path", { ...pen(n), d: "M0 4h28" });
    const sample = svg("svg", { viewBox: "0 0 28 8", "aria-hidden": "true" }, line);
    return h("li", {}, sample, `${seats[seat].name} `, h("b", {}, portion(totals[0].equity)));
  });
  return [
    title,
    h("ul", { class: "chart-key" }, ...keys),
    svg(
      "svg",
      { viewBox: "0 0 316 172", role: "img", "aria-label": told.join(" ") },
      ...rules,
      ...curves,
      svg("text", { x: left, y: foot }, "Worst hands"),
      svg("text", { x: left + width, y: foot, "text-anchor": "end" }, "Best hands"),
    ),
    h("p", { class: "hint" }, note),
  ];
}
