import { rankName, ranksWithAces } from "../cards/names.js";
import { withCards, withHand } from "../cards/text.js";
import { h, redraw } from "../lib/dom.js";
import { chips } from "../lib/format.js";
import { Board, isCrowded } from "./board.js";
import { figure, PHONE_FIGURE, pile } from "./chips.js";
import { houseProps, tumble } from "./house.js";
import { put } from "./motion.js";
import { SplitPots } from "./split-pot.js";

/** @import { Frame, Scene, ScenePlayer } from "../protocol.js" */
/** @import { Moment } from "./seat.js" */
/** @import { Lit } from "./split-pot.js" */

/** @type {Frame["kind"][]} */
const ANNOUNCED = ["turn", "lose", "forced-fold", "reshuffle"];
/** The characters of a round's name that fit the middle of a phone. */
const PHONE_ROUND = 15;
/** The pots that a phone can list under three table cards. */
const POTS_UNDER_A_BOARD = 4;

/** What belongs to nobody: the round, table cards, pots, dice and dead cards. */
export class Middle {
  #round = h("p", { class: "round" });
  #board = new Board();
  #notes = h("p", { class: "table-notes" });
  #props = h("div", { class: "props" });
  #pots = h("div", { class: "pots" });
  #news = h("div", { class: "news", "aria-hidden": "true" });
  #dead = h("div", { class: "dead", role: "img" });
  #column = h(
    "div",
    { class: "middle" },
    h("div", { class: "shared" }, this.#board.element, this.#notes),
    this.#props,
    h("div", { class: "stakes" }, this.#round, this.#pots),
    this.#dead,
  );
  element = h("div", {}, this.#column, this.#news);

  #split;

  /** @param {(lit: Lit) => void} light Called when the viewer picks a pot, or a half of one. */
  constructor(light) {
    this.#split = new SplitPots(light);
    this.#column.append(this.#split.element);
  }

  /** @param {Moment} moment */
  show(moment) {
    const { scene, frame, layout, ms } = moment;
    const wide = layout.shape === "wide";
    put(this.#column, layout.middle);
    this.#column.style.width = `${layout.middle.width}px`;
    this.#column.style.setProperty("--table-card", `${layout.middle.card}px`);
    put(this.#news, { x: layout.middle.x, y: layout.places.find(({ near }) => near)?.bet.y ?? 0 });
    const cramped = !wide && scene.round.length > PHONE_ROUND;
    this.#round.textContent = (cramped && scene.round_short) || scene.round;
    this.#board.show(moment);
    this.#showNotes(scene);
    this.#split.show(moment);
    const crowded = isCrowded(scene) || Boolean(scene.wild && scene.dead);
    this.#column.classList.toggle("crowded", crowded);
    this.#column.classList.toggle("paying", Boolean(scene.split_pots));
    const staked = scene.house ? 0 : scene.players.reduce((sum, { bet }) => sum + bet, 0);
    const empty = !scene.pots.some(({ amount }) => amount > 0);
    const winners = scene.players.filter(({ won }) => won > 0);
    const paid = empty && wide && winners.length <= (crowded ? 1 : 3) ? winners : [];
    redraw(this.#pots, [scene.pots, scene.board.length, staked, paid, wide, crowded], () => [
      ...pots(scene, staked, wide, crowded),
      ...paid.map((player) => plaque(player, scene)),
    ]);
    const { house } = scene;
    redraw(this.#props, house && [house.stacks, house.dice, house.rule], () => houseProps(house));
    if (frame?.kind === "dice" || frame?.kind === "shake") tumble(this.#props, ms);
    this.#showDead(scene);
    const news = frame && ANNOUNCED.includes(frame.kind) ? frame.text : "";
    redraw(this.#news, news, () => [news && h("p", {}, ...withCards(news))]);
  }

  /** @param {Scene} scene */
  #showNotes({ wild, board }) {
    const idle = board.some(({ plays }) => !plays);
    redraw(this.#notes, [wild, idle], () => [
      idle && h("span", { class: "idle-note", "aria-hidden": "true" }, "Play for nobody"),
      wild && h("span", { class: "wild-note" }, ...withHand(wild)),
    ]);
  }

  /** @param {Scene} scene */
  #showDead({ dead, aces }) {
    this.#dead.hidden = !dead;
    if (!dead) return;
    const ranks = [...ranksWithAces(aces)];
    const seen = ranks.filter((rank) => dead[rank]);
    const words = seen.map((rank) => `${rankName(rank)} ${dead[rank]}`).join(", ");
    this.#dead.setAttribute("aria-label", `Dead cards: ${words || "none"}`);
    this.#dead.title = "Cards of each rank seen outside your hand";
    redraw(this.#dead, [dead, aces], () => [
      h("small", {}, "Dead"),
      ...ranks.map((rank) => {
        const pips = Array.from({ length: dead[rank] ?? 0 }, () => h("i"));
        const name = rank === "T" ? "10" : rank;
        return h("span", { class: pips.length ? "seen" : null }, name, h("span", {}, ...pips));
      }),
    ]);
  }
}

/**
 * @param {Scene} scene
 * @param {number} staked This round's bets.
 * @param {boolean} wide
 * @param {boolean} crowded There is room for one pot, so several are added up.
 */
function pots(scene, staked, wide, crowded) {
  const all = scene.pots.filter(({ amount }) => amount > 0);
  const total = all.reduce((sum, { amount }) => sum + amount, staked);
  const together = { name: `${all.length} pots`, amount: total - staked };
  const uncrowded = !wide && scene.board.length > 2 ? POTS_UNDER_A_BOARD : Infinity;
  const most = crowded ? (wide ? 2 : 1) : uncrowded;
  const filled = all.length > most ? [together] : all;
  const roomy = wide ? Infinity : PHONE_FIGURE + 2;
  const longest = crowded ? PHONE_FIGURE : roomy;
  const each = filled.map(({ name, amount }) =>
    h(
      "p",
      { class: "pot" },
      pile(amount, scene, wide && !crowded && filled.length === 1 ? 3 : 1),
      h("span", {}, h("small", {}, `${name} `), h("b", {}, figure(amount, scene, longest))),
    ),
  );
  return [
    ...(filled.length > (wide ? 3 : 1) ? [potList(filled, scene, wide)] : each),
    staked > 0 && h("p", { class: "total" }, figure(total, scene, longest), " in all"),
  ];
}

/**
 * Several pots in the room of one, the main pot first.
 * @param {Scene["pots"]} filled
 * @param {Scene} scene
 * @param {boolean} wide
 */
function potList(filled, scene, wide) {
  const longest = filled.length > 4 && !wide ? 5 : PHONE_FIGURE;
  const amounts = filled.map(({ name, amount }, index) =>
    h("b", { title: name }, index > 0 && h("small", {}, "+"), figure(amount, scene, longest)),
  );
  return h("p", { class: "pot several" }, h("small", {}, "Pots"), ...amounts);
}

/**
 * A winner, where the pot was.
 * @param {ScenePlayer} player
 * @param {Scene} scene
 */
function plaque({ name, won, hand_name }, scene) {
  const shown = scene.players.filter(({ status }) => status !== "folded").length > 1;
  return h(
    "p",
    { class: "pot plaque", "aria-hidden": "true" },
    pile(won, scene, 2),
    h(
      "span",
      {},
      h("b", {}, h("bdi", {}, name), ` +${chips(won, scene)}`),
      shown && h("small", {}, ...withHand(hand_name ?? "")),
    ),
  );
}
