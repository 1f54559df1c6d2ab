import { h, redraw, setAttribute } from "../lib/dom.js";
import { dress } from "../lib/games.js";
import { pile } from "./chips.js";
import { cloth } from "./cloth.js";
import { layOut } from "./layout.js";
import { Middle } from "./middle.js";
import { depart, reducedMotion, slide } from "./motion.js";
import { payments } from "./payments.js";
import { Seat } from "./seat.js";
import { litFirst } from "./split-pot.js";

/** @import { Frame, Occupant, Scene } from "../protocol.js" */
/** @import { Picking } from "./hand.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Moment } from "./seat.js" */
/** @import { Lit } from "./split-pot.js" */

const MOVE_MS = 380;
const LEAST_TYPE = 11;

/**
 * `<card-felt>` draws a hand, and fills whatever box it is given. It needs css/felt.css.
 * `show(scene)` jumps to any moment, earlier or later; `play(frame)` moves there from the moment
 * before. It keeps no history and knows no rules. The log and `scene.results` are the page's job.
 */
export class Felt extends HTMLElement {
  /** The seat drawn at the bottom, with big cards. */
  nearSeat = 0;

  /** How long moves take: 1 is normal, and 0 turns them off. */
  pace = 1;

  /**
   * Who has each seat, for those who were not dealt in. A replay can leave it empty.
   * @type {(Occupant | null)[]}
   */
  occupants = [];

  /** @type {Scene | null} */
  #scene = null;
  /** @type {Picking | null} */
  #picking = null;
  /** @type {Seat[]} */
  #seats = [];
  #room = { width: 0, height: 0 };
  #house = new Seat();
  /** @type {Lit} */
  #lit = { pot: 0, half: null };
  #middle = new Middle((lit) => {
    this.#lit = lit;
    if (this.#scene) this.show(this.#scene);
  });
  #cloth = h("div", { "aria-hidden": "true" });
  #ring = h("div");
  #button = h("div", { class: "dealer-button", "aria-hidden": "true" }, "D");
  #stage = h("div", { class: "stage" });
  #observer = new ResizeObserver(([{ contentRect }]) => {
    this.#room = contentRect;
    if (this.#scene) this.show(this.#scene);
  });

  connectedCallback() {
    const parts = [
      this.#cloth,
      this.#middle.element,
      this.#house.element,
      this.#ring,
      this.#button,
    ];
    this.#stage.replaceChildren(...parts);
    this.replaceChildren(this.#stage);
    this.#observer.observe(this);
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }

  /** The scene on show. */
  get scene() {
    return this.#scene;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#draw(scene, null, 0);
  }

  /** @param {Frame} frame */
  play(frame) {
    this.#draw(frame.scene, frame, this.#ms);
  }

  /**
   * Lets the viewer tap the near seat's cards, or with null stops it.
   * @param {Picking | null} picking
   */
  pick(picking) {
    if (picking === this.#picking) return;
    this.#picking = picking;
    if (this.#scene) this.#draw(this.#scene, null, this.#ms * 0.6);
  }

  /** @param {{seat: number, part: number, seconds: number, bank: boolean}[]} clocks */
  showClocks(clocks) {
    this.#seats.forEach((seat, number) => {
      seat.showClock(clocks.find((clock) => clock.seat === number) ?? null);
    });
  }

  get #ms() {
    return reducedMotion.matches || document.hidden ? 0 : MOVE_MS * this.pace;
  }

  /**
   * @param {Scene} scene
   * @param {Frame | null} frame
   * @param {number} ms
   */
  #draw(scene, frame, ms) {
    const before = this.#scene;
    this.#scene = scene;
    if (scene !== before) this.#lit = litFirst(scene);
    // The observer first reports at the next painting, and the cards should come with the buttons.
    if (!this.#room.width) this.#room = { width: this.clientWidth, height: this.clientHeight };
    if (!this.#room.width || !this.#room.height) return;
    const layout = layOut(this.#room.width, this.#room.height, scene, this.nearSeat);
    const moment = { scene, frame, layout, ms, lit: this.#lit };
    dress(this, scene.game);
    this.#drawStage(layout);
    this.#middle.show(moment);
    this.#drawSeats(moment);
    if (frame && ms) this.#pay(frame, before, moment);
  }

  /** @param {Layout} layout */
  #drawStage(layout) {
    const { shape, width, height, scale, middle } = layout;
    this.dataset.shape = shape;
    this.classList.toggle("compact", shape !== "wide");
    // Where even the tightest layout is too high, it scrolls and its type stays legible.
    const scrolls = height * scale > this.#room.height + 1;
    this.classList.toggle("scrolls", scrolls);
    setAttribute(this, "tabindex", scrolls && 0);
    this.#stage.style.setProperty("--least-type", `${LEAST_TYPE / Math.min(scale, 1)}px`);
    Object.assign(this.#stage.style, { width: `${width}px`, height: `${height}px`, scale });
    redraw(this.#cloth, [shape, width, height, middle], () => [cloth(layout)]);
  }

  /** @param {Moment} moment */
  #drawSeats(moment) {
    const { scene, layout, ms } = moment;
    if (this.#seats.length !== scene.size) {
      this.#seats = layout.places.map(() => new Seat());
      this.#ring.replaceChildren(...this.#seats.map(({ element }) => element));
    }
    this.#seats.forEach((seat, number) => {
      const picking = number === this.nearSeat ? this.#picking : null;
      seat.showPlayer(number, this.occupants[number] ?? null, picking, moment);
    });
    this.#house.element.hidden = !scene.house;
    if (scene.house) this.#house.showHouse(scene.house, moment);
    this.#button.hidden = scene.button === null || scene.house !== null;
    if (scene.button !== null) slide(this.#button, layout.places[scene.button].button, ms * 1.5);
  }

  /**
   * @param {Frame} frame
   * @param {Scene | null} before
   * @param {Moment} moment
   */
  #pay(frame, before, { scene, layout, ms }) {
    const pot = { x: layout.middle.x, y: layout.middle.y + (scene.board.length ? 60 : 0) };
    const time = frame.kind === "win" || frame.kind === "settle" ? ms * 2 : ms;
    for (const { amount, from, to } of payments(frame, before, layout, pot)) {
      const flying = h("div", { class: "flying" }, pile(amount, scene, 3));
      this.#stage.append(flying);
      depart(flying, from, to, time);
    }
  }
}

customElements.define("card-felt", Felt);
