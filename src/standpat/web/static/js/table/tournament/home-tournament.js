import { Live } from "../../home/live.js";
import { byId, dialog, find, h } from "../../lib/dom.js";
import { plural } from "../../lib/format.js";
import { onSubmit, readFields, writeFields } from "../../lib/forms.js";
import { complain, toast } from "../../lib/toast.js";
import { Countdown } from "../../tournament/countdown.js";
import { lastOfEntry } from "../../tournament/words.js";
import { button, notice, showDock } from "../dock.js";
import { resultLines } from "../intermission.js";
import { TournamentMenu } from "./menu.js";

/** @import { Felt } from "../../felt/felt.js" */
/** @import { ChatLine, Scene, TableView, Update } from "../../protocol.js" */
/** @import { Send } from "../socket.js" */
/** @import { Known, Tournament } from "./tournament.js" */

/** The table that a link such as `table?watch=2#ID` asks for. It counts once. */
function tableAskedFor() {
  const table = Number(new URLSearchParams(location.search).get("watch"));
  if (location.search) history.replaceState(null, "", location.pathname + location.hash);
  return Number.isInteger(table) ? table : 0;
}

/** A tournament among friends, at whichever table the room shows. */
export class HomeTournament {
  live;
  #tournament;
  #menu;
  /** @type {TableView | null} */
  #table = null;
  /** @type {ChatLine[]} Such as who is out, kept back until the page has shown the hand. */
  #notices = [];
  #hasEntry = false;
  #time = h("span", { role: "timer" });
  #lastCall = new Countdown((text) => this.#time.replaceChildren(text));

  /**
   * @param {Tournament} tournament
   * @param {Felt} felt
   * @param {Send} send
   */
  constructor(tournament, felt, send) {
    this.live = new Live(felt, send);
    this.#tournament = tournament;
    this.#menu = new TournamentMenu(tournament, send, this.#enter);
    tournament.onShown = (news, age) => this.#show(news, age);
    const form = find("#enter form", HTMLFormElement);
    onSubmit(form, async () => {
      await send({ type: "enter", name: readFields(form).name });
      dialog("enter").close();
    });
    const table = tableAskedFor();
    if (table && !tournament.news.you.still_in) send({ type: "visit", table }).catch(complain);
  }

  /** @param {Update} update */
  receive(update) {
    const { chat, fresh, table } = update;
    const isHeld = (/** @type {ChatLine} */ { name }) => name === null && !fresh;
    this.#table = table;
    this.#notices = fresh ? [] : [...this.#notices, ...chat.filter(isHeld)];
    // A table that you only watch does not know the name that you entered under.
    const you = { ...table.you, name: table.you.name || this.#tournament.news.you.name };
    const said = chat.filter((line) => !isHeld(line));
    this.live.receive({ ...update, table: { ...table, you }, chat: said });
  }

  stop() {
    this.live.stop();
  }

  /**
   * @param {TableView} table
   * @param {Scene | null} scene
   */
  facts(table, scene) {
    const { tournament, showing, plan } = this.#tournament.news;
    return [
      tournament.hand_for_hand && "Hand for hand",
      plan.evening.hints && "Hints allowed",
      table.stakes,
      tournament.tables.length > 1 ? `Table ${showing}` : scene && `Hand ${scene.number}`,
    ];
  }

  note() {
    const { still_in } = this.#tournament.news.you;
    return notice(still_in ? this.#table?.you.note : this.#tournament.finish());
  }

  /** @param {Scene} scene */
  meanwhile(scene) {
    return this.#isAbsent
      ? this.#yourButtons()
      : [this.live.checkFoldButton(scene), ...this.#yourButtons()];
  }

  /** @param {Update} update */
  showBetween(update) {
    const { table, scene } = update;
    const { tournament, you } = this.#tournament.news;
    const isLastCall = tournament.last_call_ms !== null;
    const status = notice(tournament.status || table.status);
    if (isLastCall) status?.append(" ", this.#time);
    const resume = this.live.command({ type: "pause", paused: false });
    const buttons = [
      ...this.live.afterHand(update),
      this.#tournament.dealButton(),
      isLastCall &&
        you.can_enter &&
        you.entered &&
        button("Stay out", this.live.command({ type: "leave" })),
      ...this.#yourButtons(),
      you.host && tournament.paused && button("Resume", resume, { key: "N", look: "primary" }),
    ];
    const lines = [status, this.note(), ...resultLines(scene)];
    showDock(scene ? "over" : "idle", lines, buttons, `after ${scene?.number}`);
  }

  get #isAbsent() {
    const table = this.#table;
    return table?.seats[table.you.seat ?? -1]?.sitting_out ?? false;
  }

  /** The way back into play, or to more of it. */
  #yourButtons() {
    const { tournament, you, showing } = this.#tournament.news;
    const look = "primary";
    if (you.still_in) {
      const back = this.live.command({ type: "sit_out", out: false });
      return [this.#isAbsent && button("I'm back", back, { look })];
    }
    const { tables } = tournament;
    const other = tables.find((table) => table > (showing ?? 0)) ?? tables[0];
    const visit = this.live.command({ type: "visit", table: other });
    return [
      tables.length > 1 && button(`Watch table ${other}`, visit, { look: "minor" }),
      you.can_skip && button("Skip to the end", this.live.command({ type: "skip" })),
      you.can_enter && button(you.entered ? "Enter again" : "Enter late", this.#enter, { look }),
    ];
  }

  #enter = () => {
    const { you, plan } = this.#tournament.news;
    if (you.entered) return this.live.command({ type: "enter" })();
    byId("enter-about").textContent =
      `You start with ${plural(plan.structure.stack, "chip")} of play money. Entry closes when ${lastOfEntry(plan)} ends.`;
    writeFields(dialog("enter"), { name: this.#table?.you.name ?? "" });
    dialog("enter").showModal();
  };

  /**
   * @param {Known} news
   * @param {number} age
   */
  #show(news, age) {
    const { tournament, you } = news;
    this.live.chat.add(this.#notices.splice(0));
    if (this.#hasEntry && !you.entered) {
      dialog("invite").close();
      toast("Your seat has moved to the other device.");
    }
    this.#hasEntry = you.entered;
    this.#lastCall.set(
      (tournament.last_call_ms ?? 0) - (tournament.paused ? 0 : age),
      !tournament.paused,
    );
    if (this.#table) this.#menu.show(news, this.#table);
    const { overview, openDeal } = this.#tournament;
    overview.offer(you.can_propose, () => [
      you.can_propose && button("Propose a deal", openDeal, { look: "small" }),
    ]);
  }
}
