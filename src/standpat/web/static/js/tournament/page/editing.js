/** The host's changes to a tournament that is open or under way. */

import { byId, dialog, find } from "../../lib/dom.js";
import { offer, onSubmit, readFields, writeFields } from "../../lib/forms.js";
import { gameFacts } from "../../lib/games.js";
import { toast } from "../../lib/toast.js";
import { LevelsForm } from "../form/levels.js";
import { PrizesForm } from "../form/prizes.js";

/** @import { Send } from "../../table/socket.js" */
/** @import { News } from "../following.js" */

/**
 * @param {Record<string, unknown>} now
 * @param {Record<string, unknown>} before
 */
function changes(now, before) {
  const changed = Object.entries(now).filter(
    ([name, value]) =>
      value !== undefined && JSON.stringify(value) !== JSON.stringify(before[name]),
  );
  return Object.fromEntries(changed);
}

/**
 * As percentages to a tenth, which add up to 100.
 * @param {number[]} points
 */
function sharesOf(points) {
  const pool = points.reduce((sum, each) => sum + each, 0);
  const rest = points.slice(1).map((each) => Math.floor((1000 * each) / pool));
  return [rest.reduce((left, each) => left - each, 1000), ...rest].map((tenths) => tenths / 10);
}

export class Editing {
  #form = find("#editing form", HTMLFormElement);
  #levels = new LevelsForm(this.#form);
  #prizes = new PrizesForm(this.#form);
  #entry = find("[data-entry]", HTMLElement, this.#form);
  #timing = find("[data-timing]", HTMLElement, this.#form);
  /** @type {News["plan"] | null} As the form was opened. Only what differs from it is sent. */
  #plan = null;

  /** @param {Send} send */
  constructor(send) {
    onSubmit(this.#form, async () => {
      if (!this.#plan) return;
      const { structure, evening, most_players, computers } = this.#plan;
      const { stack, ...field } = readFields(byId("field-size"));
      const levels = this.#levels.read();
      const wished = { stack, levels, prizes: this.#prizes.read(), ...readFields(this.#entry) };
      await send({
        type: "restructure",
        structure: changes(wished, structure),
        evening: changes(readFields(this.#timing), evening),
        ...changes(field, { players: most_players, computers }),
      });
      dialog("editing").close();
      toast("The changes are saved.");
    });
  }

  /** @param {News} news */
  open({ tournament, plan }) {
    const { structure, evening, most_players: players, computers } = plan;
    const { level, on_break } = tournament.clock;
    const begun = tournament.stage !== "entering";
    this.#plan = plan;
    const { clock, time_bank, hints } = evening;
    writeFields(this.#form, { ...structure, clock, time_bank, hints, players, computers });
    offer(byId("field-size"), !begun);
    offer(this.#entry, tournament.entry_open);
    const anyoneOut = tournament.left < tournament.entries;
    if (anyoneOut) offer(find("label:has([name=entry_points])", HTMLElement, this.#entry), false);
    byId("begun").hidden = !begun;
    const { limit, by } = structure;
    this.#levels.write(structure.levels, begun ? level.number - Number(on_break) : 0);
    this.#levels.showFor({ games: evening.games.map(gameFacts), limit, by });
    this.#prizes.write(structure.prizes);
    this.#prizes.suggest(sharesOf(tournament.prizes));
    find("[data-prizes]", HTMLElement, this.#form).hidden = anyoneOut;
    dialog("editing").showModal();
  }
}
