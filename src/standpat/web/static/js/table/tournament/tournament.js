import { address } from "../../lib/api.js";
import { byId, dialog, h } from "../../lib/dom.js";
import { learnGame } from "../../lib/games.js";
import { toast } from "../../lib/toast.js";
import { DealPanel } from "../../tournament/deal.js";
import { yourFinish } from "../../tournament/words.js";
import { button, notice, showDock } from "../dock.js";
import { resultLines } from "../intermission.js";
import { reviewButton } from "../review-link.js";
import { LevelStrip } from "./level-strip.js";
import { Overview } from "./overview.js";

/** @import { Plan, Standing, TournamentUpdate, Update } from "../../protocol.js" */
/** @import { DockButton } from "../format.js" */
/** @import { Send } from "../socket.js" */
/** @typedef {TournamentUpdate & {standings: Standing[], plan: Plan}} Known */

/** @param {Known} news */
function dealPhase({ tournament: { deal }, you }) {
  if (!deal) return you.can_propose ? "possible" : "none";
  return deal.shares.length ? "figures" : "proposed";
}

/** @param {Known} news */
function awaitsYourAnswer({ tournament: { deal }, you }) {
  return deal?.shares.some(({ name, accepted }) => name === you.name && !accepted) ?? false;
}

/**
 * The tournament that a table belongs to. The room is ahead of the cards on show, so who is out
 * is kept back until the page has caught up.
 */
export class Tournament {
  overview = new Overview();
  /** As far as the page has shown. */
  news;
  /** @type {(news: Known, age: number) => void} With the milliseconds since it came. */
  onShown = () => {};
  /** @type {() => DockButton} What to do once it is over. */
  onward = () => h("a", { class: "button primary", href: address("").href }, "Back to the lobby");

  /** Nobody wants to see its remaining hands. */
  isSkipped = false;

  #latest;
  #heardAt = 0;
  #strip = new LevelStrip();
  #deal;
  #hasShown = false;

  /**
   * @param {TournamentUpdate} first It has the standings and the plan.
   * @param {Send} send
   */
  constructor(first, send) {
    this.news = this.#latest = /** @type {Known} */ (first);
    this.#deal = new DealPanel(byId("deal-panel"), send);
  }

  get isOver() {
    return this.news.tournament.stage !== "playing";
  }

  /** @param {TournamentUpdate} news */
  hear(news) {
    const { standings, plan } = this.#latest;
    this.#latest = { ...news, standings: news.standings ?? standings, plan: news.plan ?? plan };
    for (const facts of news.plan?.games ?? []) learnGame(facts);
    this.#heardAt = performance.now();
    this.isSkipped ||= news.tournament.skipping;
    this.#deal.show(news);
    if (news.moved) toast(news.moved);
  }

  catchUp() {
    const [before, now] = [this.news, this.#latest];
    const isFirst = !this.#hasShown;
    this.#hasShown = true;
    this.news = now;
    const age = performance.now() - this.#heardAt;
    this.onShown(now, age);
    if (before === now && !isFirst) return;
    this.#strip.show(now, age);
    this.overview.show(now);
    if (isFirst || dealPhase(before) !== dealPhase(now)) {
      // Otherwise there is a hand to be played, which the dialog must not hide.
      if (awaitsYourAnswer(now)) this.openDeal();
      else if (dealPhase(now) !== "figures") dialog("deal").close();
    }
    const skips = now.tournament.skipping && (isFirst || !before.tournament.skipping);
    if (skips || (isFirst && this.isOver)) this.overview.openStandings();
  }

  stop() {
    this.#strip.stop();
  }

  openDeal = () => {
    this.overview.close();
    if (!dialog("deal").open) dialog("deal").showModal();
  };

  /** Null unless play has stopped for one. */
  dealButton() {
    const look = awaitsYourAnswer(this.news) ? "primary" : "";
    const hasFigures = this.news.tournament.deal?.shares.length;
    return hasFigures ? button("See the deal", this.openDeal, { look }) : null;
  }

  /** Your place, once you have one. */
  finish() {
    return yourFinish(this.news.you, this.news.tournament.players);
  }

  /**
   * Fills the dock if there are no more hands to see, and answers whether it did.
   * @param {Update} last
   */
  showEnd(last) {
    const { tournament, standings, you } = this.news;
    if (!this.isOver && !tournament.skipping) return false;
    const winner =
      tournament.stage === "finished" && !tournament.ended_by_deal && standings[0].name;
    const outcome = winner
      ? winner !== you.name && `${winner} wins the tournament.`
      : tournament.status;
    const words = [outcome, this.finish()].filter(Boolean).join(" ");
    const lines = [notice(words), ...resultLines(winner ? last.scene : null)];
    const buttons = [
      reviewButton(last.table, last.scene),
      button(this.isOver ? "Results" : "Standings", () => this.overview.openStandings()),
      this.isOver && this.onward(),
    ];
    showDock(this.isOver ? "ended" : "waiting", lines, buttons, "the end");
    return true;
  }
}
