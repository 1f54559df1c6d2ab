import { HALF_MS, paysHalf } from "../table/pacer.js";

/** @import { Felt } from "../felt/felt.js" */
/** @import { ReplayFrame as Frame } from "./types.js" */

/** A step ends on each of these. The frames between them pass as part of the next step. */
// biome-ignore format: related kinds share a line
const STOPS = [
  "fold", "check", "call", "bet", "discard", "pat", "turn", "lose", "forced-fold",
  "show", "muck", "end", "dice", "house", "settle",
];
/** A step also ends on the last of a run of these. */
const RUNS = ["deal", "wager", "set"];
/** @type {Partial<Record<Frame["kind"], string>>} */
const HOUSE_STAGES = { wager: "Wagers", dice: "Dice", set: "Setting", house: "House" };
const PASSING_MS = 130;
const STOP_MS = 1000;

/**
 * Moves a felt through a hand's frames, and fires "change" after every move.
 * `stops` are the same whichever cards are shown, so a place is kept when the frames are swapped.
 */
export class Playback extends EventTarget {
  /** @type {Frame[]} */
  frames = [];
  /** @type {number[]} */
  stops = [];
  at = 0;
  playing = false;

  #felt;
  #timer = 0;
  #heading = 0;

  /** @param {Felt} felt */
  constructor(felt) {
    super();
    this.#felt = felt;
  }

  /** @param {Frame[]} frames */
  load(frames) {
    const first = !this.frames.length;
    this.frames = frames;
    this.stops = frames.flatMap((frame, index) => {
      const { kind } = frame;
      if (paysHalf(frame)) return [index];
      const next = frames[index + 1]?.kind;
      // A draw is one step with its new cards.
      if (kind === "discard" && (next === "deal" || next === "reshuffle")) return [];
      return STOPS.includes(kind) || (RUNS.includes(kind) && next !== kind) ? [index] : [];
    });
    this.jump(first ? this.stops[0] : this.at);
  }

  get atStart() {
    return this.at <= this.stops[0];
  }

  get atEnd() {
    return this.at >= this.frames.length - 1;
  }

  /** Each street, and the frame to jump to for it: its cards are out, and nobody has acted. */
  get streets() {
    const seen = new Set();
    const streets = this.frames.flatMap(({ kind, scene }, from) => {
      const name = scene.house ? HOUSE_STAGES[kind] : kind === "round" && scene.round;
      // Two of a game's steps may have one name.
      const step = scene.house ? name : scene.step;
      if (!name || seen.has(step)) return [];
      seen.add(step);
      const dealing = scene.house || ["deal", "turn"].includes(this.frames[from + 1].kind);
      const to = dealing ? (this.stops.find((at) => at >= from) ?? from) : from;
      return [{ name, short: scene.round_short ?? name, showdown: !!scene.showdown, from, to }];
    });
    const end = this.frames.length - 1;
    return [...streets, { name: "Result", short: "Result", showdown: false, from: end, to: end }];
  }

  /** @param {number} index */
  jump(index) {
    this.#halt();
    this.at = Math.min(index, this.frames.length - 1);
    this.#heading = this.at;
    this.#felt.show(this.frames[this.at].scene);
    this.#changed();
  }

  back() {
    this.jump(this.stops.filter((stop) => stop < this.#heading).at(-1) ?? this.stops[0]);
  }

  forward() {
    // A second press does not wait for the first to finish.
    if (this.#heading > this.at) this.jump(this.#heading);
    this.#halt();
    this.#advance();
  }

  toggle() {
    if (this.playing) return this.jump(this.#heading);
    if (this.atEnd) this.jump(this.stops[0]);
    this.#halt();
    this.playing = true;
    this.#advance();
  }

  #advance() {
    if (this.atEnd) return this.#changed();
    this.#heading = this.stops.find((stop) => stop > this.at) ?? this.frames.length - 1;
    this.#felt.play(this.frames[++this.at]);
    if (this.atEnd) this.playing = false;
    const passing = this.at < this.#heading;
    const slow = ["collect", "win", "return"].includes(this.frames[this.at].kind) ? 3 : 1;
    const hold = paysHalf(this.frames[this.at]) ? HALF_MS : STOP_MS;
    const wait = passing ? PASSING_MS * slow * this.#felt.pace : hold * (this.#felt.pace || 0.3);
    if (passing || this.playing) this.#timer = setTimeout(() => this.#advance(), wait);
    this.#changed();
  }

  #halt() {
    clearTimeout(this.#timer);
    this.playing = false;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
