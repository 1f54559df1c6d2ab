import { withCards } from "../cards/text.js";
import { byId, dialog, h } from "../lib/dom.js";
import { SHORT_TITLES, TITLES } from "../lib/format.js";
import { prefs } from "../lib/prefs.js";
import { complain, toast } from "../lib/toast.js";
import { button, showDock } from "../table/dock.js";
import { showTitle } from "../table/frame.js";
import { lastLine } from "../table/log.js";
import { resultLines } from "../table/solo.js";
import { chime } from "../table/sound.js";
import { Chat } from "./chat.js";
import { Clocks } from "./clocks.js";
import { showInvite } from "./invite.js";
import { Ledger } from "./ledger.js";
import { Menu } from "./menu.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { Command, Scene, Table, Update } from "../protocol.js" */
/** @import { Send } from "../table/socket.js" */

/** What a home game adds to the table page. */
export class Home {
  #send;
  #chat;
  #clocks;
  #menu;
  #ledger = new Ledger();
  /** @type {Update | null} */
  #latest = null;

  /**
   * @param {Felt} felt
   * @param {Send} send
   */
  constructor(felt, send) {
    this.#send = send;
    this.#chat = new Chat(send);
    this.#clocks = new Clocks(felt);
    this.#menu = new Menu(send);
    byId("open-home").hidden = false;
  }

  /** @param {Update} update */
  receive(update) {
    const { table } = update;
    const before = this.#latest?.table;
    this.#latest = update;
    this.#chat.receive(update);
    this.#clocks.set(table);
    this.#ledger.receive(update);
    this.#menu.show(table);
    showTitle(table, update.choices !== null);
    if (!before && table.you.seat === null && !table.closed) dialog("join").showModal();
    if (before && before.game !== table.game) toast(`${TITLES[table.game]}. ${table.reminder}`);
  }

  alertTurn() {
    if (!prefs.turnAlert) return;
    chime();
    // Browsers refuse to buzz, and log an error, until the page has been touched.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }

  /**
   * The check/fold switch, while you are in a poker hand.
   * @param {Scene} scene
   */
  inAdvance(scene) {
    const you = this.#latest?.table.you;
    const player = scene.players.find(({ seat }) => seat === you?.seat);
    if (!you || player?.status !== "in" || scene.house || scene.over) return null;
    const { check_fold: on } = you;
    const press = () => {
      const hand = this.#latest?.scene?.number ?? scene.number;
      this.#command({ type: "check_fold", on: !on, hand, round: scene.round })();
    };
    return button(`${on ? "✓ " : ""}Check or fold`, press, { key: "A", pressed: on });
  }

  /** The dock when it is not your turn. */
  showDock() {
    if (!this.#latest) return;
    const { table, scene } = this.#latest;
    const owner = `${scene?.number} ${scene?.round}`;
    if (table.chooser !== null && table.chooser === table.you.seat) return this.#offerGames(table);
    const seat = this.#seatButton(table);
    if (scene && !scene.over) {
      const words = h("p", { class: "muted" }, ...withCards(lastLine()));
      return showDock("waiting", [words], [seat, this.inAdvance(scene)], owner);
    }
    const status = table.status && h("p", {}, h("strong", {}, table.status));
    const results = scene ? resultLines(scene, table.you.seat) : [];
    const show = scene && table.you.can_show && this.#command({ type: "show", hand: scene.number });
    const buttons = [show ? button("Show cards", show, { key: "S" }) : null, seat];
    showDock(
      scene ? "over" : "idle",
      [status, ...results],
      [...buttons, ...this.#stalled(table)],
      owner,
    );
  }

  /** @param {Table} table */
  #offerGames({ evening }) {
    if (byId("dock").dataset.state !== "choose") this.alertTurn();
    const games = evening.games.map((game, index) => {
      const manner = { key: String(index + 1), look: "primary minor" };
      return button(SHORT_TITLES[game], this.#command({ type: "choose", game }), manner);
    });
    const words = h("p", {}, h("strong", {}, "Dealer's choice. "), "Pick the next game.");
    showDock("choose", [words], games, "choose");
  }

  /**
   * The one thing that would get you into the next hand.
   * @param {Table} table
   */
  #seatButton({ you, seats, closed }) {
    const look = "primary";
    if (closed || you.leaving) return null;
    if (you.seat === null) return button("Take a seat", () => dialog("join").showModal(), { look });
    if (you.busted) return button("Top up", this.#command({ type: "top_up" }), { look });
    if (!seats[you.seat]?.sitting_out) return null;
    return button("Deal me in", this.#command({ type: "sit_out", out: false }), { look });
  }

  /**
   * What can be done while no hand is coming.
   * @param {Table} table
   */
  #stalled({ id, you, paused, closed, status, chooser }) {
    if (closed) return [button("Ledger", () => dialog("ledger").showModal())];
    if (!you.host || !status || chooser !== null) return [];
    const start = this.#command({ type: "pause", paused: false });
    return [
      button("Invite friends", () => showInvite(id).catch(complain)),
      paused && button("Start dealing", start, { key: "N", look: "primary" }),
    ];
  }

  /** @param {Command} command */
  #command(command) {
    return () => this.#send(command).catch(complain);
  }
}
