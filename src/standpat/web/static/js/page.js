/** What every page needs: cards, the chosen deck, dialogs and the current link. */

import "./cards/playing-card.js";
import "./lib/clicks.js";
import { onPrefs, prefs } from "./lib/prefs.js";

onPrefs(() => {
  document.documentElement.dataset.deck = prefs.deck;
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-closes]")) target.closest("dialog")?.close();
  const id = target.closest("[data-opens]")?.getAttribute("data-opens");
  const dialog = id && document.getElementById(id);
  if (dialog instanceof HTMLDialogElement) dialog.showModal();
});

for (const link of document.querySelectorAll("nav a")) {
  if (link instanceof HTMLAnchorElement && link.pathname === location.pathname) {
    link.setAttribute("aria-current", "page");
  }
}
