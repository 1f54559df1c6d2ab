/** The Study page. The link after the # is its whole state, and only the room changes it. */

import { api } from "../lib/api.js";
import { oneAtATime } from "../lib/clicks.js";
import { byId, dialog, fill, find, h, setAttribute } from "../lib/dom.js";
import { complain, reason, toast } from "../lib/toast.js";
import { linkTo } from "../odds/link.js";
import { RangePanel } from "./range.js";
import { newsOf } from "./solving.js";
import { showAssumed, showFrequencies, showSpot } from "./spot.js";
import { listenToTableForm } from "./table-form.js";

/** @import { StudyChange, StudyOutline, StudySolve } from "../protocol.js" */

/** Strokes of a brush that come this close together share one solve. */
const STROKES_MS = 350;
/** These depend on what was on the screen, so a second press while the first is away is dropped. */
const ONCE = ["play", "card", "skip", "undo"];
const WIDE = matchMedia("(width >= 60rem)");
const MARGIN = 4;
const FIRST = find(".study-head a", HTMLAnchorElement).hash.slice(1);

/** @type {StudyOutline | null} */
let spot = null;
let solving = new AbortController();
let visit = 0;
let waiting = 0;
/** From a link or a skip until its grid is drawn. Other changes leave the page where it is. */
let isArriving = false;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

const ranges = new RangePanel(tryChange, (hand) => {
  if (!spot) return;
  spot.link = spot.link.replace(/&hand=\w*$/, "") + (hand && `&hand=${hand}`);
  history.replaceState(null, "", `#${spot.link}`);
});

/** @param {unknown} [error] */
function showProblem(error) {
  byId("problem").textContent = error ? reason(error) : "";
  byId("again").hidden = !error || (error instanceof Error && error.cause === 400);
}

/** @param {StudyOutline} next */
function show(next, delay = 0) {
  spot = next;
  showProblem();
  showSpot(next, tryChange);
  if (next.note) toast(next.note);
  solve(next, delay);
}

/**
 * @param {StudyOutline} asked
 * @param {number} delay
 */
async function solve(asked, delay) {
  solving.abort();
  solving = new AbortController();
  const { signal } = solving;
  ranges.wait(asked);
  fill(byId("verdict"));
  showProgress(asked.seat === null ? "" : "Solving…");
  if (asked.seat === null) return;
  if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
  try {
    for await (const { text, solve } of newsOf(asked.link, signal)) {
      if (signal.aborted) return;
      showProgress(text);
      if (solve) showSolve(asked, solve);
    }
  } catch (error) {
    if (signal.aborted) return;
    showProgress("");
    showProblem(error);
    if (!ranges.isOf(asked)) ranges.clear();
  }
}

/** @param {string} words They go beside the turn, which on a phone is always in sight. */
function showProgress(words) {
  fill(byId("progress"), words && h("span", { class: "working" }, words));
}

/**
 * @param {StudyOutline} asked
 * @param {StudySolve} solve
 */
function showSolve(asked, solve) {
  const word = solve.basis === "estimate" ? "Estimate" : "Solved";
  const pill = h("b", { class: "pill", "data-basis": solve.basis }, word);
  fill(byId("verdict"), pill, ` ${solve.verdict}`);
  if (solve.edits.length) showAssumed({ ...asked, edits: solve.edits }, tryChange);
  showFrequencies(solve.ranges.find(({ seat }) => seat === asked.seat)?.totals[0].mix ?? []);
  const isNew = isArriving || byId("range").hidden;
  ranges.show(asked, solve);
  if (isNew && !WIDE.matches) bringGridIntoView();
  isArriving = false;
}

/** As much of it as leaves the seats in sight. */
function bringGridIntoView() {
  const edges = (/** @type {string} */ id) => byId(id).getBoundingClientRect();
  const hidden = edges("grids").bottom - edges("turn").top;
  scrollBy(0, Math.max(Math.min(hidden + MARGIN, edges("cloth").top - MARGIN), 0));
}

async function load() {
  const number = ++visit;
  const link = location.hash.slice(1);
  if (spot && link === "main") return history.replaceState(null, "", `#${spot.link}`);
  solving.abort();
  try {
    /** @type {StudyOutline} */
    const next = await api("api/study/spot", { link: link || FIRST });
    if (number !== visit) return;
    history.replaceState(null, "", `#${next.link}`);
    isArriving = true;
    show(next);
  } catch (error) {
    if (number !== visit) return;
    // The last spot would pass for the one that the address now names.
    spot = null;
    byId("spot").hidden = byId("turn").hidden = true;
    for (const id of ["verdict", "assumed", "due"]) fill(byId(id));
    ranges.clear();
    showProblem(error);
  }
}

/**
 * Changes go to the room one at a time, each from where the last one led.
 * @param {StudyChange | ((spot: StudyOutline) => StudyChange)} wanted
 */
function change(wanted) {
  const number = visit;
  waiting++;
  const done = queue.then(async () => {
    if (!spot || number !== visit) return;
    const made = typeof wanted === "function" ? wanted(spot) : wanted;
    /** @type {StudyOutline} */
    const next = await api("api/study/spot", { link: spot.link, change: made });
    if (number !== visit || next.link === spot.link) return;
    history.pushState(null, "", `#${next.link}`);
    isArriving = made.kind === "skip";
    show(next, made.squares ? STROKES_MS : 0);
  });
  queue = done.catch(() => {}).finally(() => waiting--);
  return done;
}

/** @param {StudyChange} wanted */
function tryChange(wanted) {
  if (!waiting || !ONCE.includes(wanted.kind)) change(wanted).catch(complain);
}

/** @param {1 | -1} by It passes over the cards that are dealt already. */
function step(by) {
  change(({ at, line }) => {
    let number = at + by;
    while (line[number]?.card && number > 0) number += by;
    return { kind: "go", number: Math.max(number, 0) };
  }).catch(complain);
}

/**
 * @param {string} text
 * @param {string} what
 * @param {string} [odds] A link to the calculator.
 */
async function copy(text, what, odds) {
  // There is no clipboard API over plain http.
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (isCopied && !odds) return toast(`The ${what} is copied.`);
  const box = find("#copied-text", HTMLTextAreaElement);
  box.value = text;
  byId("copied-note").textContent = isCopied ? `The ${what} is copied.` : `Copy this ${what}:`;
  byId("to-odds").hidden = !odds;
  setAttribute(byId("to-odds"), "href", odds);
  dialog("copied").showModal();
  box.select();
}

async function copyRange() {
  if (!spot) return;
  const { text, odds } = await api("api/study/range", { link: spot.link, seat: ranges.seat });
  await copy(text, "range", linkTo(odds));
}

listenToTableForm(
  () => spot,
  (table) => change({ kind: "table", table }),
);
byId("step-back").addEventListener("click", () => step(-1));
byId("step-on").addEventListener("click", () => step(1));
byId("again").addEventListener("click", load);
byId("copy-link").addEventListener("click", () => copy(location.href, "link"));
byId("copy-range").addEventListener(
  "click",
  oneAtATime(() => copyRange().catch(complain)),
);
byId("new-hand").addEventListener("click", () => {
  const table = Object.entries(spot?.table ?? {}).filter(([name, text]) => text && name !== "dead");
  location.hash = String(new URLSearchParams(table));
});
addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  const isTyping = target instanceof Element && target.closest("dialog, #range-form");
  if (!isTyping && !ctrlKey && !metaKey && (key === "[" || key === "]")) step(key === "[" ? -1 : 1);
});
addEventListener("hashchange", load);
load();
