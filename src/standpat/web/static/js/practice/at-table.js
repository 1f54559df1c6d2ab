/** What the pages of practice at the felt share: the table, the moves, and waiting. */

import { Felt } from "../felt/felt.js";
import { address, refused } from "../lib/api.js";
import { byId, fill, find, h } from "../lib/dom.js";
import { reason } from "../lib/toast.js";
import { offerMoves } from "../table/betting.js";
import { showDock } from "../table/dock.js";
import { log } from "../table/log.js";
import { offerDraw, offerSetting } from "../table/picking.js";
import { showFault } from "./steps.js";

/** @import { Choices } from "../protocol.js" */
/** @import { Table } from "./types.js" */

const SLOW_MS = 4000;
const GETTING_READY = "The coach is getting ready. The first time, that can take a minute.";

export const felt = find("#felt", Felt);
export const route = `api/practice/${byId("room").dataset.game}`;

/** @param {string} words */
export function wait(words) {
  felt.pick(null);
  showDock("waiting", [h("p", { role: "status" }, words)], []);
}

/**
 * Takes the buttons away until the work is done, so that nothing is sent twice.
 * @template T
 * @param {string} words
 * @param {Promise<T>} work
 */
export async function waitFor(words, work) {
  wait(words);
  const slow = setTimeout(() => wait(GETTING_READY), SLOW_MS);
  try {
    return await work;
  } finally {
    clearTimeout(slow);
  }
}

/** @param {Pick<Table, "near" | "scene" | "log">} table */
export function showTable(table) {
  byId("lesson").hidden = true;
  byId("notes").hidden = false;
  felt.nearSeat = table.near;
  felt.show(table.scene);
  fill(byId("log"));
  for (const { text, kind } of table.log) log(text, kind);
  byId("log").scrollTop = byId("log").scrollHeight;
}

/**
 * @param {Choices} choices
 * @param {(move: string) => void} play
 */
export function offer(choices, play) {
  if (choices.draws) offerDraw(choices.draws, felt, play, choices.prompt);
  else if (choices.settings) offerSetting(choices, felt, play);
  else offerMoves(choices, play);
}

/** @param {...(string | false | undefined)} parts */
export function showAbout(...parts) {
  byId("about").textContent = parts.filter(Boolean).join(" · ");
}

/** @param {string} spot What follows the # in Study's address. */
export function studyAddress(spot) {
  return address(`study#${spot}`).href;
}

/** The spot in this page's address. The way back leads to it, and another starts afresh. */
export function spotOfThePage() {
  const spot = location.hash.slice(1);
  const back = find("#back", HTMLAnchorElement);
  back.href = studyAddress(spot);
  back.title = back.ariaLabel = "Back to Study";
  addEventListener("hashchange", () => location.reload());
  return spot;
}

/**
 * A spot that is refused would be again, so the way on is back.
 * @param {unknown} error
 * @param {() => void} retry
 */
export function showFaultAtSpot(error, retry) {
  if (!refused(error)) return showFault(error, retry);
  const { href } = find("#back", HTMLAnchorElement);
  const back = h("a", { class: "button primary", href }, "Back to Study");
  showDock("stopped", [h("p", { class: "warning", role: "alert" }, reason(error))], [back]);
}

/** The number of a first hand, from which later ones count on. */
export function anyNumber() {
  return Math.floor(Math.random() * 2 ** 40);
}

/**
 * Asks now for what will be wanted next. The result asks again if that failed.
 * @template T
 * @param {() => Promise<T>} ask
 * @returns {() => Promise<T>}
 */
export function inAdvance(ask) {
  const asked = ask().catch(() => null);
  return async () => (await asked) ?? ask();
}
