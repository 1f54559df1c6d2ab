/** The buttons of a table's menu, and of a tournament's page. */

import { oneAtATime } from "../lib/clicks.js";
import { confirmed } from "../lib/confirm.js";
import { h } from "../lib/dom.js";
import { complain } from "../lib/toast.js";
import { showInvite } from "./invite.js";

/** @import { Command } from "../protocol.js" */
/** @import { Send } from "../table/socket.js" */
/** @typedef {{name: string, offline: boolean, watching: boolean, removable: boolean}} Guest */

/**
 * A button that closes its menu and then acts.
 * @param {string} label
 * @param {() => unknown} act
 * @param {string} [look]
 */
export function item(label, act, look = "") {
  const onclick = oneAtATime(() => {
    button.closest("dialog")?.close();
    Promise.resolve(act()).catch(complain);
  });
  /** @type {HTMLButtonElement} */
  const button = h("button", { type: "button", class: `button ${look}`, onclick }, label);
  return button;
}

/**
 * With a question, it is for something that cannot be undone.
 * @param {{label: string, command: Command, question?: string, look?: string}} control
 * @param {Send} send
 */
export function commandItem({ label, command, question, look = question && "danger" }, send) {
  const act = async () => (!question || (await confirmed(question, label))) && send(command);
  return item(label, act, look);
}

/**
 * @param {string} table
 * @param {Send} send
 */
export function moveSeatItem(table, send) {
  const move = async () => showInvite(table, (await send({ type: "move_seat" })).claim);
  return item("Move to another device", move);
}

/**
 * What the host can do about one person.
 * @param {Guest} guest
 * @param {string} question Before they are removed.
 * @param {string} table
 * @param {Send} send
 */
export function guestRow({ name, offline, watching, removable }, question, table, send) {
  const handOver = async () => {
    const { claim } = await send({ type: "hand_over", name });
    await showInvite(table, claim, name);
  };
  const buttons = [
    offline && item("Hand over", handOver),
    removable &&
      commandItem({ label: "Remove", command: { type: "remove", name }, question }, send),
  ].filter((each) => each !== false);
  for (const each of buttons) {
    each.classList.add("small");
    each.setAttribute("aria-label", `${each.textContent} ${name}`);
  }
  const note = watching ? " watching" : offline ? " offline" : "";
  const who = h("span", {}, h("bdi", {}, name), h("small", { class: "muted" }, note));
  return h("li", {}, who, h("span", { class: "row" }, ...buttons));
}
