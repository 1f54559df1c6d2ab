/** The table cards, each under its step's name. */

import { UNSEEN } from "../cards/names.js";
import { playingCard } from "../cards/playing-card.js";
import { h, redraw } from "../lib/dom.js";
import { flip } from "./motion.js";
import { litHalf } from "./split-pot.js";

/** @import { Scene, TableCard } from "../protocol.js" */
/** @import { Moment } from "./seat.js" */

/** Up to this many have room for their effects in full. */
const FEW = 3;
const LONGEST_LABEL = 11;

/**
 * Whether the cards must share the middle, and so lie in a row with one word each.
 * @param {Scene} scene
 */
export function isCrowded({ board, dead, wild, split_pots }) {
  const shared = Boolean(dead || wild || split_pots) || board.some(({ plays }) => !plays);
  return board.length > FEW || (board.length > 0 && shared);
}

export class Board {
  element = h("div", { class: "board" });

  /** @param {Moment} moment */
  show({ scene, layout, ms, lit }) {
    const { board } = scene;
    const faces = () => [...this.element.querySelectorAll("playing-card")];
    const before = faces().map((element) => element.getAttribute("card"));
    const brief = isCrowded(scene);
    const roomy = layout.shape === "wide" && board.length <= FEW;
    const settled = board.every(({ card }) => card) && board.some(({ counts }) => counts);
    const winning = litHalf(scene, lit)?.board;
    const dim = board.map(({ card, counts, plays }) =>
      winning ? !winning.includes(card ?? "") : settled && plays && !counts,
    );
    this.element.classList.toggle("brief", brief);
    this.element.classList.toggle("many", board.length > FEW);
    this.element.style.setProperty("--count", String(board.length));
    redraw(this.element, [board, brief, roomy, dim], () =>
      board.map((card, place) => tableCard(card, { brief, roomy, dim: dim[place] })),
    );
    faces().forEach((element, index) => {
      const turned = board[index].card && board[index].card !== before[index];
      if (turned && element instanceof HTMLElement) flip(element, ms * 1.5);
    });
  }
}

/**
 * @param {TableCard} tableCard
 * @param {{brief: boolean, roomy: boolean, dim: boolean}} look
 */
function tableCard({ label, short, card, effect, does, plays, wild }, { brief, roomy, dim }) {
  const about = `${label}: ${effect}.${plays ? "" : " It plays for nobody."}`;
  const look = ["table-card", card && "turned", !plays && "idle"].filter(Boolean).join(" ");
  return h(
    "div",
    { class: look, role: "group", "aria-label": about, title: about },
    playingCard(card ?? UNSEEN, { wild, dim }),
    h(
      "p",
      { "aria-hidden": "true" },
      h("b", {}, roomy && label.length <= LONGEST_LABEL ? label : short),
      " ",
      h("small", {}, brief ? does : effect),
    ),
  );
}
