import { api } from "../lib/api.js";
import { oneAtATime } from "../lib/clicks.js";
import { byId, dialog, find } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { complain, reason } from "../lib/toast.js";
import { showHomeGames } from "./hosting.js";
import { hasKey, useKey } from "./keys.js";
import { showLedger, showPastGames } from "./past.js";
import { openSetUp, sit } from "./set-up.js";

/** @import { Game, Lobby } from "../protocol.js" */

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15000;

const tiles = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".game")]);

/** @type {Promise<Lobby> | null} Null once it has failed, so that whatever needs it asks again. */
let loading = null;
let retry = { timer: 0, after: FIRST_RETRY_MS };

/**
 * @param {Lobby} lobby
 * @param {string | undefined} game
 */
function savedTable(lobby, game) {
  return lobby.tables.find((table) => table.kind === "solo" && table.game === game);
}

/** @returns {Promise<Lobby>} */
async function load() {
  const refusal = await useKey();
  if (refusal) complain(refusal);
  /** @type {Lobby} */
  const lobby = await api("api/lobby");
  if (!lobby.admitted) location.reload();
  for (const tile of tiles) {
    const saved = savedTable(lobby, tile.dataset.game);
    find("[data-sit] span", HTMLElement, tile).textContent = saved ? "Resume" : "Sit down";
    find(".saved", HTMLElement, tile).textContent = saved
      ? `${chips(saved.stack ?? 0)} chips · ${plural(saved.hands, "hand")}`
      : "";
  }
  showHomeGames(lobby);
  showPastGames(lobby);
  byId("your-room").hidden = !lobby.owner;
  return lobby;
}

function refresh() {
  clearTimeout(retry.timer);
  const loaded = load();
  loading = loaded;
  loaded.then(
    () => {
      byId("lobby-problem").textContent = "";
      retry.after = FIRST_RETRY_MS;
      openLinkedLedger();
    },
    (error) => {
      if (loading !== loaded) return;
      loading = null;
      byId("lobby-problem").textContent = reason(error);
      find("#host", HTMLButtonElement).disabled = false;
      const after = Math.min(2 * retry.after, LAST_RETRY_MS);
      retry = { timer: setTimeout(refresh, retry.after), after };
    },
  );
  return loaded;
}

/** Waiting for the lobby means that the owner is signed in before a table is made. */
function ready() {
  return loading ?? refresh();
}

function openLinkedLedger() {
  const table = new URLSearchParams(location.hash.slice(1)).get("ledger");
  if (!table) return;
  history.replaceState(null, "", location.pathname + location.search);
  showLedger(table).catch(complain);
}

refresh();

// Coming back with the Back button shows a kept copy of the page, whose figures are old.
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
addEventListener("online", ready);
addEventListener("hashchange", () => (hasKey() ? refresh() : openLinkedLedger()));

// The form is filled from the lobby, so without that its button asks again before it opens.
byId("host").addEventListener(
  "click",
  (event) => {
    event.stopImmediatePropagation();
    ready().then(() => dialog("hosting").open || dialog("hosting").showModal(), complain);
  },
  true,
);

for (const tile of tiles) {
  const game = /** @type {Game} */ (tile.dataset.game);
  const seats = { least: Number(tile.dataset.least), most: Number(tile.dataset.most) };
  const enter = oneAtATime(() =>
    ready()
      .then(() => sit({ game }))
      .catch(complain),
  );
  const setUp = oneAtATime(() =>
    ready().then((lobby) => openSetUp(game, seats, lobby, savedTable(lobby, game)), complain),
  );
  find("[data-sit]", HTMLElement, tile).addEventListener("click", enter);
  find(".showcase", HTMLElement, tile).addEventListener("click", enter);
  find("[data-set-up]", HTMLElement, tile).addEventListener("click", setUp);
}
