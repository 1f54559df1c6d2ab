import { prefs } from "../lib/prefs.js";

/** @import { Frame } from "../protocol.js" */

/** @type {Record<string, number>} */
const SPEEDS = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 };

/**
 * How long each kind of frame stays in view at normal speed, in milliseconds.
 * @type {Record<Frame["kind"], number>}
 */
// biome-ignore format: related kinds share a line
const HOLD = {
  start: 300, ante: 50, blind: 170, round: 180, deal: 150, reshuffle: 1000,
  fold: 220, check: 260, call: 300, bet: 380, discard: 360, pat: 450,
  turn: 1600, lose: 1500, "forced-fold": 1500,
  return: 350, collect: 450, show: 750, muck: 300, win: 750, end: 0,
  wager: 110, stacks: 500, shake: 450, dice: 1200, set: 110, house: 1400, settle: 450,
};

/** @type {Frame["kind"][]} */
const DECISIONS = ["fold", "check", "call", "bet", "discard", "pat"];
const THINKING_MS = 380;
/** Time to read the chances of all-in hands, before the next cards come. */
const SWEAT_MS = 1100;

/** Time to see who won a half of a split pot, and with which cards. */
export const HALF_MS = 2200;

/** The furthest that a page may lag behind a table that does not wait for it. */
const LONGEST_LAG_MS = 2600;

/** The multiple of normal time that things take. */
export function chosenPace() {
  return SPEEDS[prefs.speed] ?? 1;
}

/** @param {Frame} frame */
export function paysHalf({ kind, scene }) {
  return kind === "win" && typeof scene.paying === "number";
}

/** Shows frames one after another, at a pace that people can follow. */
export class Pacer {
  /** Other people are playing, so the room sets the pace and the page must keep up. */
  live = false;
  /** @type {number | null} */
  you = null;

  #show;
  #done;
  /** @type {Frame[]} */
  #queue = [];
  #timer = 0;
  #livePace = 1;

  /**
   * @param {(frame: Frame, pace: number) => void} show A pace of 0 means that it is skipped over.
   * @param {() => void} done
   */
  constructor(show, done) {
    this.#show = show;
    this.#done = done;
    document.addEventListener("visibilitychange", () => this.busy && this.skip());
  }

  get busy() {
    return this.#timer !== 0;
  }

  /** @param {Frame[]} frames */
  push(frames) {
    this.#queue.push(...frames);
    const backlog = this.#queue.reduce((sum, { kind }) => sum + HOLD[kind], 1);
    this.#livePace = Math.min(LONGEST_LAG_MS / backlog, 1);
    if (!this.busy) this.#step();
  }

  skip() {
    const frames = this.#queue;
    this.clear();
    for (const frame of frames) this.#show(frame, 0);
    this.#done();
  }

  clear() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#queue = [];
  }

  #step() {
    const pace = this.live ? Math.min(chosenPace(), this.#livePace) : chosenPace();
    // Timers crawl in a hidden tab, and nobody is watching.
    const frame = pace && !document.hidden ? this.#queue.shift() : undefined;
    if (!frame) return this.skip();
    const next = this.#queue.at(0);
    const thinks = !this.live && next && DECISIONS.includes(next.kind) && next.seat !== this.you;
    const sweat = frame.scene.odds && next?.kind === "round" ? SWEAT_MS : 0;
    const wait = HOLD[frame.kind] + sweat + (thinks ? THINKING_MS : 0);
    // A live table allows for the halves, so they are hurried only once its next hand has begun.
    const late = this.#queue.some(({ kind }) => kind === "start");
    const halfPace = this.live && !late ? Math.min(chosenPace(), 1) : pace;
    const ms = paysHalf(frame) ? HALF_MS * halfPace : wait * pace;
    this.#timer = setTimeout(() => this.#step(), ms);
    this.#show(frame, pace);
  }
}
