import { api } from "../lib/api.js";
import { byId, dialog, find, h, redraw } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { onSubmit, readFields, writeFields } from "../lib/forms.js";
import { gameFacts } from "../lib/games.js";
import { EveningForm } from "../lib/settings-form.js";
import { toast } from "../lib/toast.js";
import { showInvite } from "./invite.js";
import { commandItem, guestRow, item, moveSeatItem } from "./menu-items.js";

/** @import { Command, TableView, You } from "../protocol.js" */
/** @import { Send } from "../table/socket.js" */

/** @param {boolean} started */
export function unpausing(started) {
  return started ? "Resume" : "Start dealing";
}

/**
 * The other way to come in after missing the big blind.
 * @param {You} you
 */
export function blindChoice({ posting, missed_blind }) {
  return posting ? "Wait for the big blind" : `Post ${chips(missed_blind)}`;
}

/** @param {TableView} table */
function chipsOnSitting({ you, settings }) {
  if (you.stack) return `You come back with the ${plural(you.stack, "chip")} that you left with.`;
  const start = you.stack === null ? "start with" : "buy in again for";
  return `You ${start} ${plural(settings.stack, "chip")} of play money.`;
}

/** Joining, looking after your seat, and the host's controls. */
export class Menu {
  #send;
  #join = find("#join form", HTMLFormElement);
  #evening;
  #inLedger = false;

  /** @param {Send} send */
  constructor(send) {
    const configure = find("#configure form", HTMLFormElement);
    this.#send = send;
    this.#evening = new EveningForm(configure);
    let watching = false;
    this.#join.addEventListener("submit", ({ submitter }) => {
      watching = submitter?.id === "just-watch";
    });
    onSubmit(this.#join, async () => {
      const { name } = readFields(this.#join);
      if (!watching) await send({ type: "sit", name });
      else if (name?.trim() && !this.#inLedger) await send({ type: "watch", name });
      dialog("join").close();
    });
    onSubmit(configure, async () => {
      await send({ type: "configure", ...this.#evening.read() });
      dialog("configure").close();
    });
  }

  /** @param {TableView} table */
  show(table) {
    const { id, you, seats, closed, closing } = table;
    this.#inLedger = you.stack !== null;
    const games = table.evening.games.map((game) => gameFacts(game).title).join(" · ");
    const people = seats.map((seat) => seat && [seat.name, seat.style, seat.sitting_out]);
    const others = [table.guests, table.offline, table.named_watchers];
    const state = [
      you,
      people,
      others,
      closing,
      table.paused,
      table.started,
      table.settings,
      table.evening,
    ];
    byId("home-title").textContent =
      table.name + (table.watchers ? ` · ${table.watchers} watching` : "");
    byId("join-title").textContent = table.name;
    const hints = table.evening.hints ? " Hints are allowed." : "";
    byId("join-about").textContent = `${games}. ${chipsOnSitting(table)}${hints}`;
    if (!dialog("join").open) writeFields(this.#join, { name: you.name });
    byId("seat-section").hidden = closed || (closing && you.seat === null);
    byId("host-section").hidden = closed || !you.host;
    redraw(byId("table-controls"), closed, () => [
      !closed && item("Invite friends", () => showInvite(id), "primary"),
      item("Ledger", () => dialog("ledger").showModal()),
    ]);
    redraw(byId("seat-controls"), state, () => this.#seatControls(table));
    redraw(byId("host-controls"), state, () => this.#hostControls(table));
    redraw(byId("guests"), state, () => this.#guests(table));
  }

  /** @param {TableView} table */
  #seatControls({ id, you, seats, settings }) {
    if (you.awaiting_seat) {
      const why = h("p", { class: "hint" }, "You get a computer's seat when this hand ends.");
      return [why, item("Leave", () => this.#send({ type: "leave" }))];
    }
    if (you.seat === null) return [item("Take a seat", () => dialog("join").showModal())];
    if (you.leaving) return [h("p", { class: "hint" }, "You leave when this hand ends.")];
    const out = !seats[you.seat]?.sitting_out;
    const full = chips(settings.stack);
    const topUp = async () => {
      await this.#send({ type: "top_up" });
      toast(`You will have at least ${full} for your next hand.`);
    };
    return [
      item(out ? "Sit out" : "Deal me in", () => this.#send({ type: "sit_out", out })),
      you.missed_blind > 0 &&
        item(blindChoice(you), () => this.#send({ type: "post_blind", on: !you.posting })),
      you.top_up > 0 && item(`Top up to ${full}`, topUp),
      moveSeatItem(id, this.#send),
      this.#grave("Leave", "Give up your seat? The ledger keeps your result.", { type: "leave" }),
    ];
  }

  /** @param {TableView} table */
  #hostControls({ paused, started, closing, evening, settings }) {
    const configure = async () => {
      this.#evening.write(evening, settings, (await api("api/lobby")).levels);
      byId("apply").textContent = started ? "Apply from the next hand" : "Apply";
      dialog("configure").showModal();
    };
    if (closing) return [h("p", { class: "hint" }, "The table closes when this hand ends.")];
    return [
      item(paused ? unpausing(started) : "Pause", () =>
        this.#send({ type: "pause", paused: !paused }),
      ),
      item("Games and stakes", configure),
      item(evening.hints ? "Turn hints off" : "Allow hints", () =>
        this.#send({ type: "configure", settings: {}, evening: { hints: !evening.hints } }),
      ),
      this.#grave("Close the table", "End the game for everyone?", { type: "close" }),
    ];
  }

  /** @param {TableView} table */
  #guests({ id, guests, offline, named_watchers }) {
    return [...new Set([...guests, ...offline, ...named_watchers])].map((name) => {
      const watching = named_watchers.includes(name);
      const removable = watching || guests.includes(name);
      const guest = { name, watching, removable, offline: offline.includes(name) };
      return guestRow(guest, `Remove ${name} from the table?`, id, this.#send);
    });
  }

  /**
   * A button for something that cannot be undone.
   * @param {string} label
   * @param {string} question
   * @param {Command} command
   */
  #grave(label, question, command) {
    return commandItem({ label, question, command }, this.#send);
  }
}
