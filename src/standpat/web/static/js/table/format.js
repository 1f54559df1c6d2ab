/** What differs between a table of your own, a home game and the two kinds of tournament. */

/** @import { Live } from "../home/live.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Scene, TableView, Update } from "../protocol.js" */

/**
 * @typedef {object} Format
 * @property {Live | null} live Null where the page sets the pace.
 * @property {(update: Update) => void} receive As it arrives, before its frames are shown.
 * @property {(table: TableView, scene: Scene | null) => Fact[]} facts For the heading.
 * @property {() => Child} note What you should know of your own seat. Unlike a toast, it is still
 *   there when you look up.
 * @property {(scene: Scene, skip: (() => void) | null) => DockButton[]} meanwhile What you can do
 *   while others act. `skip` passes over the rest of a hand that you have folded.
 * @property {(update: Update) => void} showBetween Fills the dock between hands.
 * @property {() => void} stop The room has turned this page away.
 */

/** @typedef {string | false | null} Fact */
/** @typedef {HTMLElement | false | null} DockButton */

export {};
