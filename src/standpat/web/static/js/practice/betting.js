/** Practice for betting: hands from the real range, in a situation or at a spot from Study. */

import { api, refused } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { describeTable } from "../table/describe.js";
import { listenForKeys } from "../table/keys.js";
import { speak } from "../table/log.js";
import * as table from "./at-table.js";
import { showJudged } from "./judged.js";
import { showFault } from "./steps.js";

/** @import { Judged, Table } from "./types.js" */

/**
 * It is kept in the browser's history, so that Back and a reload come to the same hand and score.
 * @typedef {object} Run
 * @property {number} number The hand on show.
 * @property {string | null} move The answer to it, which stands once it is given.
 * @property {boolean} counted
 * @property {number} answered
 * @property {number} good
 * @property {number} lost
 */

const situation = byId("room").dataset.kind;
const route = `${table.route}/${situation ? `betting/${situation}` : "spot"}`;
const subject = situation ? {} : { spot: table.spotOfThePage() };
const UNANSWERED = { move: null, counted: false };
let terms = "";

/** @type {Run} */
let run = history.state ?? {
  number: table.anyNumber(),
  ...UNANSWERED,
  answered: 0,
  good: 0,
  lost: 0,
};

/** @param {Partial<Run>} changes */
function keep(changes) {
  run = { ...run, ...changes };
  history.replaceState(run, "");
  const lost = run.lost.toLocaleString("en", { maximumSignificantDigits: 3 });
  if (run.answered)
    table.showAbout(`${run.good} of ${run.answered} good`, `${lost} given up`, terms);
  else if (terms) table.showAbout(terms);
}

/**
 * @param {number} number
 * @returns {() => Promise<Table>}
 */
function handOf(number) {
  return () => api(route, { ...subject, number });
}

async function deal(ask = handOf(run.number)) {
  try {
    const dealt = await table.waitFor("Dealing…", ask());
    terms = dealt.terms;
    keep({});
    table.showTable(dealt);
    speak(describeTable(dealt.scene));
    if (run.move) answer(run.move);
    else if (dealt.choices) table.offer(dealt.choices, answer);
  } catch (error) {
    (situation ? showFault : table.showFaultAtSpot)(error, () => deal());
  }
}

/** @param {string} move */
async function answer(move) {
  keep({ move });
  try {
    const asked = api(route, { ...subject, number: run.number, move });
    /** @type {Judged} */
    const judged = await table.waitFor("The coach is thinking…", asked);
    if (!run.counted) {
      const good = run.good + Number(judged.mark === "good");
      keep({ counted: true, answered: run.answered + 1, good, lost: run.lost + judged.lost });
    }
    const number = run.number + 1;
    const ready = table.inAdvance(handOf(number));
    showJudged(judged, "Next hand", () => {
      keep({ number, ...UNANSWERED });
      deal(ready);
    });
  } catch (error) {
    // An upgrade may deal this number another hand, which the move does not fit.
    if (refused(error)) keep({ move: null });
    showFault(error, () => (run.move ? answer(move) : deal()));
  }
}

listenForKeys({});
keep({});
deal();
