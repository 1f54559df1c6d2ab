/** Links for other devices: to join the table, or to take over your seat. */

import { api } from "../lib/api.js";
import { byId, dialog, fill, find, h } from "../lib/dom.js";

const link = find("#invite-link", HTMLInputElement);
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * @param {string} table
 * @param {string} [claim] Makes it the link that moves your seat.
 */
export async function showInvite(table, claim) {
  const { url, qr } = await api("api/invite", { table, claim });
  link.value = url;
  byId("invite-qr").setAttribute("src", qr);
  byId("invite-title").textContent = claim ? "Move to another device" : "Invite friends";
  byId("invite-about").textContent = claim
    ? "Open this on your other device. It works once, and whoever opens it gets your seat and cards."
    : "Friends scan the code or open the link, type a name and sit down.";
  const advice = [
    "This link works only on this computer. For phones, start the room with ",
    h("code", {}, "standpat serve --host 0.0.0.0"),
    ".",
  ];
  fill(byId("invite-note"), ...(LOOPBACK.test(new URL(url).hostname) ? advice : []));
  dialog("invite").showModal();
}

byId("copy-link").addEventListener("click", async () => {
  link.select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    // There is no clipboard API over plain http.
    copied = document.execCommand("copy");
  }
  byId("invite-note").textContent = copied ? "Copied." : "The link is selected: copy it by hand.";
});
