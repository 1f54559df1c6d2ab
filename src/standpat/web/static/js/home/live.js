import { oneAtATime } from "../lib/clicks.js";
import { byId, h } from "../lib/dom.js";
import { prefs } from "../lib/prefs.js";
import { complain, toast } from "../lib/toast.js";
import { button } from "../table/dock.js";
import { Reminder } from "../table/reminder.js";
import { reviewButton } from "../table/review-link.js";
import { chime } from "../table/sound.js";
import { Chat } from "./chat.js";
import { Clocks } from "./clocks.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { Command, Scene, TableView, Update } from "../protocol.js" */
/** @import { Send } from "../table/socket.js" */

/** What any table with other people at it has: the chat, the clocks, and acting in advance. */
export class Live {
  chat;
  #send;
  #clocks;
  #reminder = new Reminder();
  /** @type {TableView | null} */
  #table = null;

  /**
   * @param {Felt} felt
   * @param {Send} send
   */
  constructor(felt, send) {
    this.#send = send;
    this.chat = new Chat(send);
    this.#clocks = new Clocks(felt);
    byId("open-home").hidden = false;
  }

  /** @param {Update} update */
  receive(update) {
    const { table } = update;
    const before = this.#table;
    this.#table = table;
    this.chat.receive(update);
    this.#clocks.set(table);
    if (before && before.evening.hints !== table.evening.hints) {
      toast(
        table.evening.hints ? "The host allows hints for everyone." : "The host turns hints off.",
      );
    }
    this.#reminder.receive(update);
  }

  /** The room has turned this page away, so nothing that asks it for something can work. */
  stop() {
    this.#clocks.stop();
    for (const id of ["open-home", "chat-form"]) byId(id).hidden = true;
    for (const open of document.querySelectorAll("dialog")) open.close();
  }

  /**
   * Who or what is holding up the hand.
   * @param {Scene} scene
   */
  awaited({ players, turn }) {
    if (this.#table?.paused) return h("strong", {}, " The host has paused the game.");
    const names = players.filter(({ seat }) => turn.includes(seat)).map(({ name }) => name);
    const who = names.length > 1 ? `${names.length} players` : names[0];
    return who && h("span", {}, " Waiting for ", h("bdi", {}, who), ".");
  }

  alertTurn() {
    if (!prefs.turnAlert) return;
    chime();
    // Browsers refuse to buzz, and log an error, until the page has been touched.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }

  /**
   * Null unless you have a decision to come in this hand.
   * @param {Scene} scene
   */
  checkFoldButton({ players, house, over, number, step }) {
    if (!this.#table) return null;
    const { seat, playing, leaving, check_fold: on } = this.#table.you;
    const player = players.find((each) => each.seat === seat);
    if (!playing || leaving || player?.status !== "in" || house || over) return null;
    const press = this.command({ type: "check_fold", on: !on, hand: number, step });
    return button(`${on ? "✓ " : ""}Check/fold`, press, { key: "A", look: "advance", pressed: on });
  }

  /**
   * What you can do with the hand that has just ended.
   * @param {Update} update
   */
  afterHand({ table, scene }) {
    const show = scene && table.you.can_show && this.command({ type: "show", hand: scene.number });
    return [reviewButton(table, scene), show ? button("Show cards", show, { key: "S" }) : null];
  }

  /** @param {Command} command */
  command(command) {
    return oneAtATime(() => this.#send(command).catch(complain));
  }
}
