/** The ledger's dialog, at the table and in the lobby. */

import { download } from "./api.js";
import { oneAtATime } from "./clicks.js";
import { byId, fill, find, h } from "./dom.js";
import { chips, signed, tone } from "./format.js";
import { reason } from "./toast.js";

/** @import { LedgerLine, Squaring } from "../protocol.js" */

/** @param {LedgerLine} line */
function row({ name, kind, seated, bought, stack, net }) {
  const notes = [kind === "computer" && "computer", kind !== "house" && !seated && "left"];
  const note = h("small", { class: "muted" }, ` ${notes.filter(Boolean).join(", ")}`);
  const figure = (/** @type {number} */ amount) => (kind === "house" ? "" : chips(amount));
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, h("bdi", {}, name), note),
    h("td", { class: "number" }, figure(bought)),
    h("td", { class: "number" }, figure(stack)),
    h("td", { class: `number ${tone(net)}` }, signed(net)),
  );
}

/**
 * Winners first, and the house last.
 * @param {LedgerLine} one
 * @param {LedgerLine} other
 */
function byResult(one, other) {
  return Number(one.kind === "house") - Number(other.kind === "house") || other.net - one.net;
}

/** @param {LedgerLine[]} lines */
export function showLines(lines) {
  fill(byId("ledger-lines"), ...[...lines].sort(byResult).map(row));
}

/** @param {Squaring[]} transfers */
export function showSquaring(transfers) {
  const rows = transfers.map(({ payer, payee, chips: amount }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, payer)),
      h("td", {}, h("bdi", {}, payee)),
      h("td", { class: "number" }, chips(amount)),
    ),
  );
  fill(byId("squaring-lines"), ...rows);
  byId("squaring").hidden = !rows.length;
}

/** @param {string} [words] */
export function showProblem(words) {
  fill(find("#ledger .problem", HTMLElement), words);
}

/** @param {() => string} table The id of the one that is shown. */
export function offerDownload(table) {
  const save = () => download("api/ledger", { table: table() }, "standpat-ledger.csv");
  const onclick = oneAtATime(async () => showProblem(await save().then(() => "", reason)));
  byId("ledger-csv").addEventListener("click", onclick);
}
