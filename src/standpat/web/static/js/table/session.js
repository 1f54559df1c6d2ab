import { withCards } from "../cards/text.js";
import { Home, isChooser } from "../home/home.js";
import { byId, h } from "../lib/dom.js";
import { gameFacts, learnGame } from "../lib/games.js";
import { prefs } from "../lib/prefs.js";
import { complain } from "../lib/toast.js";
import { tableChances } from "../odds/chances.js";
import { offerMoves } from "./betting.js";
import { describeTurn } from "./describe.js";
import { showDock, turnAway } from "./dock.js";
import { showHeading, showTitle } from "./frame.js";
import { lastLine, speak } from "./log.js";
import { Pacer } from "./pacer.js";
import { offerDraw, offerSetting } from "./picking.js";
import { logFrame, resumeLog } from "./saved-log.js";
import { Solo } from "./solo.js";
import { playFrame } from "./sound.js";
import { HomeTournament } from "./tournament/home-tournament.js";
import { SitAndGo } from "./tournament/sit-and-go.js";
import { Tournament } from "./tournament/tournament.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { Choices, Frame, Occupant, Scene, TableView, TournamentUpdate, Update } from "../protocol.js" */
/** @import { Format } from "./format.js" */
/** @import { Hint } from "./hint.js" */
/** @import { Send } from "./socket.js" */

const REPLACED = "A new table has taken the place of this one.";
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

/**
 * The seat to draw at the bottom. The felt must not turn while it shows the hand that put you out.
 * @param {Update} update
 */
function nearSeat({ table: { you }, scene }) {
  return you.seat ?? scene?.players.find(({ name }) => name === you.name)?.seat ?? 0;
}

/** @param {Occupant | null} seat At a tournament, someone who sits out is still dealt in. */
function markAbsence(seat) {
  return seat && { ...seat, away: seat.sitting_out };
}

/** One visit to a table: plays what the room sends, and offers what it allows. */
export class Session {
  #felt;
  #send;
  #hint;
  /** @type {Format | null} */
  #format = null;
  /** @type {Tournament | null} */
  #tournament = null;
  /** @type {TournamentUpdate | null} It is taken in with the update that it comes before. */
  #news = null;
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
  }

  /** @param {TournamentUpdate} news */
  hear(news) {
    this.#takeInNews(); // The line may have dropped before its update came.
    this.#news = news;
    if (news.table_follows) return;
    this.#takeInNews();
    if (this.#tournament?.isSkipped) this.#pacer.skip();
    else if (!this.#pacer.busy) this.#settle();
  }

  #takeInNews() {
    const news = this.#news;
    if (!news) return;
    this.#news = null;
    if (!this.#tournament) {
      this.#tournament = new Tournament(news, this.#send);
      this.#format =
        news.tournament.kind === "home"
          ? new HomeTournament(this.#tournament, this.#felt, this.#send)
          : new SitAndGo(this.#tournament, this.#send);
    }
    this.#tournament.hear(news);
  }

  /** @param {Update} update */
  receive(update) {
    const { table, choices, frames } = update;
    this.#takeInNews();
    for (const facts of update.games) learnGame(facts);
    // Best play comes and goes with hints.
    if (choices?.settings && table.hints !== this.#latest?.table.hints) this.#withdraw();
    this.#latest = update;
    this.#hint.receive(update);
    this.#format ??=
      table.kind === "home" ? new Home(this.#felt, this.#send) : new Solo(this.#send);
    this.#pacer.live = table.kind === "home";
    this.#pacer.you = table.you.seat;
    this.#felt.nearSeat = nearSeat(update);
    this.#format.receive(update);
    if (choices?.turn !== this.#offered) this.#withdraw();
    if (update.fresh) {
      this.#pacer.clear();
      resumeLog(update);
    }
    if (frames[0]?.kind === "start") showHeading(table, this.#format.facts(table, frames[0].scene));
    showTitle(table, this.#pacer.live && (choices !== null || isChooser(table)));
    tableChances(this.#felt, update);
    this.#pacer.push(frames);
    const isSkipped = update.scene?.number === this.#skipped || this.#tournament?.isSkipped;
    if (isSkipped && this.#pacer.busy) this.#pacer.skip();
  }

  stop() {
    this.#pacer.clear();
    this.#format?.stop();
    this.#tournament?.stop();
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
    const folded = this.#you(scene)?.status === "folded" && !this.#pacer.live;
    const skip = () => {
      this.#skipped = scene.number;
      this.#pacer.skip();
    };
    if (folded && prefs.autoSkip && this.#skipped !== scene.number) return skip();
    const buttons = this.#format?.meanwhile(scene, folded ? skip : null) ?? [];
    const status = this.#pacer.busy ? "" : this.#latest?.table.status;
    const awaited = !status && !this.#pacer.busy && this.#format?.live?.awaited(scene);
    const line = status || (!scene.house && scene.your_outcome) || lastLine();
    const isHeading = line !== scene.your_outcome && byId("log").querySelector(LAST_IS_HEADING);
    const stop = awaited && isHeading ? "." : "";
    const words = h("p", { class: "muted" }, ...withCards(line), stop, awaited);
    showDock("waiting", [this.#format?.note(), words], buttons, `${scene.number} ${scene.step}`);
  }

  /** The page has caught up with the room. */
  #settle() {
    if (!this.#latest || !this.#format) return;
    this.#tournament?.catchUp();
    const { table, scene, choices } = this.#latest;
    this.#felt.occupants = this.#tournament ? table.seats.map(markAbsence) : table.seats;
    this.#felt.show(scene ?? bareScene(table));
    showHeading(table, this.#format.facts(table, scene));
    if (this.#tournament?.showEnd(this.#latest)) return;
    if (table.closed && this.#format instanceof Solo) turnAway(REPLACED);
    else if (choices) this.#offer(choices);
    else if (scene && !scene.over) this.#showWaiting(scene);
    else this.#format.showBetween(this.#latest);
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
    this.#format?.live?.alertTurn();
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
