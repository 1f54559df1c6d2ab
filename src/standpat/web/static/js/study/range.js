/** The solved ranges: whose is shown and how, which square is chosen, and the tools that edit it. */

import { address } from "../lib/api.js";
import { byId, fill, find, h, setAttribute } from "../lib/dom.js";
import { Brush, squareAt } from "./brush.js";
import { hideDetail, showDetail } from "./detail.js";
import { gridOf, Look, shareOf } from "./grid.js";
import { portion, radios, refill } from "./parts.js";
import { chartOf, classesOf } from "./totals.js";

/** @import { StudyChange, StudyOutline, StudyRange, StudySolve } from "../protocol.js" */
/** @import { View } from "./grid.js" */

export class RangePanel {
  /** @type {{spot: StudyOutline, solve: StudySolve} | null} */
  #shown = null;
  /** @type {View} */
  #view = "play";
  /** The title of the grid that was asked for, where a phone shows one of several. */
  #grid = "";
  #square = "";
  #holding = "";
  #brush;
  #onChoose;
  seat = 0;

  /**
   * @param {(change: StudyChange) => unknown} change
   * @param {(hand: string) => void} onChoose Told the square or holding that is chosen.
   */
  constructor(change, onChoose) {
    this.#onChoose = onChoose;
    this.#brush = new Brush((kind, text, squares) => {
      if (kind === "paint") this.#preview(Number(text) / 100, squares);
      change({ kind, number: this.seat, text, squares });
    });
    this.#brush.addEventListener("change", () => {
      if (this.#brush.kind === "lock") this.seat = this.#shown?.spot.seat ?? 0;
      this.#draw();
      if (this.#brush.kind) byId("brushes").scrollIntoView({ block: "nearest" });
    });
    find(".study-grids", HTMLElement).addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
      if (target.name === "view") this.#view = /** @type {View} */ (target.value);
      else if (target.name === "grid") this.#grid = target.value;
      else {
        [this.seat, this.#grid] = [Number(target.value), ""];
        if (this.#brush.kind === "lock") this.#brush.kind = null;
      }
      this.#draw();
    });
    byId("grids").addEventListener("click", ({ target, detail }) => {
      // A pointer has painted already. A screen reader's click has no pointer.
      if (!this.#brush.kind || !detail) this.#press(target);
    });
    byId("grids").addEventListener("keydown", (event) => {
      if (!["Enter", " "].includes(event.key) || !squareAt(event.target)) return;
      event.preventDefault();
      this.#press(event.target);
    });
    const form = find("#range-form", HTMLFormElement);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      change({ kind: "range", number: this.seat, text: String(new FormData(form).get("text")) });
    });
  }

  /**
   * Whether what is drawn is of this decision, though perhaps from before an edit.
   * @param {StudyOutline} spot
   */
  isOf(spot) {
    const where = (/** @type {StudyOutline} */ { table, line, at }) =>
      JSON.stringify([table, line.slice(0, at).map(({ word }) => word)]);
    return this.#shown !== null && where(this.#shown.spot) === where(spot);
  }

  /** @param {StudyOutline} spot The one on its way. Another decision's grid can't be used. */
  wait(spot) {
    byId("range").ariaBusy = "true";
    byId("range").inert = !this.isOf(spot);
    hideDetail();
    if (spot.seat === null || spot.game !== this.#shown?.spot.game) this.clear();
  }

  clear() {
    this.#shown = null;
    byId("range").hidden = true;
  }

  /**
   * @param {StudyOutline} spot
   * @param {StudySolve} solve
   */
  show(spot, solve) {
    if (!this.isOf(spot)) {
      this.seat = spot.seat ?? 0;
      [this.#brush.kind, this.#grid] = [null, ""];
    }
    const isNew = this.#shown?.spot !== spot;
    if (isNew) [this.#square, this.#holding] = [solve.selected, spot.hand];
    this.#shown = { spot, solve };
    byId("range").hidden = byId("range").inert = false;
    byId("range").ariaBusy = "false";
    // The values come second and change no play, so its squares can stay under the finger.
    this.#draw(isNew || this.#view !== "play");
  }

  get #range() {
    return this.#shown?.solve.ranges.find(({ seat }) => seat === this.seat);
  }

  #draw(withSquares = true) {
    const range = this.#range;
    if (!this.#shown || !range) return;
    const { spot, solve } = this.#shown;
    const isActing = this.seat === spot.seat;
    if (!isActing && this.#view === "values") this.#view = "play";
    find("#views [value=values]", HTMLInputElement).disabled = !isActing;
    find(`#views [value=${this.#view}]`, HTMLInputElement).checked = true;
    const look = new Look(range, spot.actions, this.#view);
    if (withSquares) {
      const seats = solve.ranges.map(({ seat }) =>
        h("option", { value: seat, selected: seat === this.seat }, spot.seats[seat].name),
      );
      fill(byId("whose"), ...seats);
      this.#brush.show(spot.actions);
      this.#drawGrids(range, look);
    }
    byId("pending").hidden = solve.is_whole || this.#view === "play";
    const paint = this.#brush.kind && ((/** @type {string} */ id) => this.#brush.paint([id]));
    refill(byId("classes"), ...classesOf(range, look.actions, paint));
    fill(byId("chart"), ...chartOf(solve.ranges, spot.seats, solve.equity_note));
    setAttribute(byId("practise"), "href", address(`practice/${spot.game}/spot#${spot.link}`).href);
    this.#drawDetail();
  }

  /**
   * A phone shows one at a time: at first that of the chosen square, or else the fullest.
   * @param {StudyRange} range
   * @param {Look} look
   */
  #drawGrids(range, look) {
    const { grids } = range;
    const squares = new Map(range.squares.map((square) => [square.id, square]));
    refill(byId("grids"), ...grids.map((grid) => gridOf(grid, squares, look, this.#square)));
    fill(byId("key"), ...look.key());
    const shares = grids.map((grid) => shareOf(grid, squares));
    const shown =
      grids.find(({ title }) => title === this.#grid) ??
      grids.find(({ cells }) => cells.flat().includes(this.#square)) ??
      grids[shares.indexOf(Math.max(...shares))];
    this.#grid = shown.title;
    /** @type {[string, string][]} */
    const options = grids.map(({ title }, n) => [title, `${title} ${portion(shares[n])}`]);
    refill(find("#which .segments", HTMLElement), ...radios("grid", options, shown.title));
    byId("which").hidden = grids.length < 2;
    byId("grids").children[grids.indexOf(shown)].setAttribute("data-shown", "");
  }

  async #drawDetail() {
    if (!this.#shown) return;
    const { spot, solve } = this.#shown;
    const seat = this.seat;
    const playOn = (/** @type {string} */ holding) => {
      const query = holding && `?${new URLSearchParams({ seat: String(seat), holding })}`;
      const path = `practice/${spot.game}/play${query}#${spot.link}`;
      setAttribute(byId("play-on"), "href", address(path).href);
    };
    playOn("");
    const square = this.#range?.squares.find(({ id }) => id === this.#square);
    if (!square || this.#brush.kind) return hideDetail();
    const actions = seat === spot.seat ? spot.actions : [];
    const choose = (/** @type {string} */ holding) => {
      this.#choose(square.id, holding);
      byId("detail").firstElementChild?.scrollIntoView({ block: "nearest" });
    };
    const chosen = { spot, seat, square, actions, holding: this.#holding, choose };
    const holding = await showDetail(chosen, solve.is_whole);
    if (holding) playOn(holding);
  }

  /** @param {EventTarget | null} target */
  #press(target) {
    const cell = squareAt(target);
    const id = cell?.dataset.key;
    if (!cell || !id || cell.tagName !== "TD") return;
    if (this.#brush.kind) return this.#brush.paint([id]);
    for (const each of byId("grids").querySelectorAll("[aria-selected=true]")) {
      each.ariaSelected = "false";
    }
    cell.ariaSelected = "true";
    this.#choose(id, "");
    byId("detail").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} square
   * @param {string} holding
   */
  #choose(square, holding) {
    [this.#square, this.#holding] = [square, holding];
    this.#onChoose(holding || square);
    this.#drawDetail();
  }

  /**
   * Shows a stroke at once, and even while the range is empty and so has no solve.
   * @param {number} weight
   * @param {string[]} ids
   */
  #preview(weight, ids) {
    for (const square of this.#range?.squares ?? []) {
      if (ids.includes("all") || ids.includes(square.id)) square.weight = weight;
    }
    this.#draw();
  }
}
