import { fill, h, redraw } from "../lib/dom.js";
import { figure, PHONE_FIGURE, pile } from "./chips.js";
import { fan } from "./fan.js";
import { Hand } from "./hand.js";
import { put } from "./motion.js";
import {
  badge,
  drawCounts,
  handName,
  identity,
  lastMove,
  seatMark,
  settingLines,
  unnamed,
  waiting,
} from "./plate.js";
import { litHalf } from "./split-pot.js";

/** @import { Frame, House, Occupant, Scene, SceneCard, ScenePlayer, Setting } from "../protocol.js" */
/** @import { Picking } from "./hand.js" */
/** @import { Layout, Place } from "./layout.js" */
/** @import { Lit } from "./split-pot.js" */

/**
 * What every part of the felt is drawn from.
 * @typedef {{scene: Scene, frame: Frame | null, layout: Layout, ms: number, lit: Lit}} Moment
 */

/** The characters of a hand's name that fit on a phone, over the draws. */
const ONE_LINE = 20;

/** @param {Layout} layout */
function longestFigure({ shape }) {
  return shape === "wide" ? PHONE_FIGURE + 4 : PHONE_FIGURE;
}

/** A place at the table: cards, name plate, latest move and bet. */
export class Seat {
  #hand = new Hand();
  #plate = h("div", { class: "plate" });
  #tag = h("div", { class: "tag" });
  #badge = h("div", { class: "badge-holder" });
  #seconds = h("span");
  #clock = h("div", { class: "clock", "aria-hidden": "true", hidden: true }, this.#seconds);
  #bet = h("div", { class: "bet" });
  #draws = h("div");
  #remarks = h("div", { class: "remarks" }, this.#tag, this.#draws);
  #anchor = h("div", { class: "anchor" }, this.#plate, this.#clock, this.#remarks, this.#badge);
  element = h("div", { class: "seat", role: "group" }, this.#anchor, this.#hand.element);

  /**
   * @param {number} seat
   * @param {Occupant | null} occupant
   * @param {Picking | null} picking
   * @param {Moment} moment
   */
  showPlayer(seat, occupant, picking, moment) {
    const { scene, layout } = moment;
    const place = layout.places[seat];
    const player = scene.players.find((each) => each.seat === seat);
    const who = player ?? occupant;
    const setting = picking?.setting ?? player?.setting ?? null;
    const idle = scene.players.length || occupant?.sitting_out ? "out" : "ready";
    const turn = scene.turn.includes(seat);
    const words = [who?.name ?? "Empty seat", scene.button === seat && "button", turn && "to act"];
    this.#frame(place, words.filter(Boolean).join(", "), player?.status ?? (who ? idle : "empty"));
    this.element.dataset.seat = String(seat);
    this.element.classList.toggle("turn", turn);
    const winners = litHalf(scene, moment.lit)?.shares.map((share) => share.seat);
    const won = winners?.includes(seat) ?? (player?.verdict?.net ?? player?.won ?? 0) > 0;
    this.element.classList.toggle("winner", won);
    this.element.classList.toggle("beaten", winners !== undefined && !won);

    const wide = layout.shape === "wide";
    const room = !wide && player?.draws.length ? ONE_LINE : Infinity;
    const name = player ? handName(player, setting, scene, room) : [];
    const standing = player ? unnamed(player, scene) : waiting(occupant, scene);
    const known = occupant?.name === who?.name ? occupant : null;
    const longest = longestFigure(layout);
    const mark = seatMark(scene, seat);
    // On a phone, two halves take both the lines that a seat has.
    const filled = !wide && player?.halves && (place.near || !player.bet);
    const draws = drawCounts((!filled && player?.draws) || []);
    const data = [who, known, setting, standing, place.near, wide, scene.over, mark?.outerHTML];
    redraw(this.#plate, data, () => [
      ...(who
        ? identity(who, known, scene, { mark, draws: wide && draws, longest })
        : [mark, "Empty"]),
      place.near && who && h("span", { class: "hand-name" }, ...(name.length ? name : [standing])),
      place.near && !wide && draws,
    ]);
    fill(this.#draws, !place.near && !wide && draws);
    this.#showTag(player, standing, place.near ? [] : name);
    const prize = player && badge(player, scene, place.near ? longest : PHONE_FIGURE);
    redraw(this.#badge, prize?.textContent ?? "", () => [prize]);
    this.#showBet(player?.bet ?? 0, place, moment);
    const exposed = moment.frame?.kind === "lose" && moment.frame.seat === seat;
    this.#showCards(player?.cards ?? [], place, { setting, picking, exposed }, moment);
  }

  /**
   * @param {House} house
   * @param {Moment} moment
   */
  showHouse({ cards, setting, hand_name }, moment) {
    const place = moment.layout.house;
    this.#frame(place, "The house", "house");
    fill(this.#plate, seatMark(moment.scene, -1), "The house");
    this.#tag.dataset.move = "shown";
    redraw(this.#tag, [setting, hand_name], () => (setting ? settingLines(setting) : [hand_name]));
    const held = cards.map((card) => ({ card, up: false, counts: false, wild: false }));
    this.#showCards(held, place, { setting, picking: null, exposed: false }, moment);
  }

  /** @param {{part: number, seconds: number, bank: boolean} | null} time */
  showClock(time) {
    this.#clock.hidden = !time;
    if (!time) return;
    this.#clock.style.setProperty("--part", String(time.part));
    this.#clock.classList.toggle("bank", time.bank);
    this.#seconds.textContent = time.bank ? `Bank ${time.seconds}` : String(time.seconds);
  }

  /**
   * @param {Place} place
   * @param {string} label
   * @param {string} status
   */
  #frame(place, label, status) {
    put(this.#anchor, place);
    this.element.setAttribute("aria-label", label);
    this.element.dataset.status = status;
    this.element.classList.toggle("near", place.near);
    this.#anchor.style.width = `${place.width}px`;
    this.#anchor.style.height = `${place.height}px`;
    this.#anchor.classList.toggle("beside", place.x !== place.hand.x);
  }

  /**
   * @param {ScenePlayer | undefined} player
   * @param {string} standing
   * @param {(Node | string)[]} name
   */
  #showTag(player, standing, name) {
    const shown =
      name.length > 0 &&
      player?.status !== "folded" &&
      !(player?.bet && player.last && !player.setting);
    const move = player ? lastMove(player) : { kind: "", words: standing };
    this.#tag.dataset.move = shown ? "shown" : move.kind;
    const names = name.map((part) => (part instanceof Element ? part.outerHTML : part));
    redraw(this.#tag, shown ? names : move, () => (shown ? name : [move.words]));
  }

  /**
   * @param {number} amount
   * @param {Place} place
   * @param {Moment} moment
   */
  #showBet(amount, place, { scene, layout }) {
    const wide = layout.shape === "wide";
    // A phone has no room between the seats and the middle, so a far bet follows its move.
    const holder = wide || place.near ? this.element : this.#remarks;
    if (this.#bet.parentElement !== holder) holder.append(this.#bet);
    put(this.#bet, place.bet);
    const said = h("span", { class: "visually-hidden" }, "Bet ");
    const sum = h("b", {}, said, figure(amount, scene, longestFigure(layout)));
    redraw(this.#bet, [sum.textContent, wide], () =>
      amount ? [pile(amount, scene, wide ? 3 : 1), sum] : [],
    );
  }

  /**
   * @param {SceneCard[]} cards
   * @param {Place} place
   * @param {{setting: Setting | null, picking: Picking | null, exposed: boolean}} manner
   * @param {Moment} moment
   */
  #showCards(cards, place, { setting, picking, exposed }, { scene, frame, layout, ms, lit }) {
    const split = { halves: scene.halves ?? [], half: lit.half };
    const look = {
      raise: place.hand.raise,
      deck: layout.middle,
      ms,
      picking,
      exposed: [],
      ...split,
    };
    // The old cards go first, or a new hand's backs would be taken for them.
    if (frame?.kind === "start") this.#hand.show([], look);

    const spots = fan(cards, place, scene, setting);
    this.#hand.show(spots, { ...look, exposed: exposed && frame ? frame.cards : [] });
  }
}
