/** A drill's page: one question after another. The room deals them and judges the answers. */

import { withCards, withTens } from "../cards/text.js";
import { api } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { complain } from "../lib/toast.js";
import { button, showDock } from "../table/dock.js";
import { listenForKeys } from "../table/keys.js";
import { speak } from "../table/log.js";
import { markPicked, offerCards, rowsOf } from "./rows.js";
import { showFault, showVerdict } from "./steps.js";

/** @import { Pick, Progress, Question, Verdict } from "./types.js" */

const { game, drill } = byId("room").dataset;
const route = `api/practice/${game}/${drill}`;
const baize = byId("baize");
let busy = false;

/** @param {() => Promise<void>} work Ignored while the room has yet to answer. */
async function once(work) {
  if (busy) return;
  busy = true;
  await work().finally(() => {
    busy = false;
  });
}

function next() {
  once(async () => {
    try {
      const { question, progress } = await api(route);
      showProgress(progress);
      ask(question);
    } catch (error) {
      showFault(error, next);
    }
  });
}

/** @param {Progress} progress */
function showProgress({ level, levels, steps, steps_each, ...tally }) {
  const figure = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value));
  const climbed = { max: levels * steps_each, value: (level - 1) * steps_each + steps };
  const figures = [
    figure("Level", `${level} of ${levels}`),
    figure("Right", `${chips(tally.correct)} of ${chips(tally.answered)}`),
    figure("Streak", chips(tally.streak)),
    figure("Best", chips(tally.best_streak)),
  ];
  fill(
    byId("standing"),
    h("dl", { class: "scores" }, ...figures),
    h("progress", { ...climbed, "aria-label": "The way to the top level" }),
  );
}

/**
 * @param {Question} question
 * @param {Verdict | null} verdict
 */
function lay(question, verdict) {
  const rows = rowsOf(question, verdict);
  baize.style.setProperty("--across", `${Math.max(...question.rows.map((r) => r.cards.length))}`);
  baize.dataset.rows = `${rows.length}`;
  fill(baize, ...rows);
  return rows[rows.length - 1];
}

/** @param {Question} question */
function ask(question) {
  const row = lay(question, null);
  fill(byId("why"), h("h2", {}, withTens(question.prompt)));
  if (question.pick) return offerPick(question, question.pick, row);
  const choices = question.choices.map((choice, index) =>
    button(choice, () => answer(question, choice), { key: `${index + 1}`, look: "calling" }),
  );
  showDock("choose", [], choices);
}

/**
 * @param {Question} question
 * @param {Pick} pick
 * @param {HTMLElement} row
 */
function offerPick(question, { mark, cards: count, confirm, confirm_none }, row) {
  /** @type {string[]} */
  let picked = [];
  const how = `Tap ${count ? plural(count, "card") : "the cards to throw, or stand pat"}.`;
  const show = () => {
    markPicked(row, picked, mark);
    const send = () => answer(question, picked.join(" "));
    const ready = count ? picked.length === count : picked.length > 0;
    const none =
      confirm_none && button(confirm_none, ready ? null : send, { key: "S", look: "calling" });
    const some = button(confirm, ready ? send : null, { key: "D", look: "primary" });
    showDock("draw", [h("p", {}, how)], [none || null, some]);
  };
  offerCards(row, (card) => {
    const others = picked.filter((each) => each !== card);
    picked = others.length < picked.length ? others : [...picked, card].slice(-(count ?? 0));
    show();
  });
  show();
}

/**
 * @param {Question} question
 * @param {string} given
 */
function answer(question, given) {
  const { number, level } = question;
  once(() =>
    api(route, { number, level, answer: given }).then(
      (verdict) => explain(question, verdict),
      complain,
    ),
  );
}

/**
 * @param {Question} question
 * @param {Verdict} verdict
 */
function explain(question, verdict) {
  const { right, answer, why, remark, counted, progress } = verdict;
  const row = lay(question, verdict);
  if (question.pick) markPicked(row, answer.split(" "), question.pick.mark);
  showProgress(progress);
  fill(byId("why"), h("p", {}, ...withCards(why)));
  byId("why").scrollIntoView({ block: "nearest" });
  const moved = progress.level - question.level;
  const words = [
    !right && (question.pick ? remark : `The answer is “${answer}”.`),
    !counted && "You had answered this one already.",
    counted && moved > 0 && `On to level ${progress.level}: the deals get harder.`,
    counted && moved < 0 && `Back to level ${progress.level}.`,
  ];
  const [headline, line] = [right ? "Right." : "Not quite.", words.filter(Boolean).join(" ")];
  speak(`${headline} ${line}`);
  const onward = button("Next", next, { key: "N", look: "primary" });
  showVerdict(right, headline, withCards(line), [onward]);
}

listenForKeys({});
next();
