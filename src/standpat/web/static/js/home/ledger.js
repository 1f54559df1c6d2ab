import { api } from "../lib/api.js";
import { offerDownload, showLines, showProblem, showSquaring } from "../lib/ledger.js";
import { reason } from "../lib/toast.js";

/** @import { LedgerSheet, Update } from "../protocol.js" */

/** Who is up and who is down, and once the table has closed, what would square them. */
export class Ledger {
  #table = "";
  #hasAsked = false;

  constructor() {
    offerDownload(() => this.#table);
  }

  /** @param {Update} update */
  receive({ table, ledger }) {
    this.#table = table.id;
    if (ledger) showLines(ledger);
    if (table.closed && !table.tournament && !this.#hasAsked) this.#square();
  }

  async #square() {
    this.#hasAsked = true;
    try {
      /** @type {LedgerSheet} */
      const { squaring } = await api("api/ledger/lines", { table: this.#table });
      showSquaring(squaring);
      showProblem();
    } catch (error) {
      this.#hasAsked = false;
      showProblem(reason(error));
    }
  }
}
