import { oneAtATime } from "../lib/clicks.js";
import { byId, dialog, h, redraw } from "../lib/dom.js";
import { gameFacts } from "../lib/games.js";
import { prefs } from "../lib/prefs.js";
import { complain, toast } from "../lib/toast.js";
import { button, showDock } from "../table/dock.js";
import { reviewButton } from "../table/review-link.js";
import { resultLines } from "../table/solo.js";
import { chime } from "../table/sound.js";
import { Chat } from "./chat.js";
import { Clocks } from "./clocks.js";
import { showInvite } from "./invite.js";
import { Ledger } from "./ledger.js";
import { blindChoice, Menu, unpausing } from "./menu.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { Command, Scene, TableView, Update } from "../protocol.js" */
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
  if (before.evening.hints !== now.evening.hints) {
    toast(now.evening.hints ? "The host allows hints for everyone." : "The host turns hints off.");
  } else if (before.hints && !now.hints && before.you.seat !== null && now.status === "") {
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
  #send;
  #chat;
  #clocks;
  #menu;
  #ledger = new Ledger();
  /** The game whose rules were last recalled. */
  #explained = "";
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
    if (!before && isUndecided(table)) dialog("join").showModal();
    if (!isChooser(table)) dialog("choose-game").close();
    if (before) announce(before, table);
    if (update.scene && table.game !== this.#explained) {
      const starting = update.frames.some(({ kind }) => kind === "start");
      if (starting) toast(`${gameFacts(table.game).title}. ${table.reminder}`.trim());
      if (starting || update.fresh) this.#explained = table.game;
    }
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
    if (this.#latest?.table.paused) return h("strong", {}, " The host has paused the game.");
    const names = players.filter(({ seat }) => turn.includes(seat)).map(({ name }) => name);
    const who = names.length > 1 ? `${names.length} players` : names[0];
    return who && h("span", {}, " Waiting for ", h("bdi", {}, who), ".");
  }

  /** What you should know of your own seat. Unlike a toast, it is still there when you look up. */
  note() {
    const note = this.#latest?.table.you.note;
    return note ? h("p", {}, h("strong", {}, note)) : null;
  }

  alertTurn() {
    if (!prefs.turnAlert) return;
    chime();
    // Browsers refuse to buzz, and log an error, until the page has been touched.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }

  /**
   * What you can do while others act.
   * @param {Scene} scene
   */
  meanwhile(scene) {
    const table = this.#latest?.table;
    if (!table) return [];
    const { seat, playing, leaving, check_fold: on } = table.you;
    const player = scene.players.find((each) => each.seat === seat);
    // The room is ahead of the cards on show, and an offer of chips would tell who has lost.
    if (player && !scene.over && table.you.busted) return [];
    const deciding = playing && !leaving && player?.status === "in" && !scene.house && !scene.over;
    if (!deciding) return [this.#seatButton(table)];
    const press = this.#command({
      type: "check_fold",
      on: !on,
      hand: scene.number,
      step: scene.step,
    });
    return [
      button(`${on ? "✓ " : ""}Check/fold`, press, { key: "A", look: "advance", pressed: on }),
      this.#seatButton(table),
    ];
  }

  /**
   * The dock between hands.
   * @param {Update} update
   */
  showBreak({ table, scene }) {
    if (isChooser(table)) return this.#offerGames(table);
    const status = table.status && h("p", {}, h("strong", {}, table.status));
    const lines = [status, this.note(), ...(scene ? resultLines(scene) : [])];
    const show = scene && table.you.can_show && this.#command({ type: "show", hand: scene.number });
    const buttons = [
      reviewButton(table, scene),
      show ? button("Show cards", show, { key: "S" }) : null,
      this.#seatButton(table),
      ...this.#stalled(table),
    ];
    showDock(scene ? "over" : "idle", lines, buttons, `after ${scene?.number}`);
  }

  /** @param {TableView} table */
  #offerGames({ on_offer }) {
    if (byId("dock").dataset.state !== "choose") this.alertTurn();
    const words = h("p", {}, h("strong", {}, "Dealer's choice. "), "Pick the next game.");
    const choose = (/** @type {string} */ game) => this.#command({ type: "choose", game });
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
    if (you.awaiting_seat) return button("Leave", this.#command({ type: "leave" }));
    if (you.seat === null) return button("Take a seat", () => dialog("join").showModal(), { look });
    if (you.busted && !you.top_up) return button("Topping up", null);
    if (you.busted) return button("Top up", this.#command({ type: "top_up" }), { look });
    if (seats[you.seat]?.sitting_out) {
      return button("Deal me in", this.#command({ type: "sit_out", out: false }), { look });
    }
    if (!you.missed_blind) return null;
    const choose = this.#command({ type: "post_blind", on: !you.posting });
    return button(blindChoice(you), choose, { look: you.posting ? "" : look });
  }

  /**
   * What can be done while no hand is coming.
   * @param {TableView} table
   */
  #stalled({ id, you, paused, started, closed, status, chooser }) {
    if (closed) return [button("Ledger", () => dialog("ledger").showModal())];
    if (!you.host || !status || chooser !== null) return [];
    const start = this.#command({ type: "pause", paused: false });
    return [
      button("Invite friends", () => showInvite(id).catch(complain)),
      paused && button(unpausing(started), start, { key: "N", look: "primary" }),
    ];
  }

  /** @param {Command} command */
  #command(command) {
    return oneAtATime(() => this.#send(command).catch(complain));
  }
}
