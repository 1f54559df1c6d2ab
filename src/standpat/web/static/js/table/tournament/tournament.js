import { address } from "../../lib/api.js";
import { byId, dialog, h } from "../../lib/dom.js";
import { learnGame } from "../../lib/games.js";
import { toast } from "../../lib/toast.js";
import { DealPanel } from "../../tournament/deal.js";
import { levelStakes, yourFinish } from "../../tournament/words.js";
import { button, notice, showDock } from "../dock.js";
import { resultLines } from "../intermission.js";
import { reviewButton } from "../review-link.js";
import { LevelStrip } from "./level-strip.js";
import { Overview } from "./overview.js";

/** @import { Plan, Standing, TournamentUpdate, Update } from "../../protocol.js" */
/** @import { DockButton } from "../format.js" */
/** @import { Send } from "../socket.js" */
/** @typedef {TournamentUpdate & {standings: Standing[], plan: Plan}} Known */

/** News comes just before the hand that it tells of. If none follows in this time, there is none. */
const HAND_FOLLOWS_MS = 250;

/**
 * What has changed, other than at this table.
 * @param {Known} before
 * @param {Known} now
 */
function changes({ tournament: was }, { tournament: is }) {
  if (is.stage !== "playing" || is.skipping) return [];
  const { level, next, on_break } = is.clock;
  const begins = !on_break && (was.clock.on_break || was.clock.level.number !== level.number);
  const game = level.game === next.game ? "" : `${level.title}, `;
  return [begins && `Level ${level.number} from the next hand: ${game}${levelStakes(level)}.`];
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
  /** @type {(news: Known) => void} */
  onShown = () => {};
  /** @type {() => DockButton} What to do once it is over. */
  onward = () => h("a", { class: "button primary", href: address("").href }, "Back to the lobby");

  #latest;
  #strip = new LevelStrip();
  #deal;
  #settle;
  #timer = 0;
  #hasShown = false;

  /**
   * @param {TournamentUpdate} first It has the standings and the plan.
   * @param {Send} send
   * @param {() => unknown} settle Draws the page again, unless a hand is being shown.
   */
  constructor(first, send, settle) {
    this.news = this.#latest = /** @type {Known} */ (first);
    this.#deal = new DealPanel(byId("deal-panel"), send);
    this.#settle = settle;
  }

  get isOver() {
    return this.news.tournament.stage !== "playing";
  }

  /** @param {TournamentUpdate} news */
  hear(news) {
    const { standings, plan } = this.#latest;
    this.#latest = { ...news, standings: news.standings ?? standings, plan: news.plan ?? plan };
    for (const facts of news.plan?.games ?? []) learnGame(facts);
    this.#strip.showClock(news.tournament);
    this.#deal.show(news);
    if (news.moved) toast(news.moved);
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.#settle();
    }, HAND_FOLLOWS_MS);
  }

  catchUp() {
    const [before, now] = [this.news, this.#latest];
    const isFirst = !this.#hasShown;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#hasShown = true;
    this.news = now;
    this.onShown(now);
    if (before === now && !isFirst) return;
    this.#strip.showField(now);
    this.overview.show(now);
    const words = changes(before, now).filter(Boolean).join(" ");
    if (words) toast(words);
    const { deal } = now.tournament;
    if (awaitsYourAnswer(now) && (isFirst || !awaitsYourAnswer(before))) this.openDeal();
    // The dialog must not hide a hand that is to be played.
    else if (
      deal
        ? !deal.shares.length && !before.tournament.deal
        : before.tournament.deal || !now.you.can_propose
    ) {
      dialog("deal").close();
    }
    if (isFirst && this.isOver) this.overview.openStandings();
  }

  stop() {
    clearTimeout(this.#timer);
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

  /** @param {Update | null} last The table on show, if any. */
  showEnd(last) {
    if (!this.isOver) return;
    const { tournament, standings, you } = this.news;
    const [{ name, shared }] = standings.length ? standings : [{ name: "", shared: true }];
    const isWon = tournament.stage === "finished" && !tournament.ended_by_deal && !shared;
    const outcome = isWon ? name !== you.name && `${name} wins.` : tournament.status;
    const words = [outcome, this.finish()].filter(Boolean).join(" ");
    const lines = [notice(words), ...(isWon ? resultLines(last?.scene ?? null) : [])];
    const results = button("Results", () => this.overview.openStandings());
    const review = last && reviewButton(last.table, last.scene);
    showDock("stopped", lines, [review, results, this.onward()], "the end");
  }
}
