/** The dialog behind the level strip: standings, prizes and levels. */

import { byId, dialog, fill, h, redraw } from "../../lib/dom.js";
import { chips, plural } from "../../lib/format.js";
import { readFields, writeFields } from "../../lib/forms.js";
import { levelsTable, prizesTable, standingsTable } from "../../tournament/tables.js";
import { yourFinish } from "../../tournament/words.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Known } from "./tournament.js" */

/** @param {Known} news */
function summary({ tournament, you }) {
  const { stage, left, players, average, status, ended_by_deal } = tournament;
  const finish = yourFinish(you, players);
  const field =
    stage === "playing"
      ? `${left} of ${players} left, with an average of ${plural(average, "chip")}. ${status}`
      : ended_by_deal
        ? "It ended in a deal."
        : status;
  return [
    finish && h("p", { class: "finish" }, finish),
    field && h("p", { class: "muted" }, field),
  ];
}

/** @type {Record<string, (news: Known) => Child[]>} */
const PARTS = {
  standings: ({ standings, tournament, you }) => [standingsTable(standings, tournament, you.name)],
  prizes({ tournament: { prizes, entries, entry_open }, plan }) {
    const each = plural(plan.structure.entry_points, "point");
    const growing = entry_open ? " They grow until entry closes." : "";
    const about = `Prizes are play points: ${each} for each of ${chips(entries)} entries.${growing}`;
    return [prizesTable(prizes), h("p", { class: "hint" }, about)];
  },
  levels: ({ plan, tournament: { clock, stage } }) => [
    levelsTable(plan, stage === "playing" ? clock.level.number : undefined),
    h("p", { class: "hint" }, "After the last of these, the stakes double at each level."),
  ],
};

export class Overview {
  #dialog = dialog("overview");
  #tabs = byId("overview-tabs");
  /** @type {Known | null} */
  #news = null;

  constructor() {
    this.#tabs.addEventListener("change", () => this.#draw());
    byId("level-strip").addEventListener("click", () => this.#draw());
  }

  /** @param {Known} news */
  show(news) {
    this.#news = news;
    if (this.#dialog.open) this.#draw();
  }

  /**
   * @param {unknown} data What the buttons depend on.
   * @param {() => Child[]} buttons
   */
  offer(data, buttons) {
    redraw(byId("overview-actions"), data, buttons);
  }

  openStandings() {
    writeFields(this.#tabs, { overview: "standings" });
    this.#draw();
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }

  #draw() {
    if (!this.#news) return;
    byId("overview-title").textContent = this.#news.tournament.name;
    fill(byId("overview-summary"), ...summary(this.#news));
    fill(byId("overview-part"), ...PARTS[readFields(this.#tabs).overview](this.#news));
  }
}
