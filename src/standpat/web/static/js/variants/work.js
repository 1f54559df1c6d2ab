/** The draft in hand: it survives a reload, and its changes can be undone. */

/** @import { Draft } from "./form.js" */
/** @typedef {{draft: Draft, editing: string | null}} Work `editing` is a saved variant's id. */

const KEY = "standpat.variant-draft";
const VERSION = 1;
const MOST_UNDOS = 100;

export class WorkInProgress {
  /** @type {Work | null} */
  current = null;
  /** @type {Work[]} */
  #earlier = [];
  /** @type {Element | undefined} */
  #typingIn;

  constructor() {
    try {
      const { version, current, earlier } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
      if (version === VERSION && Array.isArray(current.draft.steps)) {
        [this.current, this.#earlier] = [current, earlier ?? []];
      }
    } catch {
      // With nothing readable, the page starts afresh.
    }
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * @param {Work} work
   * @param {Element} [typedIn] A run of typing in one field is undone at once.
   */
  change(work, typedIn) {
    if (JSON.stringify(work) === JSON.stringify(this.current)) return;
    if (this.current && !(typedIn && typedIn === this.#typingIn)) {
      this.#earlier = [...this.#earlier, this.current].slice(-MOST_UNDOS);
    }
    [this.current, this.#typingIn] = [work, typedIn];
    this.#store();
  }

  /**
   * The id changes with the game, and earlier drafts of it must follow.
   * @param {string} id
   */
  savedAs(id) {
    const was = this.current?.editing;
    for (const work of this.#earlier) if (was && work.editing === was) work.editing = id;
    if (this.current) this.current.editing = id;
    this.#store();
  }

  undo() {
    [this.current, this.#typingIn] = [this.#earlier.pop() ?? this.current, undefined];
    this.#store();
  }

  #store() {
    const kept = { version: VERSION, current: this.current, earlier: this.#earlier.slice(-10) };
    try {
      localStorage.setItem(KEY, JSON.stringify(kept));
    } catch {
      // Where storage is blocked, the draft lasts as long as the page.
    }
  }
}
