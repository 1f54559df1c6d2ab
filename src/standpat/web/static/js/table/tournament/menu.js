import { showTournamentLink } from "../../home/invite.js";
import { commandItem, guestRow, item, moveSeatItem } from "../../home/menu-items.js";
import { address } from "../../lib/api.js";
import { byId, h, redraw } from "../../lib/dom.js";
import { hostsControls } from "../../tournament/hosts-controls.js";

/** @import { Guest } from "../../home/menu-items.js" */
/** @import { TableView } from "../../protocol.js" */
/** @import { Send } from "../socket.js" */
/** @import { Known, Tournament } from "./tournament.js" */

/**
 * In a new tab, so that the table goes on.
 * @param {string} label
 * @param {string} path
 */
function link(label, path) {
  return h("a", { class: "button", href: address(path).href, target: "_blank" }, label);
}

/**
 * The people at every table, and those who watch this one.
 * @param {Known} news
 * @param {TableView} table
 * @returns {Guest[]}
 */
function guests({ standings, you }, { named_watchers }) {
  const players = standings
    .filter(
      ({ name, computer, place, connected }) =>
        !computer && name !== you.name && (place === null || connected),
    )
    .map(({ name, connected, place }) => ({ name, offline: !connected, watching: place !== null }));
  const watchers = named_watchers
    .filter((name) => !standings.some((line) => line.name === name))
    .map((name) => ({ name, offline: false, watching: true }));
  return [...players, ...watchers]
    .map((guest) => ({ ...guest, removable: true }))
    .sort((one, other) => one.name.localeCompare(other.name));
}

/** A home tournament's use of the table's menu: its pages, your seat and the host's controls. */
export class TournamentMenu {
  #tournament;
  #send;
  #enter;

  /**
   * @param {Tournament} tournament
   * @param {Send} send
   * @param {() => unknown} enter
   */
  constructor(tournament, send, enter) {
    this.#tournament = tournament;
    this.#send = send;
    this.#enter = enter;
    for (const name of ["aria-label", "title"])
      byId("open-home").setAttribute(name, "Tournament menu");
  }

  /**
   * @param {Known} news
   * @param {TableView} table
   */
  show(news, table) {
    const { tournament, you, showing } = news;
    const { id, tables, name } = tournament;
    const { isOver } = this.#tournament;
    const send = this.#send;
    byId("home-title").textContent = name;
    redraw(byId("table-controls"), isOver, () => [
      !isOver && item("Invite friends", () => showTournamentLink(id), "primary"),
      link("Tournament page", `tournament#${id}`),
      link("Clock", `clock#${id}`),
    ]);

    const absent = table.seats[table.you.seat ?? -1]?.sitting_out ?? false;
    const others = you.still_in ? [] : tables.filter((each) => each !== showing);
    const seat = [you.still_in, you.can_enter, you.can_propose, absent, others, table.id];
    byId("seat-section").hidden = isOver || !(you.still_in || you.can_enter || others.length);
    redraw(byId("seat-controls"), seat, () => [
      you.can_enter && item(you.entered ? "Enter again" : "Enter late", this.#enter),
      ...others.map((each) =>
        item(`Watch table ${each}`, () => send({ type: "visit", table: each })),
      ),
      ...(you.still_in ? this.#seatControls(table.id, absent) : []),
      you.can_propose && item("Propose a deal", this.#tournament.openDeal),
    ]);

    const controls = hostsControls(news);
    const people = you.host ? guests(news, table) : [];
    byId("host-section").hidden = !controls.length;
    redraw(byId("host-controls"), controls, () =>
      controls.map((each) => commandItem({ look: "", ...each }, send)),
    );
    redraw(byId("guests"), [people, table.id], () =>
      people.map((guest) => {
        const question = `Remove ${guest.name} from the tournament? They cannot come back, and any chips are blinded away.`;
        return guestRow(guest, question, table.id, send);
      }),
    );
  }

  /**
   * @param {string} table
   * @param {boolean} absent
   */
  #seatControls(table, absent) {
    const label = absent ? "I'm back" : "Step away";
    const cost = "While you are away you still pay blinds and antes, and you only check or fold.";
    return [
      item(label, () => this.#send({ type: "sit_out", out: !absent })),
      moveSeatItem(table, this.#send),
      h("p", { class: "hint" }, cost),
    ];
  }
}
