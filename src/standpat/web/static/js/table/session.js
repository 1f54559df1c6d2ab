import { withCards } from "../cards/text.js";
import { Home, isChooser } from "../home/home.js";
import { byId, h } from "../lib/dom.js";
import { gameFacts, learnGame } from "../lib/games.js";
import { prefs } from "../lib/prefs.js";
import { complain } from "../lib/toast.js";
import { tableChances } from "../odds/chances.js";
import { offerMoves } from "./betting.js";
import { describeTurn } from "./describe.js";
import { button, showDock, turnAway } from "./dock.js";
import { showHeading, showTitle } from "./frame.js";
import { lastLine, speak } from "./log.js";
import { Pacer } from "./pacer.js";
import { offerDraw, offerSetting } from "./picking.js";
import { logFrame, resumeLog } from "./saved-log.js";
import { Intermission } from "./solo.js";
import { playFrame } from "./sound.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { Choices, Frame, Scene, TableView, Update } from "../protocol.js" */
/** @import { Hint } from "./hint.js" */
/** @import { Send } from "./socket.js" */

const LAST_IS_HEADING = 'p:last-of-type:is([data-kind="start"], [data-kind="round"])';

/**
 * A table before its first hand.
 * @param {TableView} table
 * @returns {Scene}
 */
function bareScene({ game, seats }) {
  const nothing = { turn: [], players: [], pots: [], board: [], results: [] };
  const unopened = { setting: null, hand_name: null, rule: null };
  const house = { stacks: 0, dice: null, first_spot: null, cards: [], ...unopened };
  const unset = { button: null, dead: null, house: gameFacts(game).is_poker ? null : house };
  return { game, number: 0, size: seats.length, round: "", over: true, ...nothing, ...unset };
}

/** One visit to a table: plays what the room sends, and offers what it allows. */
export class Session {
  #felt;
  #send;
  #intermission;
  #hint;
  /** @type {Home | null} */
  #home = null;
  /** @type {Update | null} */
  #latest = null;
  /** The decision that the dock is offering. It is left alone until that changes. */
  #offered = "";
  /** The decision that has been answered, while the room's reply is on its way. */
  #answered = "";
  /** The hand that you have folded and do not want to watch. */
  #skipped = -1;
  #pacer = new Pacer(
    (frame, pace) => this.#showFrame(frame, pace),
    () => this.#settle(),
  );

  /**
   * @param {Felt} felt
   * @param {Send} send
   * @param {Hint} hint
   */
  constructor(felt, send, hint) {
    this.#hint = hint;
    this.#felt = felt;
    this.#send = send;
    this.#intermission = new Intermission(send);
  }

  /** @param {Update} update */
  receive(update) {
    const { table, choices, frames } = update;
    for (const facts of update.games) learnGame(facts);
    // Best play comes and goes with hints.
    if (choices?.settings && table.hints !== this.#latest?.table.hints) this.#withdraw();
    this.#latest = update;
    this.#hint.receive(update);
    this.#intermission.cancel();
    this.#pacer.live = table.kind === "home";
    this.#pacer.you = table.you.seat;
    this.#felt.nearSeat = table.you.seat ?? 0;
    if (table.kind === "home") this.#home ??= new Home(this.#felt, this.#send);
    this.#home?.receive(update);
    if (choices?.turn !== this.#offered) this.#withdraw();
    if (update.fresh) {
      this.#pacer.clear();
      resumeLog(update);
    }
    if (frames[0]?.kind === "start") showHeading(table, frames[0].scene);
    showTitle(table, this.#home !== null && (choices !== null || isChooser(table)));
    tableChances(this.#felt, update);
    this.#pacer.push(frames);
    if (update.scene?.number === this.#skipped && this.#pacer.busy) this.#pacer.skip();
  }

  stop() {
    this.#pacer.clear();
    this.#intermission.cancel();
    this.#home?.stop();
    this.#withdraw();
    if (this.#latest) showTitle(this.#latest.table, false);
  }

  #withdraw() {
    this.#offered = "";
    this.#hint.offer(null);
    this.#felt.pick(null);
  }

  /**
   * @param {Frame} frame
   * @param {number} pace
   */
  #showFrame(frame, pace) {
    if (this.#latest) logFrame(frame, this.#latest.table);
    if (frame.text && frame.kind !== "ante") speak(frame.text);
    if (!pace) return;
    this.#felt.pace = Math.max(pace, 0.4);
    this.#felt.play(frame);
    playFrame(frame, this.#pacer.you);
    if (!this.#offered) this.#showWaiting(frame.scene);
  }

  /** @param {Scene} scene */
  #showWaiting(scene) {
    const folded = this.#you(scene)?.status === "folded" && !this.#home;
    const skip = () => {
      this.#skipped = scene.number;
      this.#pacer.skip();
    };
    if (folded && prefs.autoSkip && this.#skipped !== scene.number) return skip();
    const buttons = this.#home?.meanwhile(scene) ?? [
      folded && button("Skip to the end", skip, { key: "E" }),
    ];
    const status = this.#pacer.busy ? "" : this.#latest?.table.status;
    const awaited = !status && !this.#pacer.busy && this.#home?.awaited(scene);
    const line = status || (!scene.house && scene.your_outcome) || lastLine();
    const isHeading = line !== scene.your_outcome && byId("log").querySelector(LAST_IS_HEADING);
    const stop = awaited && isHeading ? "." : "";
    const words = h("p", { class: "muted" }, ...withCards(line), stop, awaited);
    showDock("waiting", [this.#home?.note(), words], buttons, `${scene.number} ${scene.step}`);
  }

  /** The page has caught up with the room. */
  #settle() {
    if (!this.#latest) return;
    const { table, scene, choices, fresh } = this.#latest;
    this.#felt.occupants = table.seats;
    this.#felt.show(scene ?? bareScene(table));
    showHeading(table, scene);
    if (table.closed && !this.#home) turnAway("A new table has taken the place of this one.");
    else if (choices) this.#offer(choices);
    else if (scene && !scene.over) this.#showWaiting(scene);
    else if (this.#home) this.#home.showBreak(this.#latest);
    else this.#intermission.show(this.#latest, fresh);
  }

  /** @param {Choices} choices */
  #offer(choices) {
    if (choices.turn === this.#offered || choices.turn === this.#answered) return;
    this.#offered = choices.turn;
    const play = (/** @type {string} */ move) => this.#play(choices.turn, move);
    if (choices.draws) offerDraw(choices.draws, this.#felt, play, choices.prompt);
    else if (choices.settings) offerSetting(choices, this.#felt, play);
    else offerMoves(choices, play);
    this.#hint.offer(choices);
    speak(describeTurn(this.#you(this.#felt.scene)));
    this.#home?.alertTurn();
  }

  /**
   * @param {string} turn
   * @param {string} move
   */
  #play(turn, move) {
    this.#answered = turn;
    this.#hint.offer(null);
    showDock("waiting", [], []);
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
