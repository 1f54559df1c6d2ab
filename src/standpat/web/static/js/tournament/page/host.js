/** The host's part of a tournament's page. */

import { commandItem, guestRow, item } from "../../home/menu-items.js";
import { byId, dialog, h, redraw, relabel } from "../../lib/dom.js";
import { hostsControls } from "../hosts-controls.js";
import { Editing } from "./editing.js";

/** @import { Send } from "../../table/socket.js" */
/** @import { News } from "../following.js" */

/**
 * By name, so that no button moves as the chips do.
 * @param {News} news
 */
function guests({ standings, you, tournament: { stage } }) {
  return standings
    .filter(({ name, computer, place }) => !computer && place === null && name !== you.name)
    .map(({ name, connected }) => ({ name, offline: stage === "playing" && !connected }))
    .sort((one, other) => one.name.localeCompare(other.name));
}

export class Host {
  #send;
  #editing;
  /** @type {News | null} */
  #latest = null;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#editing = new Editing(send);
  }

  /** @param {News} news */
  show(news) {
    this.#latest = news;
    const controls = hostsControls(news);
    const isHome = news.tournament.kind === "home";
    const row = byId("host-controls");
    byId("hosting").hidden = !controls.length;
    if (!controls.length) for (const id of ["editing", "players"]) dialog(id).close();
    relabel(byId("hosting-title"), isHome ? "You are the host" : "Your sit-and-go");
    const hadFocus = row.contains(document.activeElement);
    redraw(row, controls, () => {
      const buttons = controls.map((each) => commandItem({ look: "", ...each }, this.#send));
      const edit = item("Edit", () => this.#latest && this.#editing.open(this.#latest));
      const players = item("Players", () => dialog("players").showModal());
      return [...buttons.slice(0, -1), ...(isHome ? [edit, players] : []), buttons.at(-1)];
    });
    if (hadFocus && !row.contains(document.activeElement)) {
      row.querySelector("button")?.focus({ preventScroll: true });
    }
    if (controls.length) this.#showGuests(news);
  }

  /** @param {News} news */
  #showGuests(news) {
    const { id, stage } = news.tournament;
    const people = guests(news);
    const after = stage === "playing" ? ", and their chips are blinded away" : "";
    redraw(byId("guests"), [people, stage], () => [
      ...people.map((guest) => {
        const question = `Remove ${guest.name}? They cannot come back${after}.`;
        return guestRow({ ...guest, watching: false, removable: true }, question, id, this.#send);
      }),
      !people.length && h("li", { class: "muted" }, "No guest is in the tournament."),
    ]);
  }
}
