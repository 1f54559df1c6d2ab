import { gameFacts } from "../lib/games.js";
import { toast } from "../lib/toast.js";

/** @import { Update } from "../protocol.js" */

/** Recalls a game's rules as the first hand of it is dealt. */
export class Reminder {
  #explained = "";

  /** @param {Update} update */
  receive({ table, scene, frames, fresh }) {
    if (!scene || table.game === this.#explained) return;
    const starting = frames.some(({ kind }) => kind === "start");
    if (starting) toast(`${gameFacts(table.game).title}. ${table.reminder}`.trim());
    if (starting || fresh) this.#explained = table.game;
  }
}
