/** What every page needs: cards, the chosen deck, games' cloths, dialogs and the current link. */

import "./cards/playing-card.js";
import "./lib/clicks.js";
import { dress } from "./lib/games.js";
import { onPrefs, prefs } from "./lib/prefs.js";

onPrefs(() => {
  document.documentElement.dataset.deck = prefs.deck;
});

for (const element of document.querySelectorAll("[data-game]")) {
  if (element instanceof HTMLElement && element.dataset.game) dress(element, element.dataset.game);
}

document.addEventListener("keydown", ({ key }) => {
  const menu = key === "Escape" && document.querySelector(".more-games[open]");
  if (!menu) return;
  menu.removeAttribute("open");
  menu.querySelector("summary")?.focus();
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (!target.closest(".more-games")) {
    document.querySelector(".more-games")?.removeAttribute("open");
  }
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
