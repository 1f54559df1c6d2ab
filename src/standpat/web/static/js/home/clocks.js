/** @import { Felt } from "../felt/felt.js" */
/** @import { TableView } from "../protocol.js" */

const TICK_MS = 250;

/** Runs the action clocks between updates. The room alone decides when time is up. */
export class Clocks {
  #felt;
  #timer = 0;

  /** @param {Felt} felt */
  constructor(felt) {
    this.#felt = felt;
  }

  stop() {
    clearInterval(this.#timer);
    this.#felt.showClocks([]);
  }

  /** @param {TableView} table */
  set({ clocks, timing }) {
    const since = performance.now();
    const tick = () => {
      const gone = performance.now() - since;
      const times = clocks.map(({ seat, ms, bank_ms }) => {
        const bank = gone >= ms && bank_ms > 0;
        const left = Math.max(0, ms + (bank ? bank_ms : 0) - gone);
        const full = 1000 * (bank ? timing.time_bank : timing.clock);
        return {
          seat,
          bank,
          part: Math.min(left / (full || 1), 1),
          seconds: Math.ceil(left / 1000),
        };
      });
      this.#felt.showClocks(times);
    };
    clearInterval(this.#timer);
    if (clocks.length) this.#timer = setInterval(tick, TICK_MS);
    tick();
  }
}
