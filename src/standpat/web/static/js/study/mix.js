/** How often a lock makes each play: boxes of percentages, which always add up to 100. */

import { fill, h } from "../lib/dom.js";

/** @import { StudyAction } from "../protocol.js" */

export class Mix {
  #element;
  #offered = "";
  /** @type {HTMLInputElement[]} */
  #boxes = [];
  /** @type {HTMLInputElement[]} The latest is last. */
  #written = [];

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement) this.#balance(target);
    });
  }

  /** As a link writes it. */
  get text() {
    const made = this.#boxes.filter(({ value }) => Number(value));
    return made.map(({ name, value }) => (made.length > 1 ? `${name}:${value}` : name)).join(",");
  }

  /** @param {StudyAction[]} actions The mix is kept for as long as they stay the same. */
  offer(actions) {
    const offered = actions.map(({ word }) => word).join();
    if (offered === this.#offered) return;
    this.#offered = offered;
    this.#written = [];
    this.#boxes = actions.map(({ word }, place) => {
      const value = actions.length === 1 ? 100 : place < 2 ? 50 : 0;
      const box = h("input", { name: word, value, inputmode: "numeric", autocomplete: "off" });
      box.addEventListener("focus", () => box.select());
      return box;
    });
    const fields = actions.map(({ name }, place) =>
      h(
        "label",
        { class: "field" },
        h("span", {}, name.replace("Stand p", "P")),
        this.#boxes[place],
      ),
    );
    fill(this.#element, ...fields);
  }

  /** @param {HTMLInputElement} box The others make up the difference, those just written last. */
  #balance(box) {
    const digits = box.value.replace(/\D/g, "");
    box.value = digits && String(Math.min(Number(digits), 100));
    this.#written = [...this.#written.filter((each) => each !== box), box];
    const untouched = this.#boxes.filter((each) => !this.#written.includes(each));
    untouched.sort((a, b) => Number(b.value) - Number(a.value));
    let short = this.#boxes.reduce((left, { value }) => left - Number(value), 100);
    for (const other of [...untouched, ...this.#written]) {
      const change = Math.max(short, -Number(other.value));
      if (change) other.value = String(Number(other.value) + change);
      short -= change;
    }
  }
}
