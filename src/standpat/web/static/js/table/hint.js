/** The coach's hint: asking for it, showing it and putting it away. It never makes a move. */

import { withCards } from "../cards/text.js";
import { opponentChooser } from "../coach/opponent.js";
import { basisOf, basisPill, bestOf, optionsTable } from "../coach/options.js";
import { api } from "../lib/api.js";
import { byId, fill, find, h, setAttribute } from "../lib/dom.js";
import { clearToasts, reason } from "../lib/toast.js";
import { suggest } from "./dock.js";
import { speak } from "./log.js";

/** @import { Advice, Basis, HintAnswer, OddsHint } from "../coach/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Choices, Update } from "../protocol.js" */

/** The coach goes to sleep after ten idle minutes. */
const KEEP_WARM_MS = 240_000;
const THROW = { word: "Throw", short: "✕" };
const HIGH = { word: "High", short: "Hi" };
const GETTING_READY = "The coach is getting ready, which takes a minute or so on a new computer.";

export class Hint {
  #button = byId("ask-hint");
  #panel = byId("hint");
  #table = "";
  #allowed = false;
  /** @type {Choices | null} */
  #choices = null;
  /** Counts the times that the hint was put away, so that a late answer is dropped. */
  #asking = 0;
  #opponent = "";
  #warmed = { kind: "", at: 0 };

  constructor() {
    this.#button.addEventListener("click", () => (this.isOpen ? this.close() : this.#ask()));
    find("button", HTMLElement, this.#panel).addEventListener("click", () => this.close());
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  /** @param {Update} update */
  receive({ table, scene }) {
    this.#table = table.id;
    this.#allowed = table.hints;
    if (!table.hints) this.close();
    this.#button.hidden = !table.hints || !this.#choices;
    if (!table.hints || table.you.seat === null || !scene || scene.house) return;
    const kind = [scene.game, scene.players.length, table.stakes].join();
    if (kind === this.#warmed.kind && Date.now() - this.#warmed.at < KEEP_WARM_MS) return;
    this.#warmed = { kind, at: Date.now() };
    // If this fails, the first hint is only slower.
    api("api/hint/warm", { table: table.id }).catch(() => {});
  }

  /** @param {Choices | null} choices The decision on offer, or null once it has passed. */
  offer(choices) {
    this.close();
    this.#choices = choices;
    if (!choices && document.activeElement === this.#button) byId("dock").focus();
    this.#button.hidden = !this.#allowed || !choices;
  }

  close() {
    this.#asking++;
    if (!this.isOpen) return;
    if (this.#panel.contains(document.activeElement)) this.#button.focus();
    this.#panel.hidden = true;
    this.#button.setAttribute("aria-expanded", "false");
    suggest(null);
    markCards([]);
  }

  async #ask() {
    const choices = this.#choices;
    if (!choices || !this.#allowed) return;
    const mine = this.#asking;
    const question = { table: this.#table, turn: choices.turn, opponent: this.#opponent || null };
    let waiting = false;
    let or_first = true;
    clearToasts(); // On a phone they would share its room.
    this.#show("waiting", h("p", { class: "muted" }, "The coach is thinking…"));
    try {
      while (mine === this.#asking) {
        /** @type {HintAnswer} */
        const answer = await api("api/hint", { ...question, or_odds: true, or_first });
        if (mine !== this.#asking) return;
        if (answer.advice) return this.#advise(answer.advice, choices);
        if (answer.odds) return this.#giveOdds(answer.odds, choices);
        if (answer.first) {
          const note = h("p", { class: "options-basis" }, `${answer.first.note} ${GETTING_READY}`);
          this.#suggest("first", answer.first, choices, note);
          or_first = false;
        } else if (or_first && !waiting) {
          this.#say("waiting", "The coach is still working on it…");
          waiting = true;
        }
      }
    } catch (error) {
      if (mine !== this.#asking) return;
      this.#say("refused", reason(error));
      suggest(null);
      markCards([]);
    }
  }

  /**
   * @param {Advice} advice
   * @param {Choices} choices
   */
  #advise(advice, choices) {
    const options = optionsTable(advice, { basis: false });
    const every = h("details", {}, h("summary", {}, "Every option"), options);
    const play = { ...bestOf(advice), reason: advice.reason, basis: advice.basis };
    const against = opponentChooser(this.#opponent, (type) => this.#askAgainst(type));
    this.#suggest(
      "given",
      play,
      choices,
      basisOf(advice),
      every,
      advice.basis !== "exact" && against,
    );
  }

  /** @param {string} opponent It holds for later hints too. */
  #askAgainst(opponent) {
    this.#opponent = opponent;
    this.#panel.focus();
    this.#ask();
  }

  /**
   * @param {"first" | "given"} state
   * @param {{move: string, label: string, reason: string, basis?: Basis}} play
   * @param {Choices} choices
   * @param {Child[]} more
   */
  #suggest(state, { move, label, reason, basis = "estimate" }, { draws, settings }, ...more) {
    const drawn = draws?.find((draw) => draw.move === move)?.cards;
    const high = settings?.find((setting) => setting.move === move)?.high;
    // A reason starts with the play itself.
    const lead = reason.startsWith(label) ? label : "";
    const play = h("strong", {}, ...withCards(lead || `${label}. `));
    const words = h("p", {}, basisPill(basis), " ", play, ...withCards(reason.slice(lead.length)));
    this.#show(state, words, ...more);
    suggest(move);
    markCards(drawn ?? high ?? [], drawn ? THROW : HIGH);
    speak(`Hint: ${reason}`);
  }

  /**
   * @param {OddsHint} odds
   * @param {Choices} choices
   */
  #giveOdds({ lines, basis, why, draw }, { draws }) {
    const [equity, ...rest] = lines;
    this.#show(
      "given",
      h("p", {}, h("strong", {}, equity), " ", ...withCards(rest.join(" "))),
      h("p", { class: "options-basis" }, `${basis} ${why}`),
    );
    suggest(draw);
    markCards(draws?.find(({ move }) => move === draw)?.cards ?? [], THROW);
    speak(`Hint: ${lines.join(" ")}`);
  }

  /**
   * @param {"waiting" | "refused"} state
   * @param {string} words
   */
  #say(state, words) {
    this.#show(state, h("p", {}, words));
    speak(words);
  }

  /**
   * @param {"waiting" | "refused" | "first" | "given"} state
   * @param {Child[]} lines
   */
  #show(state, ...lines) {
    fill(byId("hint-words"), ...lines);
    this.#panel.dataset.state = state;
    this.#panel.hidden = false;
    this.#button.setAttribute("aria-expanded", "true");
  }
}

function ownCards() {
  return document.querySelectorAll(".near playing-card:not(.leaving)");
}

/**
 * The player still picks them, so that a hint never changes a choice under their thumb.
 * @param {string[]} cards
 * @param {{word: string, short: string}} [mark]
 */
function markCards(cards, mark) {
  for (const element of ownCards()) {
    const marked = cards.includes(element.getAttribute("card") ?? "") ? mark : undefined;
    setAttribute(element, "hinted", marked?.word);
    setAttribute(element, "hinted-short", marked?.short);
  }
}
