import { plural } from "../lib/format.js";
import { clockTime } from "./words.js";

/** @import { LevelClock } from "../protocol.js" */

/** Counts a time down between messages. The room alone decides when it is up. */
export class Countdown {
  #show;
  #timer = 0;

  /** @param {(text: string, ms: number | null) => void} show Called as the text changes. */
  constructor(show) {
    this.#show = show;
  }

  /**
   * @param {number} ms Left as of now.
   * @param {boolean} [running]
   */
  set(ms, running = true) {
    const end = performance.now() + ms;
    const tick = (/** @type {number} */ left) => {
      this.#show(clockTime(left), left);
      if (!running || left <= 0) return;
      this.#timer = setTimeout(() => tick(Math.max(end - performance.now(), 0)), (left % 1000) + 5);
    };
    this.stop();
    tick(ms);
  }

  /**
   * What is left of a level or a break: "4:05", or "3 hands".
   * @param {LevelClock} clock
   */
  follow({ ms, hands, running }) {
    if (ms !== null) return this.set(ms, running);
    this.stop();
    this.#show(plural(hands ?? 0, "hand"), null);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
