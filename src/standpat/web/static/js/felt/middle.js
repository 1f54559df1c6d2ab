import { RANKS, rankName, UNSEEN } from "../cards/names.js";
import { playingCard } from "../cards/playing-card.js";
import { withCards } from "../cards/text.js";
import { h, redraw } from "../lib/dom.js";
import { chips } from "../lib/format.js";
import { figure, PHONE_FIGURE, pile } from "./chips.js";
import { houseProps, tumble } from "./house.js";
import { flip, put } from "./motion.js";

/** @import { Frame, Scene, ScenePlayer, TableCard } from "../protocol.js" */
/** @import { Moment } from "./seat.js" */

/** @type {Frame["kind"][]} */
const ANNOUNCED = ["turn", "lose", "forced-fold", "reshuffle"];

/** What belongs to nobody: the round, table cards, pots, dice and dead cards. */
export class Middle {
  #round = h("p", { class: "round" });
  #board = h("div", { class: "board" });
  #props = h("div", { class: "props" });
  #pots = h("div", { class: "pots" });
  #news = h("div", { class: "news", "aria-hidden": "true" });
  #dead = h("div", { class: "dead", role: "img" });
  #column = h(
    "div",
    { class: "middle" },
    this.#board,
    this.#props,
    h("div", { class: "stakes" }, this.#round, this.#pots),
    this.#dead,
  );
  element = h("div", {}, this.#column, this.#news);

  /** @param {Moment} moment */
  show({ scene, frame, layout, ms }) {
    put(this.#column, layout.middle);
    this.#column.style.width = `${layout.middle.width}px`;
    this.#column.style.setProperty("--table-card", `${layout.middle.card}px`);
    put(this.#news, { x: layout.middle.x, y: layout.places.find(({ near }) => near)?.bet.y ?? 0 });
    this.#round.textContent = scene.round;
    this.#showBoard(scene.board, ms);
    const staked = scene.house ? 0 : scene.players.reduce((sum, { bet }) => sum + bet, 0);
    const empty = !scene.pots.some(({ amount }) => amount > 0);
    const wide = layout.shape === "wide";
    const paid = empty && wide ? scene.players.filter(({ won }) => won > 0) : [];
    redraw(this.#pots, [scene.pots, staked, paid, wide], () => [
      ...pots(scene, staked, wide),
      ...paid.slice(0, 3).map((player) => plaque(player, scene)),
    ]);
    const { house } = scene;
    redraw(this.#props, house && [house.stacks, house.dice, house.rule], () => houseProps(house));
    if (frame?.kind === "dice" || frame?.kind === "shake") tumble(this.#props, ms);
    this.#showDead(scene.dead);
    const news = frame && ANNOUNCED.includes(frame.kind) ? frame.text : "";
    redraw(this.#news, news, () => [news && h("p", {}, ...withCards(news))]);
  }

  /**
   * @param {TableCard[]} board
   * @param {number} ms
   */
  #showBoard(board, ms) {
    const faces = () => [...this.#board.querySelectorAll("playing-card")];
    const before = faces().map((element) => element.getAttribute("card"));
    redraw(this.#board, board, () => board.map((card) => tableCard(card, board)));
    faces().forEach((element, index) => {
      const turned = board[index].card && board[index].card !== before[index];
      if (turned && element instanceof HTMLElement) flip(element, ms * 1.5);
    });
  }

  /** @param {Scene["dead"]} dead */
  #showDead(dead) {
    this.#dead.hidden = !dead;
    if (!dead) return;
    const seen = [...RANKS].filter((rank) => dead[rank]);
    const words = seen.map((rank) => `${rankName(rank)} ${dead[rank]}`).join(", ");
    this.#dead.setAttribute("aria-label", `Dead cards: ${words || "none"}`);
    this.#dead.title = "Cards of each rank seen outside your hand";
    redraw(this.#dead, dead, () => [
      h("small", {}, "Dead"),
      ...[...RANKS].map((rank) => {
        const pips = Array.from({ length: dead[rank] ?? 0 }, () => h("i"));
        const name = rank === "T" ? "10" : rank;
        return h("span", { class: pips.length ? "seen" : null }, name, h("span", {}, ...pips));
      }),
    ]);
  }
}

/**
 * @param {TableCard} tableCard
 * @param {TableCard[]} board
 */
function tableCard({ label, card, effect, wild, counts }, board) {
  const dim = !counts && board.every((each) => each.card) && board.some((each) => each.counts);
  // A phone leaves out the words in spans.
  const words = label
    .split(/(^The | card$)/)
    .map((part, at) => (at % 2 ? h("span", {}, part) : part));
  return h(
    "div",
    { class: card ? "table-card turned" : "table-card" },
    playingCard(card ?? UNSEEN, { wild, dim }),
    h("p", {}, h("b", {}, ...words), " ", h("small", {}, effect)),
  );
}

/**
 * @param {Scene} scene
 * @param {number} staked This round's bets.
 * @param {boolean} wide
 */
function pots(scene, staked, wide) {
  const filled = scene.pots.filter(({ amount }) => amount > 0);
  const total = filled.reduce((sum, { amount }) => sum + amount, staked);
  const longest = wide ? Infinity : PHONE_FIGURE + 2;
  const each = filled.map(({ name, amount }) =>
    h(
      "p",
      { class: "pot" },
      pile(amount, scene, wide && filled.length === 1 ? 3 : 1),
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
      shown && h("small", {}, ...withCards(hand_name ?? "")),
    ),
  );
}
