/** The form for a house variant. It copies a draft to and from fields, and knows no rules. */

import { byId, fill, find, h, setAttribute } from "../lib/dom.js";
import { fields, readFields, writeFields } from "../lib/forms.js";

/** @typedef {Record<string, any>} Draft A game's file as JSON, less what the room works out. */
/** @typedef {Record<string, any>} Step */
/** @typedef {{message: string, field: string | null, step: number | null}} Fault */

/** @type {Record<string, Step>} */
const NEW_STEPS = {
  deal: { down: 1 },
  bet: { bet: "big" },
  draw: { draw: 1 },
  turn: { turn: "plain" },
};
const UNSAID = { down: 0, up: 0, opener: "left-of-button", plays: true, name: "" };
const COUNTS = ["down", "up", "draw"];

export class DraftForm {
  #form = find("#draft", HTMLFormElement);
  #list = byId("steps");
  #halves = [...this.#form.querySelectorAll(".half")];
  #mostSteps;
  /** @type {{key?: string, cloth?: string}} What a file said, until the host changes it. */
  #given = {};

  /**
   * @param {number} mostSteps
   * @param {(typedIn?: Element) => void} changed
   */
  constructor(mostSteps, changed) {
    this.#mostSteps = mostSteps;
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("input", ({ target }) => {
      const field = /** @type {HTMLInputElement} */ (target);
      if (field.name === "title") this.#given.key = undefined;
      if (field.name === "cloth") this.#given.cloth = field.value;
      this.#tidy();
      changed(["text", "textarea", "color"].includes(field.type) ? field : undefined);
    });
    this.#form.addEventListener("click", ({ target, detail }) => {
      const button = target instanceof Element && target.closest("button");
      if (!button || detail > 1) return;
      this.#press(button);
      changed();
    });
  }

  /** @param {Draft} draft */
  write(draft) {
    const { key, cloth, players, wild = "", rules = [], advice = [], about, ante } = draft;
    this.#given = { key, cloth };
    writeFields(byId("basics"), { ...draft, least: players[0], most: players[1] });
    fill(this.#list, ...draft.steps.map(stepItem));
    for (const [place, half] of this.#halves.entries()) {
      writeFields(half, { ranking: "", qualifier: "", ...draft.showdown[place] });
    }
    writeFields(byId("winning"), { wild: [...wild.replaceAll(" ", "")] });
    const words = { about, rules: rules.join("\n\n"), advice: advice.join("\n\n") };
    writeFields(byId("trimmings"), { ...words, ante, ...(cloth && { cloth }) });
    this.#tidy();
  }

  /** @returns {Draft} */
  read() {
    const { title = "", least, most, limits } = readFields(byId("basics"));
    const { about, rules = "", advice = "", ante } = readFields(byId("trimmings"));
    return {
      ...this.#given,
      title,
      about,
      players: [Number(least), Number(most)],
      limits,
      wild: readFields(byId("winning")).wild.join(" "),
      ante: ante && Number(ante),
      steps: [...this.#list.children].map(readStep),
      showdown: this.#halves.map(readFields).filter(({ ranking }) => ranking),
      rules: paragraphs(rules),
      advice: paragraphs(advice),
    };
  }

  /**
   * Shows what the room has worked out for the fields that are left empty.
   * @param {string[]} names
   * @param {{about: string, cloth: string}} facts
   */
  showUsual(names, { about, cloth }) {
    for (const [place, item] of [...this.#list.children].entries()) {
      item.querySelector("[name=name]")?.setAttribute("placeholder", names[place]);
    }
    find("[name=about]", HTMLTextAreaElement, this.#form).placeholder = about;
    if (!this.#given.cloth) writeFields(this.#form, { cloth });
  }

  /** @param {Fault | undefined} fault */
  showFault(fault) {
    for (const note of this.#form.querySelectorAll(".problem")) note.remove();
    for (const part of this.#form.querySelectorAll(".faulty")) part.classList.remove("faulty");
    if (!fault) return;
    const named = this.#form.querySelector(`[data-field="${CSS.escape(fault.field ?? "")}"]`);
    const part = fault.step ? this.#list.children[fault.step - 1] : named;
    const note = h("p", { class: "problem" }, fault.message);
    part?.classList.add("faulty");
    if (part?.matches("label, .pair")) part.after(note);
    else part?.append(note);
  }

  goToFault() {
    const part = this.#form.querySelector(".faulty");
    part?.closest("details")?.setAttribute("open", "");
    part?.scrollIntoView({ block: "center" });
    if (part) fields(part)[0]?.focus({ preventScroll: true });
  }

  /** @param {HTMLButtonElement} button */
  #press(button) {
    const { add, tool } = button.dataset;
    const item = add ? stepItem(NEW_STEPS[add]) : button.closest("li");
    if (!item) return;
    const { previousElementSibling: before, nextElementSibling: after } = item;
    // It is the neighbour that moves, so that the pressed button keeps the focus.
    if (tool === "earlier" && before) item.after(before);
    if (tool === "later" && after) item.before(after);
    if (tool === "remove") item.remove();
    if (add) this.#list.append(item);
    this.#tidy();
    if (add) fields(item)[0].focus();
    else if (tool !== "remove") item.scrollIntoView({ block: "nearest" });
    else {
      const next = (after ?? before)?.querySelector("[data-tool=remove]");
      (next instanceof HTMLElement ? next : find("[data-add]", HTMLElement)).focus();
    }
  }

  #tidy() {
    const items = [...this.#list.children];
    for (const [place, item] of items.entries()) {
      find("[data-number]", HTMLElement, item).textContent = String(place + 1);
      const ends = { earlier: !place, later: place === items.length - 1 };
      for (const [tool, isAtEnd] of Object.entries(ends)) {
        const button = find(`[data-tool=${tool}]`, HTMLElement, item);
        setAttribute(button, "aria-disabled", isAtEnd && "true");
      }
    }
    for (const button of this.#form.querySelectorAll("[data-add]")) {
      setAttribute(button, "disabled", items.length >= this.#mostSteps);
    }
    for (const half of this.#halves) {
      const qualifier = find("[name=qualifier]", HTMLSelectElement, half);
      qualifier.disabled = !half.querySelector("[data-qualifies]:checked");
      setAttribute(qualifier.parentElement ?? qualifier, "hidden", qualifier.disabled);
    }
  }
}

/** @param {Step} step */
function stepItem(step) {
  const kind = ["bet", "draw", "turn"].find((word) => word in step) ?? "deal";
  const { content } = find(`#step-${kind}`, HTMLTemplateElement);
  const item = document.importNode(find("li", HTMLElement, content), true);
  writeFields(item, { ...UNSAID, ...step });
  return item;
}

/** @param {Element} item */
function readStep(item) {
  const step = readFields(item);
  for (const name of COUNTS) if (name in step) step[name] = Number(step[name]);
  return step;
}

/** @param {string} text */
function paragraphs(text) {
  return text.split("\n").filter((line) => line.trim());
}
