/** The strip under the felt: a prompt, and the buttons for what you can do now. */

import "../lib/clicks.js";
import { address } from "../lib/api.js";
import { byId, fill, h, redraw } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {"move" | "draw" | "set" | "warning" | "waiting" | "over" | "idle"
 *   | "choose" | "ended" | "stopped"} DockState
 */

const dock = byId("dock");
const prompt = h("div", { class: "prompt" });
const moves = h("div", { class: "moves" });
dock.append(prompt, moves);

/** @type {string | null} */
let suggested = null;

/**
 * @param {string} label
 * @param {(() => void) | null} press Null for a button that cannot be used now.
 * @param {{key?: string, look?: string, pressed?: boolean, move?: string}} [manner]
 */
export function button(label, press, { key, look = "", pressed, move } = {}) {
  return h(
    "button",
    {
      type: "button",
      class: `button ${look}`,
      disabled: !press,
      onclick: press,
      "data-move": press && move,
      "aria-keyshortcuts": key,
      "aria-pressed": pressed === undefined ? null : String(pressed),
    },
    h("span", {}, label),
    key && h("kbd", { "aria-hidden": "true" }, key.slice(0, 3)),
  );
}

/** @param {string | false} [text] A line of the prompt that stands out, or none. */
export function notice(text) {
  return text ? h("p", {}, h("strong", {}, text)) : null;
}

/**
 * @param {DockState} state
 * @param {Child[]} lines
 * @param {(HTMLElement | false | null)[]} buttons
 * @param {string} [owner] Buttons stay as they are while this does, so no tap falls between two.
 */
export function showDock(state, lines, buttons, owner = String(Math.random())) {
  const hadFocus = dock.contains(document.activeElement);
  dock.dataset.state = state;
  fill(prompt, ...lines);
  redraw(moves, [owner, buttons.map((each) => (each ? each.outerHTML : ""))], () => buttons);
  suggest(suggested);
  if (["over", "ended"].includes(state) && prompt.scrollHeight > prompt.clientHeight)
    prompt.tabIndex = 0;
  else prompt.removeAttribute("tabindex");
  // Tab then goes to the first new button, not back to the top of the page.
  if (hadFocus && !dock.contains(document.activeElement)) dock.focus({ preventScroll: true });
}

/** @param {string | null} move Marks its button, now or whenever there is one. */
export function suggest(move) {
  suggested = move;
  for (const each of moves.querySelectorAll("[data-move]")) {
    each.toggleAttribute("data-hinted", each.getAttribute("data-move") === move);
  }
}

/**
 * Asks before a move that looks like a slip.
 * @param {string} warning
 * @param {string} label
 * @param {() => void} proceed
 * @param {() => void} back
 */
export function warn(warning, label, proceed, back) {
  const yes = button(label, proceed, { key: "Y", look: "danger" });
  const no = button("Go back", back, { key: "Escape", look: "primary" });
  showDock("warning", [h("p", { class: "warning", role: "alert" }, warning)], [yes, no]);
}

/**
 * @param {string} message Why nothing more can be done here.
 * @param {string} [ledgerOf] A table whose ledger can still be seen.
 */
export function turnAway(message, ledgerOf) {
  const lobby = h("a", { class: "button primary", href: address("").href }, "Back to the lobby");
  const href = address(`#ledger=${ledgerOf}`).href;
  const ledger = ledgerOf ? h("a", { class: "button", href }, "See the ledger") : null;
  showDock("stopped", [h("p", { class: "warning", role: "alert" }, message)], [ledger, lobby]);
}
