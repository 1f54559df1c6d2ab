/** Where you stand in a tournament, and what you can do about it. */

import { commandItem } from "../../home/menu-items.js";
import { address, api } from "../../lib/api.js";
import { byId, find, h, redraw, relabel } from "../../lib/dom.js";
import { chips, LIST, plural } from "../../lib/format.js";
import { offer, onSubmit, readFields } from "../../lib/forms.js";
import { ordinal, yourFinish } from "../words.js";

/** @import { Send } from "../../table/socket.js" */
/** @import { News } from "../following.js" */

/** @param {News} news */
function yourState({ tournament, you, standings, plan }) {
  const { stage, players, left, entry_open } = tournament;
  if (stage === "cancelled") return "This tournament was called off. Nobody gets a prize.";
  if (you.place !== null) return yourFinish(you, players);
  if (stage === "finished") {
    const winners = standings.filter(({ place }) => place === 1).map(({ name }) => name);
    return `${LIST.format(winners)} ${winners.length > 1 ? "shared first place" : "won"}.`;
  }
  if (you.entered && stage === "entering") {
    return `You have entered as ${you.name}. Keep this page open, and it takes you to your table.`;
  }
  if (you.still_in) {
    const stack = standings.find(({ name }) => name === you.name)?.stack ?? 0;
    return `You are ${ordinal(you.rank ?? left)} of ${left}, with ${plural(stack, "chip")}.`;
  }
  const start = `${chips(plan.structure.stack)} chips of play money`;
  if (you.can_enter && stage === "playing") return `Late entry is open. You start with ${start}.`;
  if (you.can_enter) return `Enter with your name. Everyone starts with ${start}.`;
  return entry_open ? "The tournament is full, but you can watch." : "Entry has closed.";
}

/**
 * @param {string} label
 * @param {string} path
 */
function link(label, path, look = "") {
  return h("a", { class: `button ${look}`, href: address(path).href }, label);
}

export class You {
  #send;
  #form = find("#entering", HTMLFormElement);
  /** Whether this page has seen you without a seat. It outlasts a reload only before the start. */
  #awaitsSeat = Boolean(history.state?.awaitsSeat);

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    onSubmit(this.#form, () => send({ type: "enter", ...readFields(this.#form) }));
    const name = find("[name=name]", HTMLInputElement, this.#form);
    api("api/lobby").then(
      (lobby) => {
        if (document.activeElement !== name) name.value ||= lobby.name;
      },
      () => {},
    );
  }

  /** @param {News} news */
  show(news) {
    const { you, tournament } = news;
    const { id, stage, tables } = tournament;
    relabel(byId("your-state"), yourState(news));
    this.#form.hidden = !you.can_enter;
    offer(byId("your-name"), !you.entered);
    relabel(byId("enter"), you.entered ? "Enter again" : "Enter");
    redraw(byId("your-controls"), [stage, you.entered, you.still_in, tables], () => {
      if (stage === "entering" && you.entered) {
        return [commandItem({ label: "Withdraw", command: { type: "leave" } }, this.#send)];
      }
      if (stage !== "playing") return [];
      if (you.still_in) return [link("Go to your table", `table#${id}`, "primary")];
      if (tables.length === 1) return [link("Watch", `table#${id}`)];
      return tables.map((table) => link(`Watch table ${table}`, `table?watch=${table}#${id}`));
    });
    this.#goToSeat(news);
  }

  /**
   * Only as you get the seat, so that you can come back here, by Back too.
   * @param {News} news
   */
  #goToSeat({ you, tournament: { id, stage } }) {
    const seated = stage === "playing" && you.still_in;
    const going = seated && this.#awaitsSeat;
    this.#awaitsSeat = !seated;
    const awaitsSeat = stage === "entering" && you.entered;
    if (awaitsSeat !== Boolean(history.state?.awaitsSeat)) history.replaceState({ awaitsSeat }, "");
    if (going) location.assign(address(`table#${id}`));
  }
}
