import { api } from "../lib/api.js";
import { byId, find } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { complain, reason } from "../lib/toast.js";
import { showHomeGames } from "./hosting.js";
import { openSetUp, sit } from "./set-up.js";

/** @import { Game, Lobby } from "../protocol.js" */

const tiles = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".game")]);

/** The start-up link carries the owner's key, which should not stay in the address bar. */
async function signIn() {
  const key = new URLSearchParams(location.hash.slice(1)).get("owner");
  if (!key) return;
  await api("api/owner", { key }).catch(complain);
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * @param {Lobby} lobby
 * @param {string | undefined} game
 */
function savedTable(lobby, game) {
  return lobby.tables.find((table) => table.kind === "solo" && table.game === game);
}

/** @returns {Promise<Lobby>} */
async function load() {
  await signIn();
  const lobby = await api("api/lobby");
  for (const tile of tiles) {
    const saved = savedTable(lobby, tile.dataset.game);
    find("[data-sit] span", HTMLElement, tile).textContent = saved ? "Resume" : "Sit down";
    find(".saved", HTMLElement, tile).textContent = saved
      ? `${chips(saved.stack ?? 0)} chips · ${plural(saved.hands, "hand")}`
      : "";
  }
  showHomeGames(lobby);
  return lobby;
}

function refresh() {
  const loaded = load();
  loaded.catch((error) => {
    byId("lobby-problem").textContent = reason(error);
  });
  return loaded;
}

let loading = refresh();

// Coming back with the Back button shows a kept copy of the page, whose figures are old.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) loading = refresh();
});
addEventListener("hashchange", () => {
  if (location.hash.startsWith("#owner=")) loading = refresh();
});

for (const tile of tiles) {
  const game = /** @type {Game} */ (tile.dataset.game);
  // Waiting for the lobby means that the owner is signed in before a table is made.
  const enter = () => loading.then(() => sit({ game })).catch(complain);
  find("[data-sit]", HTMLElement, tile).addEventListener("click", enter);
  find(".showcase", HTMLElement, tile).addEventListener("click", enter);
  find("[data-set-up]", HTMLElement, tile).addEventListener("click", () => {
    const seats = { least: Number(tile.dataset.least), most: Number(tile.dataset.most) };
    loading.then((lobby) => openSetUp(game, seats, lobby, savedTable(lobby, game)), complain);
  });
}
