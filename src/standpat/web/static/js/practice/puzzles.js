/** Rated puzzles. The room keeps the puzzle until it is answered, and counts only a first try. */

import { api, refused } from "../lib/api.js";
import { chips, signed } from "../lib/format.js";
import { describeTable } from "../table/describe.js";
import { listenForKeys } from "../table/keys.js";
import { speak } from "../table/log.js";
import * as table from "./at-table.js";
import { showJudged } from "./judged.js";
import { showFault } from "./steps.js";

/** @import { Puzzle, Solved, Standing } from "./types.js" */

const route = `${table.route}/puzzles`;

/** @returns {Promise<{standing: Standing, puzzle: Puzzle}>} */
function nextPuzzle() {
  return api(`${route}/next`, {});
}

/**
 * @param {Standing} standing
 * @param {Puzzle} puzzle
 */
function showStanding({ rating, provisional, answered, correct }, { terms }) {
  const solved = answered > 0 && `${chips(correct)} of ${chips(answered)} solved`;
  table.showAbout(`${provisional ? "Provisional rating" : "Rating"} ${rating}`, solved, terms);
}

async function next(ask = nextPuzzle) {
  try {
    const { standing, puzzle } = await table.waitFor("Finding a puzzle…", ask());
    showStanding(standing, puzzle);
    table.showTable(puzzle);
    speak(`${describeTable(puzzle.scene)} Find the one good play.`);
    if (puzzle.choices) table.offer(puzzle.choices, (move) => answer(puzzle, move));
  } catch (error) {
    showFault(error, () => next());
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {string} move
 */
async function answer(puzzle, move) {
  try {
    const asked = api(route, { number: puzzle.number, move });
    /** @type {Solved} */
    const solved = await table.waitFor("The coach is thinking…", asked);
    const { standing, change, tempting, difficulty } = solved;
    showStanding(standing, puzzle);
    const ready = table.inAdvance(nextPuzzle);
    showJudged(solved, "Next puzzle", () => next(ready), {
      brief: `Rating ${standing.rating} (${signed(change)}).`,
      full: `The tempting play: ${tempting}. Difficulty: about ${difficulty}, an estimate from the puzzle's features and not from anyone's answers.`,
    });
  } catch (error) {
    // Whether or not the answer arrived, sending it again is safe. A stale puzzle is replaced.
    showFault(error, () => (refused(error) ? next() : answer(puzzle, move)));
  }
}

listenForKeys({});
next();
