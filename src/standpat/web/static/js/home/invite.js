/** Links for other devices: to join the table, or to take over a seat. */

import { api, isOnlyHere } from "../lib/api.js";
import { byId, dialog, fill, find, h } from "../lib/dom.js";

const link = find("#invite-link", HTMLInputElement);
const TOURNAMENT_PAGES = {
  tournament: ["Invite friends", "Friends scan the code or open the link, type a name and enter."],
  clock: [
    "The clock on another screen",
    "Open this on a television or a tablet. It shows no cards.",
  ],
};

/**
 * @param {string} [claim]
 * @param {string} [whose]
 */
function wording(claim, whose) {
  if (whose) {
    return [
      `Hand over ${whose}'s seat`,
      `Have ${whose} open this on another device. It works once, and everyone is told. ` +
        "If they are in a hand then, it is checked or folded unseen.",
    ];
  }
  if (claim) {
    return [
      "Move to another device",
      "Open this on your other device. It works once, and whoever opens it gets your seat and cards.",
    ];
  }
  return ["Invite friends", "Friends scan the code or open the link, type a name and sit down."];
}

/**
 * @param {string} table
 * @param {string} [claim] Makes it the link that moves a seat.
 * @param {string} [whose] The seat's player, if that is not you.
 */
export function showInvite(table, claim, whose) {
  return showLink({ table, claim }, wording(claim, whose));
}

/**
 * @param {string} id
 * @param {keyof typeof TOURNAMENT_PAGES} [page]
 */
export function showTournamentLink(id, page = "tournament") {
  return showLink({ table: id, page }, TOURNAMENT_PAGES[page]);
}

/**
 * @param {object} wish The body of `api/invite`.
 * @param {string[]} words
 */
async function showLink(wish, [title, about]) {
  const { url, qr } = await api("api/invite", wish);
  link.value = url;
  byId("invite-qr").setAttribute("src", qr);
  byId("invite-title").textContent = title;
  byId("invite-about").textContent = about;
  const advice = [
    "This link works only on this computer. For phones, start the room with ",
    h("code", {}, "standpat serve --host 0.0.0.0"),
    ".",
  ];
  fill(byId("invite-note"), ...(isOnlyHere(url) ? advice : []));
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
