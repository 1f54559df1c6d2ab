/** Home games that are over for you, and their ledgers. */

import { api } from "../lib/api.js";
import { oneAtATime } from "../lib/clicks.js";
import { byId, dialog, fill, h } from "../lib/dom.js";
import { plural, signed, tone } from "../lib/format.js";
import { offerDownload, showLines, showProblem, showSquaring } from "../lib/ledger.js";
import { complain } from "../lib/toast.js";

/** @import { LedgerSheet, Lobby } from "../protocol.js" */

let shown = "";

/** @param {string} table */
export async function showLedger(table) {
  /** @type {LedgerSheet} */
  const { name, closed, ledger, squaring } = await api("api/ledger/lines", { table });
  shown = table;
  fill(byId("ledger-title"), h("bdi", {}, name));
  fill(byId("ledger-about"), closed ? "The final ledger." : "The ledger so far. The game goes on.");
  byId("ledger-about").hidden = false;
  showLines(ledger);
  showSquaring(squaring);
  showProblem();
  if (!dialog("ledger").open) dialog("ledger").showModal();
}

/** @param {Lobby["past"][number]} table */
function wayToLedger({ id, name, closed, hands, net, at }) {
  const day = new Date(at * 1000).toLocaleDateString("en", { dateStyle: "medium" });
  const facts = `${closed ? day : "You were removed"} · ${plural(hands, "hand")}`;
  const result = net !== null && h("span", { class: tone(net) }, signed(net));
  const about = h("span", { class: "hint" }, facts, result && " · ", result);
  const title = h(
    "span",
    {},
    h("span", { class: "visually-hidden" }, "Ledger of "),
    h("bdi", {}, name),
  );
  const onclick = oneAtATime(() => showLedger(id).catch(complain));
  return h("li", {}, h("button", { type: "button", class: "button", onclick }, title, about));
}

/** @param {Lobby} lobby */
export function showPastGames({ past }) {
  fill(byId("past-tables"), ...past.map(wayToLedger));
  byId("past-tables").hidden = byId("past-title").hidden = !past.length;
}

offerDownload(() => shown);
