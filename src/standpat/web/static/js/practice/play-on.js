/** Playing on from a spot in Study, against the strong bot, to the end of the hand. */

import { withCards } from "../cards/text.js";
import { api, refused } from "../lib/api.js";
import { byId, fill, find, h } from "../lib/dom.js";
import { plural, signed } from "../lib/format.js";
import { reason } from "../lib/toast.js";
import { describeTable } from "../table/describe.js";
import { button, showDock } from "../table/dock.js";
import { resultLines } from "../table/intermission.js";
import { listenForKeys, takeFocus } from "../table/keys.js";
import { lastLine, log, speak } from "../table/log.js";
import { Pacer } from "../table/pacer.js";
import { playFrame } from "../table/sound.js";
import * as table from "./at-table.js";
import { showFault } from "./steps.js";

/** @import { Frame } from "../protocol.js" */
/** @import { Played, Seating } from "./types.js" */

/**
 * It is kept in the browser's history, so that Back and a reload come to the same hand.
 * @typedef {object} Sitting
 * @property {number | null} seat
 * @property {string} holding
 * @property {number} number The hand in play.
 * @property {string[] | null} moves Your own in that hand. Null while you choose a seat.
 * @property {boolean} counted
 * @property {number} hands
 * @property {number} won
 */

const route = `${table.route}/play`;
const spot = table.spotOfThePage();
const [seats, holding] = [find("#seat", HTMLSelectElement), find("#holding", HTMLInputElement)];
const change = byId("change");
const wish = new URLSearchParams(location.search);
const pacer = new Pacer(showFrame, settle);

/** @type {Sitting} */
let sitting = history.state ?? {
  seat: wish.has("seat") ? Number(wish.get("seat")) : null,
  holding: wish.get("holding") ?? "",
  number: table.anyNumber(),
  moves: null,
  counted: false,
  hands: 0,
  won: 0,
};
/** @type {Played | null} */
let latest = null;

/** @param {Partial<Sitting>} changes */
function keep(changes) {
  sitting = { ...sitting, ...changes };
  history.replaceState(sitting, "");
}

/** @param {number} amount In the spot's own unit. */
function inChips(amount) {
  const { decimals = 0 } = latest?.scene ?? {};
  return signed(Math.round(amount * 10 ** decimals), { decimals });
}

/** @param {string} [refusal] Why the last choice could not be dealt. */
async function choose(refusal) {
  change.hidden = true;
  keep({ moves: null });
  try {
    /** @type {Seating} */
    const seating = await table.waitFor("Setting the table…", api(`${route}/seats`, { spot }));
    table.showAbout(seating.terms);
    table.showTable(seating);
    speak(describeTable(seating.scene));
    fill(seats, ...seating.seats.map(({ seat, name }) => h("option", { value: seat }, name)));
    const isLive = seating.seats.some(({ seat }) => seat === sitting.seat);
    seats.value = String(isLive ? sitting.seat : seating.near);
    holding.value = sitting.holding;
    seats.onchange = () => {
      const { example } = seating.seats[seats.selectedIndex];
      byId("example").textContent = `Write them as in ${example}, or leave it empty.`;
    };
    seats.dispatchEvent(new Event("change"));
    byId("lesson").hidden = false;
    const words = refusal
      ? h("p", { class: "warning", role: "alert" }, refusal)
      : h("p", {}, "The strong bot is dealt from its range.");
    const deal = button("Deal", sit, { key: "N", look: "primary" });
    showDock("choose", [words], [deal]);
    takeFocus(refusal ? holding : deal);
  } catch (error) {
    table.showFaultAtSpot(error, () => choose());
  }
}

function sit() {
  byId("lesson").hidden = true;
  keep({ seat: Number(seats.value), holding: holding.value.trim(), hands: 0, won: 0 });
  deal();
}

function deal() {
  keep({ number: sitting.number + 1, counted: false });
  play([]);
}

/** @param {string[]} moves */
async function play(moves) {
  change.hidden = true;
  keep({ moves });
  const { seat, holding, number } = sitting;
  try {
    const asked = api(route, { spot, seat, holding, number, moves });
    /** @type {Played} */
    const played = await table.waitFor(moves.length ? "" : "Dealing…", asked);
    latest = played;
    showScore(played);
    table.showTable({ ...played, scene: played.before ?? played.scene });
    if (!moves.length) speak(describeTable(played.before ?? played.scene));
    pacer.you = seat;
    pacer.push(played.frames);
  } catch (error) {
    if (refused(error)) choose(reason(error));
    else showFault(error, () => play(moves));
  }
}

/** @param {Played} played */
function showScore({ terms }) {
  const { hands, won } = sitting;
  table.showAbout(hands > 0 && `${inChips(won)} in ${plural(hands, "hand")}`, terms);
}

/**
 * @param {Frame} frame
 * @param {number} pace
 */
function showFrame(frame, pace) {
  if (frame.text) {
    log(frame.text, frame.kind);
    speak(frame.text);
  }
  if (!pace) return;
  table.felt.pace = Math.max(pace, 0.4);
  table.felt.play(frame);
  playFrame(frame, pacer.you);
  const skip = button("Skip", () => pacer.skip(), { key: "E" });
  showDock("waiting", [h("p", { class: "muted" }, ...withCards(lastLine()))], [skip], "playing");
}

/** The felt has caught up with the hand. */
function settle() {
  if (!latest) return;
  const { scene, choices, ending } = latest;
  table.felt.show(scene);
  change.hidden = false;
  if (choices) table.offer(choices, (move) => play([...(sitting.moves ?? []), move]));
  if (!ending) return;
  const { counted, hands, won } = sitting;
  if (!counted) keep({ counted: true, hands: hands + 1, won: won + ending.won });
  showScore(latest);
  const href = table.studyAddress(ending.link);
  const back = h("a", { class: "button", href, "aria-keyshortcuts": "B" }, "Back to Study");
  const again = button("Deal again", deal, { key: "N", look: "primary" });
  const net = h("p", { class: "muted" }, `From the spot on: ${inChips(ending.won)}.`);
  showDock("over", [...resultLines(scene), net], [back, again]);
  takeFocus(again);
}

change.onclick = () => change.hidden || choose();
byId("seating").onsubmit = (event) => {
  event.preventDefault();
  if (!byId("lesson").hidden) sit();
};
listenForKeys({});
if (sitting.moves) play(sitting.moves);
else choose();
