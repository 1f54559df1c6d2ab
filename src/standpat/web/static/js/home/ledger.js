import { request } from "../lib/api.js";
import { byId, fill, find, h } from "../lib/dom.js";
import { chips, signed, tone } from "../lib/format.js";
import { reason } from "../lib/toast.js";

/** @import { LedgerLine, Update } from "../protocol.js" */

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

/** Who is up and who is down. */
export class Ledger {
  #table = "";

  constructor() {
    const problem = find("#ledger .problem", HTMLElement);
    byId("ledger-csv").addEventListener("click", async () => {
      problem.textContent = await this.#download().then(() => "", reason);
    });
  }

  /** @param {Update} update */
  receive({ table, ledger }) {
    this.#table = table.id;
    if (ledger) fill(byId("ledger-lines"), ...[...ledger].sort(byResult).map(row));
  }

  async #download() {
    const response = await request("api/ledger", { table: this.#table });
    const href = URL.createObjectURL(await response.blob());
    h("a", { href, download: "standpat-ledger.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }
}
