import { address, api } from "../../lib/api.js";
import { leaveFor, oneAtATime } from "../../lib/clicks.js";
import { confirmed } from "../../lib/confirm.js";
import { complain, toast } from "../../lib/toast.js";
import { levelStakes } from "../../tournament/words.js";
import { button, notice, showDock } from "../dock.js";
import { Intermission, resultLines } from "../intermission.js";
import { Reminder } from "../reminder.js";
import { reviewButton } from "../review-link.js";

/** @import { Scene, TableGame, TableView, Update } from "../../protocol.js" */
/** @import { Send } from "../socket.js" */
/** @import { Known, Tournament } from "./tournament.js" */

/** @param {Known} news */
async function playAgain({ tournament, plan }) {
  const { evening, most_players, structure } = plan;
  const { games, level } = evening;
  /** @type {TableGame[]} The plan has house games without their prose. */
  const files = await Promise.all(
    plan.games.map(({ id }) => api("api/table/game", { table: tournament.id, game: id })),
  );
  const definitions = files.map(({ definition }) => definition);
  const wish = { games, level, players: most_players, limit: structure.limit, definitions };
  const { id } = await api("api/sit-and-go", { ...wish, fresh: true });
  await leaveFor(address(`table#${id}`), { replace: true });
}

/** A tournament against computers, at the page's own pace. */
export class SitAndGo {
  live = null;
  #tournament;
  #send;
  #intermission;
  /** You are out, and have chosen to see the rest. */
  #watching = false;
  #reminder = new Reminder();
  #level;
  #again = oneAtATime(() => playAgain(this.#tournament.news).catch(complain));
  #skip = oneAtATime(async () => {
    this.#intermission.cancel();
    await this.#send({ type: "skip" }).catch(complain);
  });

  /**
   * @param {Tournament} tournament
   * @param {Send} send
   */
  constructor(tournament, send) {
    this.#tournament = tournament;
    this.#send = send;
    this.#intermission = new Intermission(send);
    this.#level = tournament.news.tournament.clock.level.number;
    tournament.onward = () => button("Play again", this.#again, { key: "N", look: "primary" });
    tournament.onShown = (news) => this.#show(news);
  }

  /** @param {Update} update */
  receive(update) {
    this.#intermission.cancel();
    if (!this.#tournament.isSkipped) this.#reminder.receive(update);
  }

  stop() {
    this.#intermission.cancel();
  }

  /**
   * @param {TableView} table
   * @param {Scene | null} scene
   */
  facts(table, scene) {
    return [table.stakes, scene && `Hand ${scene.number}`];
  }

  note() {
    return notice(this.#tournament.finish() || this.#tournament.news.tournament.status);
  }

  /**
   * @param {Scene} _scene
   * @param {(() => void) | null} skip
   */
  meanwhile(_scene, skip) {
    return [skip ? button("Skip this hand", skip, { key: "E" }) : this.#skipButton()];
  }

  /** @param {Update} update */
  showBetween(update) {
    const { you } = this.#tournament.news;
    const { table, scene, fresh } = update;
    const deal = this.#tournament.dealButton();
    if (deal) {
      return showDock("waiting", [this.note()], [deal], "deal");
    }
    if (you.still_in || this.#watching) {
      return this.#intermission.show(update, fresh, {
        note: this.note(),
        button: this.#skipButton(),
      });
    }
    const watch = oneAtATime(() => {
      this.#watching = true;
      return this.#send({ type: "next", after: scene?.number ?? 0 }).catch(complain);
    });
    const buttons = [
      reviewButton(table, scene),
      button("Watch on", watch, { key: "N" }),
      this.#skipButton("primary"),
    ];
    showDock("over", [this.note(), ...resultLines(scene)], buttons, "out");
  }

  #skipButton(look = "minor") {
    const { can_skip } = this.#tournament.news.you;
    return can_skip && button("Skip to the end", this.#skip, { key: "E", look });
  }

  /** @param {Known} news */
  #show({ tournament, you }) {
    const { isOver, overview, openDeal } = this.#tournament;
    const { level } = tournament.clock;
    if (level.number !== this.#level && !isOver && !tournament.skipping) {
      toast(`Level ${level.number} from the next hand: ${level.title}. ${levelStakes(level)}.`);
    }
    this.#level = level.number;
    if (isOver || tournament.skipping || tournament.deal) this.#intermission.cancel();
    const giveUp = async () => {
      const question = "Give this one up and start another? It will have no result.";
      if (await confirmed(question, "Start another")) await this.#again();
    };
    overview.offer([isOver, you.can_propose, you.can_skip, you.still_in], () => [
      isOver && button("Play again", this.#again, { look: "primary" }),
      you.can_propose && button("Propose a deal", openDeal, { look: "small" }),
      you.can_skip && button("Skip to the end", this.#skip, { look: "small" }),
      you.still_in && !isOver && button("Start another", giveUp, { look: "small" }),
    ]);
  }
}
