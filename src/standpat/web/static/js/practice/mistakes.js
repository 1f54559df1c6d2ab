/** Going over your own mistakes: the table as it stood, and the move to find. */

import { withCards } from "../cards/text.js";
import { api } from "../lib/api.js";
import { byId, fill, find } from "../lib/dom.js";
import { chips } from "../lib/format.js";
import { complain, toast } from "../lib/toast.js";
import { describeTable } from "../table/describe.js";
import { button } from "../table/dock.js";
import { listenForKeys } from "../table/keys.js";
import { speak } from "../table/log.js";
import * as table from "./at-table.js";
import { endOf, lessonOf } from "./lesson.js";
import { showFault, showVerdict } from "./steps.js";

/** @import { Count, Judgement, Mistake } from "./types.js" */

const deck = byId("room").dataset;
const route = `${table.route}/mistakes`;
const query = deck.kind ? `?${new URLSearchParams({ kind: deck.kind })}` : "";
const [skip, lesson] = [byId("skip"), byId("lesson")];

function wait() {
  skip.hidden = true;
  table.wait("");
}

/** @param {boolean} [skipped] */
async function next(skipped = false) {
  wait();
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
  table.showAbout(`${chips(learnt)} learnt, ${chips(left)} left`, mistake?.terms);
}

/** @param {Mistake} mistake */
function show(mistake) {
  table.showTable(mistake);
  speak(`${describeTable(mistake.scene)} Find a better play than you made.`);
  skip.onclick = () => {
    wait();
    send(mistake, null)
      .catch(complain)
      .then(() => next(true));
  };
  offer(mistake);
}

/** @param {Mistake} mistake */
function offer(mistake) {
  skip.hidden = false;
  table.offer(mistake.choices, (move) => attempt(mistake, move));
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
  skip.hidden = true;
  try {
    const judgement = await table.waitFor("The coach is thinking…", send(mistake, move));
    showCount(judgement.count, mistake);
    if (judgement.right) teach(mistake, judgement);
    else refuse(mistake, judgement);
  } catch (error) {
    showFault(error, () => offer(mistake));
    skip.hidden = false;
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
