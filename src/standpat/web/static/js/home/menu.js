import { api } from "../lib/api.js";
import { byId, dialog, find, h, redraw } from "../lib/dom.js";
import { chips, TITLES } from "../lib/format.js";
import { onSubmit, readFields, writeFields } from "../lib/forms.js";
import { EveningForm } from "../lib/settings-form.js";
import { complain, toast } from "../lib/toast.js";
import { showInvite } from "./invite.js";

/** @import { Command, Table } from "../protocol.js" */
/** @import { Send } from "../table/socket.js" */

/**
 * A button that closes the menu and then acts.
 * @param {string} label
 * @param {() => unknown} act
 * @param {string} [look]
 */
function item(label, act, look = "") {
  const onclick = () => {
    dialog("home").close();
    Promise.resolve(act()).catch(complain);
  };
  return h("button", { type: "button", class: `button ${look}`, onclick }, label);
}

/**
 * @param {string} question
 * @param {string} label
 * @returns {Promise<boolean>}
 */
function confirmed(question, label) {
  const asking = dialog("confirm");
  byId("confirm-text").textContent = question;
  byId("confirm-yes").textContent = label;
  asking.returnValue = "";
  asking.showModal();
  return new Promise((resolve) => {
    asking.onclose = () => resolve(asking.returnValue === "yes");
  });
}

/** Joining, looking after your seat, and the host's controls. */
export class Menu {
  #send;
  #join = find("#join form", HTMLFormElement);
  #evening;

  /** @param {Send} send */
  constructor(send) {
    const configure = find("#configure form", HTMLFormElement);
    this.#send = send;
    this.#evening = new EveningForm(configure);
    onSubmit(this.#join, async () => {
      await send({ type: "sit", name: readFields(this.#join).name });
      dialog("join").close();
    });
    onSubmit(configure, async () => {
      await send({ type: "configure", ...this.#evening.read() });
      dialog("configure").close();
    });
  }

  /** @param {Table} table */
  show(table) {
    const { id, you, seats, closed } = table;
    const games = table.evening.games.map((game) => TITLES[game]).join(" · ");
    const people = seats.map((seat) => seat && [seat.name, seat.style, seat.sitting_out]);
    const state = [you, people, table.guests, closed, table.paused, table.settings, table.evening];
    byId("home-title").textContent =
      table.name + (table.watchers ? ` · ${table.watchers} watching` : "");
    byId("join-title").textContent = table.name;
    byId("join-about").textContent =
      `${games}. You start with ${chips(table.settings.stack)} chips of play money.` +
      (table.evening.hints ? " Hints are allowed." : "");
    if (!dialog("join").open) writeFields(this.#join, { name: you.name });
    byId("seat-section").hidden = closed;
    byId("host-section").hidden = closed || !you.host;
    redraw(byId("table-controls"), closed, () => [
      !closed && item("Invite friends", () => showInvite(id), "primary"),
      item("Ledger", () => dialog("ledger").showModal()),
    ]);
    redraw(byId("seat-controls"), state, () => this.#seatControls(table));
    redraw(byId("host-controls"), state, () => this.#hostControls(table));
    redraw(byId("guests"), state, () => this.#guests(table));
  }

  /** @param {Table} table */
  #seatControls({ id, you, seats, settings }) {
    if (you.seat === null) return [item("Take a seat", () => dialog("join").showModal())];
    if (you.leaving) return [h("p", { class: "hint" }, "You leave when this hand ends.")];
    const out = !seats[you.seat]?.sitting_out;
    const move = async () => showInvite(id, (await this.#send({ type: "move_seat" })).claim);
    const full = chips(settings.stack);
    const topUp = async () => {
      await this.#send({ type: "top_up" });
      toast(`You will have at least ${full} for your next hand.`);
    };
    return [
      item(out ? "Sit out" : "Deal me in", () => this.#send({ type: "sit_out", out })),
      you.top_up > 0 && item(`Top up to ${full}`, topUp),
      item("Move to another device", move),
      this.#grave("Leave", "Give up your seat? The ledger keeps your result.", { type: "leave" }),
    ];
  }

  /** @param {Table} table */
  #hostControls({ paused, evening, settings }) {
    const configure = async () => {
      this.#evening.write(evening, settings, (await api("api/lobby")).levels);
      dialog("configure").showModal();
    };
    return [
      item(paused ? "Start dealing" : "Pause", () =>
        this.#send({ type: "pause", paused: !paused }),
      ),
      item("Games and stakes", configure),
      item(evening.hints ? "Turn hints off" : "Allow hints", () =>
        this.#send({ type: "configure", settings: {}, evening: { hints: !evening.hints } }),
      ),
      this.#grave("Close the table", "End the game for everyone?", { type: "close" }),
    ];
  }

  /** @param {Table} table */
  #guests({ guests }) {
    return guests.map((name) => {
      const question = `Remove ${name} from the table?`;
      const remove = this.#grave("Remove", question, { type: "remove", name });
      remove.classList.add("small");
      remove.setAttribute("aria-label", `Remove ${name}`);
      return h("li", {}, h("bdi", {}, name), remove);
    });
  }

  /**
   * A button for something that cannot be undone.
   * @param {string} label
   * @param {string} question
   * @param {Command} command
   */
  #grave(label, question, command) {
    return item(
      label,
      async () => (await confirmed(question, label)) && this.#send(command),
      "danger",
    );
  }
}
