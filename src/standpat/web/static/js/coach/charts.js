/** The charts page. The room sends the controls with each chart, so the page knows no game. */

import { api } from "../lib/api.js";
import { byId, fill, find, h, redraw } from "../lib/dom.js";
import { reason } from "../lib/toast.js";
import { gridPanel, legend } from "./chart-grid.js";

/** @import { Grid, Play } from "./chart-grid.js" */

/**
 * @typedef {object} Control
 * @property {string} name
 * @property {string} label
 * @property {{value: string, label: string}[]} options
 * @property {string} chosen
 * @property {boolean} [tabs] Set for the choice between the simple chart and the mixed one.
 * @property {string} [example] Set for a box to type in, which has no options.
 */

/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {Control[]} controls The first chooses among the game's charts.
 * @property {string} summary
 * @property {string[]} story The play that the chart assumes.
 * @property {Play[]} plays
 * @property {Grid[]} grids
 * @property {string[]} notes
 * @property {{words: string} | null} cost What the simple chart gives up.
 */

const SLOW_MS = 2500;
/** A cost is measured only once the controls have been left alone for this long. */
const SETTLED_MS = 400;
const WIDE_OPTION = 24;
const form = find("#chart-controls", HTMLFormElement);
const { game } = byId("charts").dataset;
const wishes = new URLSearchParams(location.search);
const costLine = h("p", { class: "chart-cost", role: "status" });
let loading = false;
let costed = "";

/** @param {Control} control */
function tabs({ name, label, options, chosen }) {
  const radios = options.map(({ value, label }) =>
    h("label", {}, h("input", { type: "radio", name, value, checked: value === chosen }), label),
  );
  return h("fieldset", { "aria-label": label }, h("div", { class: "segments" }, ...radios));
}

/** @param {Control} control */
function field({ name, label, options, chosen, example }) {
  if (example) {
    const plain = { spellcheck: "false", autocomplete: "off", autocorrect: "off" };
    const box = h("input", { type: "search", name, value: chosen, placeholder: example, ...plain });
    return h("label", { class: "field" }, h("span", {}, label), box);
  }
  const listed = options.map(({ value, label }) =>
    h("option", { value, selected: value === chosen }, label),
  );
  const wide = options.some((option) => option.label.length > WIDE_OPTION);
  const select = h("select", { name, disabled: options.length < 2 }, ...listed);
  return h("label", { class: wide ? "field wide" : "field" }, h("span", {}, label), select);
}

/** @param {Chart} chart */
function show({ title, controls: [which, ...controls], summary, story, plays, grids, notes }) {
  const focused = form.contains(document.activeElement) && document.activeElement;
  // Typing must not draw its own box again, which would close a phone's keyboard.
  const drawn = [which, ...controls.map((control) => (control.example ? control.name : control))];
  const style = controls.find((control) => control.tabs);
  redraw(form, drawn, () => [
    which.options.length > 1 && tabs(which),
    h("div", { class: "fields" }, ...controls.filter((control) => !control.tabs).map(field)),
    style && h("div", { class: "chart-style" }, tabs(style), costLine),
  ]);
  const name = focused && `[name="${focused.getAttribute("name")}"]`;
  const again = name && form.querySelector(`select${name}, ${name}:checked`);
  if (again instanceof HTMLElement) again.focus();
  const items = (/** @type {string[]} */ lines) => lines.map((line) => h("li", {}, line));
  byId("chart-summary").textContent = summary;
  fill(
    byId("chart"),
    h("h2", { class: "visually-hidden" }, title),
    story.length > 0 && h("ol", { class: "chart-story" }, ...items(story)),
    plays.length > 0 && legend(plays, grids),
    h("div", { class: "chart-grids" }, ...grids.map((grid) => gridPanel(grid, plays))),
    h("ul", { class: "chart-notes hint" }, ...items(notes)),
  );
}

/** The cost is the same for both styles, and slower to find than the chart. */
async function loadCost() {
  const spot = new URLSearchParams(wishes);
  for (const name of ["style", "cost"]) spot.delete(name);
  const path = `api/charts/${game}?${spot}`;
  if (path === costed) return;
  costed = path;
  costLine.textContent = "Measuring what the simple chart costs…";
  await new Promise((resolve) => setTimeout(resolve, SETTLED_MS));
  if (path !== costed) return;
  try {
    const { cost } = await api(path);
    if (path === costed) costLine.textContent = cost.words;
  } catch (error) {
    if (path !== costed) return;
    costLine.textContent = reason(error);
    costed = "";
  }
}

/** One question at a time: choices made meanwhile are asked about together afterwards. */
async function load() {
  if (loading) return;
  loading = true;
  byId("chart").setAttribute("aria-busy", "true");
  byId("chart-problem").textContent = "";
  const slow = setTimeout(() => {
    byId("chart-summary").textContent =
      "The coach is busy, or warming up. Your chart is on its way…";
  }, SLOW_MS);
  try {
    let asked, chart;
    do {
      asked = String(wishes);
      chart = await api(`api/charts/${game}?${asked}&cost=later`);
    } while (asked !== String(wishes));
    show(chart);
    if (chart.controls.some((/** @type {Control} */ control) => control.tabs)) loadCost();
  } catch (error) {
    byId("chart-problem").textContent = reason(error);
    // The last chart would pass for the one that the controls now name.
    for (const part of [byId("chart"), byId("chart-summary"), costLine]) fill(part);
    costed = "";
  }
  clearTimeout(slow);
  byId("chart").setAttribute("aria-busy", "false");
  loading = false;
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  wishes.set(target.name, target.value);
  history.replaceState(null, "", `?${wishes}`);
  load();
});

document.querySelector(`.game-tabs [data-game="${game}"]`)?.setAttribute("aria-current", "page");
load();
