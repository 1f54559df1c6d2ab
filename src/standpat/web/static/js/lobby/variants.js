/** What the lobby shows beyond its four tiles: house variants, and tables saved at more games. */

import { byId, dialog, fill, find } from "../lib/dom.js";
import { dress, gameFacts, rulesAddress } from "../lib/games.js";
import { deleteVariant, houseVariants } from "../lib/house-variants.js";
import { complain } from "../lib/toast.js";
import { suitsTournaments } from "../tournament/form/mix.js";

/** @import { Lobby } from "../protocol.js" */

const blank = find("article", HTMLElement, find("#variant-tile", HTMLTemplateElement).content);

/**
 * @param {string} id
 * @param {string | undefined} file Without it, only a saved table still has the game.
 * @param {() => unknown} changed
 */
function tile(id, file, changed) {
  const { title, about, definition } = gameFacts(id);
  const article = dress(document.importNode(blank, true), id);
  for (const name of article.querySelectorAll("[data-title]")) name.textContent = title;
  find("[data-about]", HTMLElement, article).textContent = about;
  find("[data-rules]", HTMLAnchorElement, article).href = rulesAddress(id, file).href;
  /** @type {Record<string, string>} */
  const link = file ? { edit: id } : { definition: definition ?? "" };
  find("[data-edit]", HTMLAnchorElement, article).hash = String(new URLSearchParams(link));
  if (!file) find(".eyebrow", HTMLElement, article).textContent = "Only at your saved table";
  const offered = file && suitsTournaments(gameFacts(id));
  find("[data-sit-and-go]", HTMLElement, article).hidden = !offered;
  const remove = find("[data-delete]", HTMLElement, article);
  remove.hidden = !file;
  remove.addEventListener("click", () => confirmDeleting(id, changed));
  return article;
}

/**
 * @param {string} id
 * @param {() => unknown} changed
 */
function confirmDeleting(id, changed) {
  byId("deleting-name").textContent = gameFacts(id).title;
  find("#deleting form", HTMLFormElement).onsubmit = ({ submitter }) => {
    if (submitter !== byId("delete-variant")) return;
    try {
      deleteVariant(id);
    } catch (error) {
      complain(error);
    }
    dialog("deleting").close();
    byId("make-variant").focus();
    changed();
  };
  dialog("deleting").showModal();
}

/**
 * @param {Lobby} lobby
 * @param {() => unknown} changed
 */
export function showVariants(lobby, changed) {
  const files = new Map(houseVariants().map(({ facts, file }) => [facts.id, file]));
  const saved = lobby.tables
    .filter(({ kind }) => kind === "solo")
    .map(({ game }) => gameFacts(game));
  const ids = new Set(files.keys());
  for (const game of saved) if (!game.is_shipped) ids.add(game.id);
  fill(byId("variants"), ...[...ids].map((id) => tile(id, files.get(id), changed)));
  byId("variants").hidden = !ids.size;
  const sisters = saved.filter((game) => game.is_shipped && !game.featured);
  const titles = sisters.map((game) => game.title).join(", ");
  byId("more-saved").textContent = titles && `Your table waits at ${titles}.`;
}
