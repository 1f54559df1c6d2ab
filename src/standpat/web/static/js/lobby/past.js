/** Home games that are over for you, and their ledgers. */

import { api, request } from "../lib/api.js";
import { oneAtATime } from "../lib/clicks.js";
import { byId, dialog, fill, find, h } from "../lib/dom.js";
import { chips, plural, signed, tone } from "../lib/format.js";
import { complain, reason } from "../lib/toast.js";

/** @import { LedgerLine, Lobby } from "../protocol.js" */

const problem = find("#ledger .problem", HTMLElement);
let shown = "";

/** @param {LedgerLine} line */
function ledgerRow({ name, kind, bought, stack, net }) {
  const note = kind === "computer" && h("small", { class: "muted" }, " computer");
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

/** @param {string} table */
export async function showLedger(table) {
  /** @type {{name: string, closed: boolean, ledger: LedgerLine[]}} */
  const { name, closed, ledger } = await api("api/ledger/lines", { table });
  ledger.sort((a, b) => Number(a.kind === "house") - Number(b.kind === "house") || b.net - a.net);
  shown = table;
  fill(byId("ledger-title"), h("bdi", {}, name));
  fill(byId("ledger-about"), closed ? "The final ledger." : "The ledger so far. The game goes on.");
  fill(byId("ledger-lines"), ...ledger.map(ledgerRow));
  fill(problem);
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

async function download() {
  const response = await request("api/ledger", { table: shown });
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: "standpat-ledger.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

byId("ledger-csv").addEventListener(
  "click",
  oneAtATime(async () => fill(problem, await download().then(() => "", reason))),
);
