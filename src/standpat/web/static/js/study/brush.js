/** Painting weights, or locked plays, on the grid: by dragging, tapping or the keyboard. */

import { byId, find } from "../lib/dom.js";
import { Mix } from "./mix.js";
import { radios, refill } from "./parts.js";

/** @import { StudyAction } from "../protocol.js" */

/** @type {[string, string][]} */
const WEIGHTS = [
  ["0", "None"],
  ["25", "25%"],
  ["50", "50%"],
  ["100", "Full"],
];

const MIX = "mix";

/** @param {EventTarget | null} target */
export function squareAt(target) {
  const cell = target instanceof Element && target.closest("#grids [data-key]");
  return cell instanceof HTMLElement ? cell : null;
}

/** Fires "change" when it is taken up or put down. */
export class Brush extends EventTarget {
  /** @type {"paint" | "lock" | null} */
  kind = null;
  #how = "";
  #mix = new Mix(find(".study-mix", HTMLElement));
  /** @type {Set<string> | null} */
  #stroke = null;
  #apply;

  /** @param {(kind: "paint" | "lock", how: string, squares: string[]) => void} apply */
  constructor(apply) {
    super();
    this.#apply = apply;
    for (const kind of /** @type {const} */ (["paint", "lock"])) {
      byId(kind).addEventListener("click", () => {
        this.kind = this.kind === kind ? null : kind;
        this.dispatchEvent(new Event("change"));
      });
    }
    byId("brushes").addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) this.#how = target.value;
      byId("mix").hidden = this.#how !== MIX;
    });
    byId("paint-all").addEventListener("click", () => this.paint(["all"]));
    byId("grids").addEventListener("pointerdown", (event) => {
      if (!this.kind || event.button || !squareAt(event.target)) return;
      this.#stroke = new Set();
      this.#touch(event.target);
    });
    // A finger's events stay with the square where it came down.
    addEventListener("pointermove", ({ clientX, clientY }) => {
      if (this.#stroke) this.#touch(document.elementFromPoint(clientX, clientY));
    });
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => {
        if (this.#stroke) this.paint([...this.#stroke]);
        this.#stroke = null;
      });
    }
  }

  /** @param {string[]} squares Or classes. */
  paint(squares) {
    if (this.kind) this.#apply(this.kind, this.#how === MIX ? this.#mix.text : this.#how, squares);
  }

  /** @param {StudyAction[]} actions */
  show(actions) {
    const { kind } = this;
    for (const each of ["paint", "lock"]) byId(each).ariaPressed = String(each === kind);
    byId("brush").hidden = !kind;
    byId("range-form").hidden = kind !== "paint";
    byId("grids").toggleAttribute("data-painting", Boolean(kind));
    /** @type {[string, string][]} */
    const plays = actions.map(({ word, name }) => [word, name]);
    /** @type {[string, string][]} */
    const options = kind === "lock" ? [...plays, [MIX, "A mix"]] : WEIGHTS;
    if (!options.some(([value]) => value === this.#how)) this.#how = options[0][0];
    this.#mix.offer(actions);
    byId("mix").hidden = this.#how !== MIX;
    find("#brushes legend", HTMLElement).textContent =
      kind === "lock" ? "Lock hands to a play. The rest keep theirs" : "Paint hands with a weight";
    refill(find("#brushes .segments", HTMLElement), ...radios("brush", options, this.#how));
  }

  /** @param {EventTarget | null} target */
  #touch(target) {
    const cell = squareAt(target);
    if (!cell?.dataset.key) return;
    this.#stroke?.add(cell.dataset.key);
    cell.dataset.painted = "";
  }
}
