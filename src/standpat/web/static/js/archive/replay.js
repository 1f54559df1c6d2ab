/** The replayer's page. Each `show` function draws one part of it from the playback's place. */

import { withCards } from "../cards/text.js";
import { ReviewPanel } from "../coach/review.js";
import { Felt } from "../felt/felt.js";
import { address, api } from "../lib/api.js";
import "../lib/clicks.js";
import { byId, fill, find, h, redraw, setAttribute } from "../lib/dom.js";
import { chips } from "../lib/format.js";
import { learnGame } from "../lib/games.js";
import { followEquity } from "../odds/streets.js";
import { listenForKeys } from "../table/keys.js";
import { chosenPace } from "../table/pacer.js";
import { queryFor } from "./chosen.js";
import { Playback } from "./playback.js";
import { learnMoments, pointAtStudy } from "./study-link.js";
import { replayLink, showFailure, when } from "./words.js";

/** @import { Scene, ScenePlayer } from "../protocol.js" */
/** @import { Replay } from "./types.js" */

const ICONS = { Play: "M8 5v14l11-7z", Pause: "M8 5v14M16 5v14" };

const felt = find("#felt", Felt);
const playback = new Playback(felt);
const review = new ReviewPanel(playback);
const showAll = find("#show-all", HTMLInputElement);
const viewpoint = find("#viewpoint", HTMLSelectElement);
const path = `api/hands/${byId("replayer").dataset.hand}`;
/** The list's filters and order. */
const chosen = new URLSearchParams(location.search);
let asked = 0;
/** @type {string | null} */
let payout = null;

async function load() {
  const query = queryFor(chosen);
  query.set("cards", showAll.checked ? "all" : "own");
  query.set("seat", viewpoint.value || "0");
  const request = ++asked;
  try {
    /** @type {Replay} */
    const replay = await api(`${path}?${query}`);
    if (request !== asked) return;
    if (replay.facts) learnGame(replay.facts);
    felt.nearSeat = replay.near;
    payout = replay.payout;
    learnMoments(replay.study);
    showHand(replay);
    playback.load(replay.frames);
    review.load(`${path}/review?seat=${replay.seat}`);
  } catch (error) {
    if (request !== asked) return;
    // Drawn through `redraw`, so that the same caption as before can take its place.
    redraw(byId("caption"), request, () => []);
    showFailure(byId("caption"), error, load);
  }
}

/** @param {Replay} replay */
function showHand(replay) {
  byId("about").textContent = [replay.stakes, replay.place, when(replay)]
    .filter(Boolean)
    .join(" · ");
  for (const side of /** @type {const} */ (["older", "newer"])) {
    const id = replay[side];
    byId(side).hidden = id === null;
    setAttribute(byId(side), "href", id !== null && replayLink(id, chosen));
  }
  byId("notes").hidden = !replay.notes.length;
  byId("notes").textContent = replay.notes.join(" ");
  byId("show-all-label").hidden = !replay.can_show_all;
  byId("viewpoint-label").hidden = !replay.viewpoints.length;
  redraw(viewpoint, replay.viewpoints, () =>
    replay.viewpoints.map((name, value) => h("option", { value }, name)),
  );
}

/** In a list sorted by result, the hands on either side are not older and newer. */
function nameByPlace() {
  byId("older").before(byId("newer"));
  for (const [id, name, key] of [
    ["newer", "Previous", "["],
    ["older", "Next", "]"],
  ]) {
    byId(id).textContent = name;
    byId(id).title = `The ${name.toLowerCase()} hand in the list (${key})`;
    byId(id).setAttribute("aria-keyshortcuts", key);
  }
}

function showControls() {
  const { atStart, atEnd, playing } = playback;
  for (const [id, off] of Object.entries({ first: atStart, "step-back": atStart })) {
    setAttribute(byId(id), "aria-disabled", off && "true");
  }
  for (const id of ["step-on", "last"]) setAttribute(byId(id), "aria-disabled", atEnd && "true");
  const next = playback.frames.slice(playback.at + 1).find(({ event }) => event !== undefined);
  pointAtStudy(byId("open-study"), next?.event ?? Infinity);
  const word = playing ? "Pause" : "Play";
  byId("play").ariaLabel = word;
  find("#play path", SVGPathElement).setAttribute("d", ICONS[word]);
}

