import { withCards } from "../cards/text.js";
import { Home } from "../home/home.js";
import { h } from "../lib/dom.js";
import { prefs } from "../lib/prefs.js";
import { complain } from "../lib/toast.js";
import { offerMoves } from "./betting.js";
import { describeTurn } from "./describe.js";
import { button, showDock } from "./dock.js";
import { showHeading, showTitle } from "./frame.js";
import { lastLine, log, resetLog, speak } from "./log.js";
import { Pacer } from "./pacer.js";
import { offerDraw, offerSetting } from "./picking.js";
import { Intermission } from "./solo.js";
import { playFrame } from "./sound.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { Choices, Frame, Scene, Table, Update } from "../protocol.js" */
/** @import { Send } from "./socket.js" */

/**
 * A table before its first hand.
 * @param {Table} table
 * @returns {Scene}
 */
function bareScene({ game, seats }) {
  const nothing = { turn: [], players: [], pots: [], board: [], results: [] };
  const unset = { button: null, dead: null, house: null };
  return { game, number: 0, size: seats.length, round: "", over: true, ...nothing, ...unset };
}

/** One visit to a table: plays what the room sends, and offers what it allows. */
export class Session {
  #felt;
  #send;
  #intermission;
  /** @type {Home | null} */
  #home = null;
  /** @type {Update | null} */
  #latest = null;
  /** The decision that the dock is offering. It is left alone until that changes. */
  #offered = "";
  /** The decision that has been answered, while the room's reply is on its way. */
  #answered = "";
  #pacer = new Pacer(
    (frame, pace) => this.#showFrame(frame, pace),
    () => this.#settle(),
  );

  /**
   * @param {Felt} felt
   * @param {Send} send
   */
  constructor(felt, send) {
    this.#felt = felt;
    this.#send = send;
    this.#intermission = new Intermission(send);
  }

  /** @param {Update} update */
  receive(update) {
    const { table, choices, frames } = update;
    this.#latest = update;
    this.#intermission.cancel();
    this.#pacer.live = table.kind === "home";
    this.#pacer.you = table.you.seat;
    this.#felt.nearSeat = table.you.seat ?? 0;
    if (table.kind === "home") this.#home ??= new Home(this.#felt, this.#send);
    this.#home?.receive(update);
    if (choices?.turn !== this.#offered) this.#withdraw();
    if (update.fresh) {
      this.#pacer.clear();
      resetLog(update.log);
    }
    if (frames[0]?.kind === "start") showHeading(table, frames[0].scene);
    this.#pacer.push(frames);
  }

  stop() {
    this.#pacer.clear();
    this.#intermission.cancel();
    this.#withdraw();
  }

  #withdraw() {
    this.#offered = "";
    this.#felt.pick(null);
  }

  /**
   * @param {Frame} frame
   * @param {number} pace
   */
  #showFrame(frame, pace) {
    if (frame.text) log(frame.text, frame.kind);
    if (frame.text && frame.kind !== "ante") speak(frame.text);
    if (!pace) return;
    this.#felt.pace = Math.max(pace, 0.4);
    this.#felt.play(frame);
    playFrame(frame, this.#pacer.you);
    if (this.#offered) return;
    const folded = this.#you(frame.scene)?.status === "folded" && !this.#home;
    if (folded && prefs.autoSkip) return this.#pacer.skip();
    const skip = folded && button("Skip to the end", () => this.#pacer.skip(), { key: "E" });
    const inAdvance = this.#home?.inAdvance(frame.scene) ?? null;
    const words = h("p", { class: "muted" }, ...withCards(lastLine()));
    showDock("playing", [words], [skip, inAdvance], `${frame.scene.number} ${frame.scene.round}`);
  }

  /** The page has caught up with the room. */
  #settle() {
    if (!this.#latest) return;
    const { table, scene, choices, fresh } = this.#latest;
    this.#felt.occupants = table.seats;
    this.#felt.show(scene ?? bareScene(table));
    showHeading(table, scene);
    showTitle(table, choices !== null);
    if (choices) this.#offer(choices);
    else if (this.#home) this.#home.showDock();
    else this.#intermission.show(this.#latest, fresh);
  }

  /** @param {Choices} choices */
  #offer(choices) {
    if (choices.turn === this.#offered || choices.turn === this.#answered) return;
    this.#offered = choices.turn;
    const play = (/** @type {string} */ move) => this.#play(choices.turn, move);
    if (choices.draws) offerDraw(choices.draws, this.#felt, play);
    else if (choices.settings) offerSetting(choices, this.#felt, play);
    else offerMoves(choices, play);
    speak(describeTurn(this.#you(this.#felt.scene)));
    this.#home?.alertTurn();
  }

  /**
   * @param {string} turn
   * @param {string} move
   */
  #play(turn, move) {
    this.#answered = turn;
    showDock("playing", [], []);
    this.#send({ type: "play", turn, move }).catch((error) => {
      complain(error);
      this.#answered = "";
      this.#withdraw();
      if (!this.#pacer.busy) this.#settle();
    });
  }

  /** @param {Scene | null} scene */
  #you(scene) {
    return scene?.players.find(({ seat }) => seat === this.#pacer.you);
  }
}
