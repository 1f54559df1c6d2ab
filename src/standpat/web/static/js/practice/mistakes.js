/** Going over your own mistakes: the table as it stood, and the move to find. */

import { withCards } from "../cards/text.js";
import { Felt } from "../felt/felt.js";
import { api } from "../lib/api.js";
import { byId, fill, find, h } from "../lib/dom.js";
import { chips } from "../lib/format.js";
import { complain, toast } from "../lib/toast.js";
import { offerMoves } from "../table/betting.js";
import { describeTable } from "../table/describe.js";
import { button, showDock } from "../table/dock.js";
import { listenForKeys } from "../table/keys.js";
import { log, speak } from "../table/log.js";
import { offerDraw, offerSetting } from "../table/picking.js";
import { endOf, lessonOf } from "./lesson.js";
import { showFault, showVerdict } from "./steps.js";

/** @import { Count, Judgement, Mistake } from "./types.js" */

const SLOW_MS = 2500;
const GETTING_READY = "The coach is getting ready. The first time, that can take a minute.";

const deck = byId("room").dataset;
const route = `api/practice/${deck.game}/mistakes`;
const query = deck.kind ? `?${new URLSearchParams({ kind: deck.kind })}` : "";
const felt = find("#felt", Felt);
const [skip, lesson] = [byId("skip"), byId("lesson")];

/** @param {string} words */
function wait(words) {
  skip.hidden = true;
  felt.pick(null);
  showDock("waiting", [h("p", { role: "status" }, words)], []);
}

/** @param {boolean} [skipped] */
async function next(skipped = false) {
  wait("");
  try {
    /** @type {{count: Count, mistake: Mistake | null}} */
    const { count, mistake } = await api(route + query);
    showCount(count, mistake);
    if (skipped && count.left === 1) toast("This is the only one left.");
    lesson.hidden = true;
    for (const id of ["felt", "notes", "dock"]) byId(id).hidden = !mistake;
    byId("finished").hidden = Boolean(mistake);
    if (mistake) return show(mistake);
    const again = () => api(`${route}/again${query}`, {}).then(() => next(), complain);
    fill(byId("finished"), ...endOf(count, deck, again));
    find("#finished h2", HTMLElement).focus();
  } catch (error) {
    showFault(error, () => next());
  }
}

/**
 * @param {Count} count
 * @param {Mistake | null} mistake
 */
function showCount({ learnt, left }, mistake) {
  const parts = [`${chips(learnt)} learnt, ${chips(left)} left`, mistake?.terms];
  byId("about").textContent = parts.filter(Boolean).join(" · ");
}

/** @param {Mistake} mistake */
function show(mistake) {
  felt.nearSeat = mistake.near;
  felt.show(mistake.scene);
  fill(byId("log"));
  for (const { text, kind } of mistake.log) log(text, kind);
  speak(`${describeTable(mistake.scene)} Find a better play than you made.`);
  skip.onclick = () => {
    wait("");
    send(mistake, null)
      .catch(complain)
      .then(() => next(true));
  };
  offer(mistake);
  byId("log").scrollTop = byId("log").scrollHeight;
}

/** @param {Mistake} mistake */
function offer(mistake) {
  const { choices } = mistake;
  const play = (/** @type {string} */ move) => attempt(mistake, move);
  skip.hidden = false;
  if (choices.draws) offerDraw(choices.draws, felt, play);
  else if (choices.settings) offerSetting(choices, felt, play);
  else offerMoves(choices, play);
}

/**
 * @param {Mistake} mistake
 * @param {string | null} move
 * @returns {Promise<Judgement>}
 */
function send({ hand, number, showing }, move) {
  return api(route + query, { hand, number, showing, move });
}

/**
 * @param {Mistake} mistake
 * @param {string} move
 */
async function attempt(mistake, move) {
  wait("The coach is thinking…");
  const slow = setTimeout(() => wait(GETTING_READY), SLOW_MS);
  try {
    const judgement = await send(mistake, move);
    showCount(judgement.count, mistake);
    if (judgement.right) teach(mistake, judgement);
    else refuse(mistake, judgement);
  } catch (error) {
    showFault(error, () => offer(mistake));
    skip.hidden = false;
  } finally {
    clearTimeout(slow);
  }
}

/**
 * The better play is held back, so that there is still something to find.
 * @param {Mistake} mistake
 * @param {Judgement} judgement
 */
function refuse(mistake, judgement) {
  const { label, cost, repeated } = judgement;
  const words = `${repeated ? "It is what you did in the hand, and" : label} gives up about ${cost}.`;
  speak(`Not that. ${words}`);
  showVerdict(false, "Not that.", withCards(words), [
    button("Show the answer", () => teach(mistake, judgement), { key: "A" }),
    button("Try again", () => offer(mistake), { key: "T", look: "primary" }),
  ]);
}

/**
 * @param {Mistake} mistake
 * @param {Judgement} judgement
 */
function teach(mistake, judgement) {
  const { right, counted, label, advice } = judgement;
  fill(lesson, ...lessonOf(mistake, judgement));
  lesson.hidden = false;
  lesson.scrollTop = 0;
  const fate = right && counted ? "Learnt." : "This one will come back.";
  const [headline, words] = right
    ? ["Right.", `${label} is a good play. ${fate}`]
    : ["Not yet.", fate];
  speak(`${headline} ${words} ${advice.reason}`);
  const onward = button("Next", () => next(), { key: "N", look: "primary" });
  showVerdict(right, headline, withCards(words), [onward]);
}

listenForKeys({});
next();
