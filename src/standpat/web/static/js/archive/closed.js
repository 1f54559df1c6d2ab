/** A finished import or review stays on show, whichever page it ended on, until it is closed. */

/** @typedef {"import" | "review"} Job */

/** @param {Job} job */
const keyFor = (job) => `standpat.closed-${job}`;

/**
 * @param {Job} job
 * @param {object | null} report Null when another begins, whose report may come out the same.
 */
export function setClosed(job, report) {
  try {
    localStorage.setItem(keyFor(job), JSON.stringify(report));
  } catch {
    // Where storage is blocked, the report comes back with the page.
  }
}

/**
 * @param {Job} job
 * @param {object} report
 */
export function isClosed(job, report) {
  try {
    return localStorage.getItem(keyFor(job)) === JSON.stringify(report);
  } catch {
    return false;
  }
}
