import { byId, dialog, h, redraw } from "../lib/dom.js";
import { gameFacts } from "../lib/games.js";
import { complain, toast } from "../lib/toast.js";
import { button, notice, showDock } from "../table/dock.js";
import { handCount } from "../table/frame.js";
import { resultLines } from "../table/intermission.js";
import { showInvite } from "./invite.js";
import { Ledger } from "./ledger.js";
import { Live } from "./live.js";
import { blindChoice, Menu, unpausing } from "./menu.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { Scene, TableView, Update } from "../protocol.js" */
/** @import { Send } from "../table/socket.js" */

const MOST_GAMES_IN_THE_DOCK = 4;

/** @param {TableView} table */
export function isChooser({ chooser, you }) {
  return chooser !== null && chooser === you.seat;
}

/**
 * Whether to ask someone who has just arrived to sit down or watch.
 * @param {TableView} table
 */
function isUndecided({ you, closing }) {
  const watching = you.name !== "" && you.stack === null;
  return you.seat === null && !you.awaiting_seat && !watching && !closing;
}

/**
 * Changes that the felt does not show.
 * @param {TableView} before
 * @param {TableView} now
 */
function announce(before, now) {
  const sameRule = before.evening.hints === now.evening.hints;
  if (sameRule && before.hints && !now.hints && before.you.seat !== null && now.status === "") {
    toast("Hints are off now that someone else is seated, unless the host allows them.");
  }
  // Someone who leaves keeps their name in the ledger, but a moved seat takes it along.
  if (before.you.stack !== null && now.you.stack === null) {
    dialog("invite").close();
    toast("Your seat has moved to the other device.");
  }
}

/** What a home game adds to the table page. */
export class Home {
  live;
  #menu;
  #ledger = new Ledger();
  /** @type {Update | null} */
  #latest = null;

  /**
   * @param {Felt} felt
   * @param {Send} send
   */
  constructor(felt, send) {
    this.live = new Live(felt, send);
    this.#menu = new Menu(send);
  }

  /** @param {Update} update */
  receive(update) {
    const { table } = update;
    const before = this.#latest?.table;
    this.#latest = update;
    this.live.receive(update);
    this.#ledger.receive(update);
    this.#menu.show(table);
    if (!before && isUndecided(table)) dialog("join").showModal();
    if (!isChooser(table)) dialog("choose-game").close();
    if (before) announce(before, table);
  }

  stop() {
    this.live.stop();
  }

  /**
   * @param {TableView} table
   * @param {Scene | null} scene
   */
  facts(table, scene) {
    return [
      table.closing && (table.closed ? "Closed" : "Last hand"),
      !table.closing && table.paused && scene && "Paused",
      table.evening.hints && "Hints allowed",
      table.stakes,
      handCount(table, scene),
    ];
  }

  note() {
    return notice(this.#latest?.table.you.note);
  }

  /** @param {Scene} scene */
  meanwhile(scene) {
    const table = this.#latest?.table;
    if (!table) return [];
    const dealtIn = scene.players.some(({ seat }) => seat === table.you.seat);
    // The room is ahead of the cards on show, and an offer of chips would tell who has lost.
    if (dealtIn && !scene.over && table.you.busted) return [];
    return [this.live.checkFoldButton(scene), this.#seatButton(table)];
  }

  /** @param {Update} update */
  showBetween(update) {
    const { table, scene } = update;
    if (isChooser(table)) return this.#offerGames(table);
    const lines = [notice(table.status), this.note(), ...resultLines(scene)];
    const buttons = [
      ...this.live.afterHand(update),
      this.#seatButton(table),
      ...this.#stalled(table),
    ];
    showDock(scene ? "over" : "idle", lines, buttons, `after ${scene?.number}`);
  }

  /** @param {TableView} table */
  #offerGames({ on_offer }) {
    if (byId("dock").dataset.state !== "choose") this.live.alertTurn();
    const words = h("p", {}, h("strong", {}, "Dealer's choice. "), "Pick the next game.");
    const choose = (/** @type {string} */ game) => this.live.command({ type: "choose", game });
    if (on_offer.length <= MOST_GAMES_IN_THE_DOCK) {
      const games = on_offer.map((game, index) => {
        const manner = { key: String(index + 1), look: "primary minor" };
        return button(gameFacts(game).short_title, choose(game), manner);
      });
      return showDock("choose", [words], games, `choose ${on_offer}`);
    }
    redraw(byId("games-on-offer"), on_offer, () =>
      on_offer.map((game) => button(gameFacts(game).title, choose(game))),
    );
    const open = () => dialog("choose-game").showModal();
    const pick = button("Pick a game", open, { key: "1", look: "primary" });
    showDock("choose", [words], [pick], "choose");
  }

  /**
   * The one thing that would get you into the next hand.
   * @param {TableView} table
   */
  #seatButton({ you, seats, closing }) {
    const look = "primary";
    if (closing || you.leaving) return null;
    if (you.awaiting_seat) return button("Leave", this.live.command({ type: "leave" }));
    if (you.seat === null) return button("Take a seat", () => dialog("join").showModal(), { look });
    if (you.busted && !you.top_up) return button("Topping up", null);
    if (you.busted) return button("Top up", this.live.command({ type: "top_up" }), { look });
    if (seats[you.seat]?.sitting_out) {
      return button("Deal me in", this.live.command({ type: "sit_out", out: false }), { look });
    }
    if (!you.missed_blind) return null;
    const choose = this.live.command({ type: "post_blind", on: !you.posting });
    return button(blindChoice(you), choose, { look: you.posting ? "" : look });
  }

  /**
   * What can be done while no hand is coming.
   * @param {TableView} table
   */
  #stalled({ id, you, paused, started, closed, status, chooser }) {
    if (closed) return [button("Ledger", () => dialog("ledger").showModal())];
    if (!you.host || !status || chooser !== null) return [];
    const start = this.live.command({ type: "pause", paused: false });
    return [
      button("Invite friends", () => showInvite(id).catch(complain)),
      paused && button(unpausing(started), start, { key: "N", look: "primary" }),
    ];
  }
}