function showStreets() {
  const { streets } = playback;
  redraw(byId("streets"), streets, () =>
    streets.map(({ name, short, to }) => {
      const label = name.includes(short) ? name : `${short}, ${name}`;
      const props = {
        type: "button",
        "aria-label": label,
        title: name,
        onclick: () => playback.jump(to),
      };
      return h("button", props, short);
    }),
  );
  [...byId("streets").children].forEach((button, index) => {
    setAttribute(button, "aria-current", index === currentStreet() && "step");
  });
  // A game of many steps has more than fit.
  byId("streets").children[currentStreet()]?.scrollIntoView({
    block: "nearest",
    inline: "nearest",
  });
}

function currentStreet() {
  return playback.streets.filter(({ from }) => from <= playback.at).length - 1;
}

/** @param {number} by */
function jumpStreets(by) {
  const street = playback.streets[currentStreet() + by];
  if (street) playback.jump(street.to);
}

/** The log stops where the felt does, so that it gives nothing away. */
function showLog() {
  const told = playback.frames.slice(0, playback.at + 1).filter(({ text }) => text);
  const log = byId("log");
  const lines = told.map(({ kind, text, event }) =>
    h("p", { "data-kind": kind }, ...withCards(text), review.markFor(event)),
  );
  const focused = log.contains(document.activeElement);
  fill(log, ...lines);
  if (focused) log.focus();
  log.scrollTop = log.scrollHeight;
  const { scene } = playback.frames[playback.at];
  const start = playback.atStart && "Step through the hand, or press play.";
  const words = start || (playback.atEnd ? outcome(scene) : (told.at(-1)?.text ?? ""));
  redraw(byId("caption"), words, () => [h("span", {}, ...withCards(words))]);
}

/** @param {Scene} scene The last. Gives its results, short enough for two lines. */
function outcome(scene) {
  const { results, players, house, your_outcome, halves = [], split_pots = [] } = scene;
  if (house) return your_outcome ?? results[0];
  if (payout) return payout;
  if (results.length === 1) return results[0];
  /** @param {(player: ScenePlayer) => number} won */
  const paid = (won) =>
    players
      .filter(won)
      .map((player) => `${player.name} ${chips(won(player), scene)}`)
      .join(", ");
  const halved = split_pots.length === 1 && results.length === halves.length;
  const shares = split_pots[0]?.halves.map(({ shares }) => shares) ?? [];
  if (!halved || shares.some((each) => !each.length)) return `Won: ${paid(({ won }) => won)}.`;
  /** @param {number} half */
  const winners = (half) =>
    paid(({ seat }) => shares[half].find((s) => s.seat === seat)?.amount ?? 0);
  return halves.map((label, half) => `${label}: ${winners(half)}.`).join(" ");
}

/** @param {() => void} move Ignored until the hand has come. */
function whenLoaded(move) {
  return () => playback.frames.length && move();
}

for (const [id, move] of Object.entries({
  first: () => playback.jump(playback.stops[0]),
  "step-back": () => playback.back(),
  play: () => playback.toggle(),
  "step-on": () => playback.forward(),
  last: () => playback.jump(playback.frames.length - 1),
})) {
  byId(id).addEventListener("click", whenLoaded(move));
}
followEquity(felt, playback);
for (const part of [showControls, showStreets, showLog]) playback.addEventListener("change", part);
review.addEventListener("change", showLog);
showAll.addEventListener("change", load);
viewpoint.addEventListener("change", load);
viewpoint.addEventListener("keydown", (event) => event.stopPropagation());
byId("open-side").addEventListener("click", () => {
  byId("open-side").ariaExpanded = String(byId("side").classList.toggle("open"));
  byId("log").scrollTop = byId("log").scrollHeight;
});
// A pointer leaves the focus on the switch, where the arrow keys would do nothing.
showAll.addEventListener("click", ({ detail }) => detail && showAll.blur());
listenForKeys({
  ARROWUP: whenLoaded(() => jumpStreets(-1)),
  ARROWDOWN: whenLoaded(() => jumpStreets(1)),
});
if (chosen.size) byId("back").setAttribute("href", address(`hands?${chosen}`).href);
if (["best", "worst"].includes(chosen.get("order") ?? "")) nameByPlace();
felt.pace = chosenPace();
showAll.checked = false; // Some browsers restore it on a reload.
load();
