/** The square that is chosen: its figures at once, and then its holdings and the coach's reason. */

import { withCards } from "../cards/text.js";
import { api } from "../lib/api.js";
import { byId, h } from "../lib/dom.js";
import { reason } from "../lib/toast.js";
import { amount, cardOf, points, portion, refill } from "./parts.js";
import { figuresTable } from "./totals.js";

/** @import { Figures, StudyAction, StudyHolding, StudyOutline } from "../protocol.js" */

/**
 * @typedef {object} Chosen
 * @property {StudyOutline} spot
 * @property {number} seat
 * @property {Figures} square
 * @property {StudyAction[]} actions None for a seat that is not to act.
 * @property {string} holding
 * @property {(holding: string) => void} choose
 */

let asking = new AbortController();

export function hideDetail() {
  asking.abort();
  refill(byId("detail"), h("p", { class: "hint" }, "Choose a square for its figures and reasons."));
  byId("detail").dataset.empty = "";
}

/**
 * @param {Chosen} chosen
 * @param {boolean} isWhole The coach is asked only once the solver has nothing more to send.
 * @returns {Promise<string>} The holding that the coach spoke of, if any.
 */
export async function showDetail(chosen, isWhole) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const { spot, seat, square, holding, actions } = chosen;
  delete byId("detail").dataset.empty;
  // While a holding is chosen from the list, the list must stay to keep the focus.
  if (!byId("detail").contains(document.activeElement)) {
    draw(chosen, null, actions.length ? "Asking the coach…" : "");
  }
  if (!isWhole) return "";
  try {
    const asked = { link: spot.link, seat, square: square.id, holding };
    /** @type {StudyHolding} */
    const answer = await api("api/study/holding", asked, signal);
    if (!signal.aborted) draw(chosen, answer, answer.reason);
    return answer.chosen;
  } catch (error) {
    if (!signal.aborted) draw(chosen, null, reason(error));
    return "";
  }
}

/**
 * @param {Chosen} chosen
 * @param {StudyHolding | null} answer
 * @param {string} words
 */
function draw({ spot, square, actions, choose }, answer, words) {
  const holdings = answer?.holdings ?? [];
  const one = holdings.length > 1 && holdings.find(({ id }) => id === answer?.chosen);
  const figures = one || (holdings[0] ?? square);
  const { share, weight, equity } = figures;
  const others = spot.seats.filter(({ is_live }) => is_live).length - 1;
  const crowd = others > 1 ? ` against all ${others} others` : "";
  const facts = `${portion(share)} of the range · weight ${portion(weight)} · equity ${portion(equity)}${crowd}`;
  const cards = answer?.cards.map((card) => cardOf(card, spot.wild)) ?? [];
  const list = figuresTable("Holding", holdings, actions, ({ id, label }) => {
    const props = { type: "button", class: "link", "data-key": id, onclick: () => choose(id) };
    return h(
      "button",
      { ...props, "aria-pressed": String(id === answer?.chosen) },
      ...withCards(label),
    );
  });
  const wasOpen = byId("detail").querySelector("details")?.open;
  const more = answer?.more ? `, the likeliest of ${holdings.length + answer.more}` : "";
  refill(
    byId("detail"),
    h(
      "header",
      {},
      h("h3", {}, ...withCards(one ? one.label : square.words)),
      h("span", { class: "cards" }, ...cards),
    ),
    h("p", { class: "hint" }, facts),
    actions.length > 0 && playsTable(figures, actions),
    words && h("p", { class: "reason", role: "status" }, ...withCards(words)),
    one &&
      h(
        "details",
        { open: wasOpen },
        h("summary", {}, `${holdings.length} holdings in this square${more}`),
        list,
      ),
  );
}

/**
 * @param {Figures} figures
 * @param {StudyAction[]} actions
 */
function playsTable({ mix, values }, actions) {
  const often = points(mix);
  const rows = actions.map(({ label, letter, tone }, n) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        h("b", { "data-tone": tone, "aria-hidden": "true" }, letter),
        label,
      ),
      h("td", { class: "number" }, `${often[n]}%`),
      h("td", { class: "number" }, amount(values[n] ?? null)),
    ),
  );
  const heads = ["Play", "How often", "Wins"].map((words, n) =>
    h("th", { scope: "col", class: n > 0 && "number" }, words),
  );
  const head = h("thead", {}, h("tr", {}, ...heads));
  return h("table", { class: "data study-data" }, head, h("tbody", {}, ...rows));
}
