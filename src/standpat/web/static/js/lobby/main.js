import { api } from "../lib/api.js";
import { oneAtATime } from "../lib/clicks.js";
import { byId, find, relabel } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { learnGame } from "../lib/games.js";
import { complain, reason } from "../lib/toast.js";
import { openHosting, showHomeGames } from "./hosting.js";
import { hasKey, useKey } from "./keys.js";
import { showLedger, showPastGames } from "./past.js";
import { openSetUp, sit } from "./set-up.js";
import { openSitAndGo, sitAndGo } from "./sit-and-go.js";
import { showTournaments } from "./tournaments.js";
import { showVariants } from "./variants.js";

/** @import { Lobby } from "../protocol.js" */

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15000;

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
  for (const { facts } of lobby.tables) if (facts) learnGame(facts);
  showVariants(lobby, refresh);
  for (const tile of document.querySelectorAll("article[data-game]")) {
    if (!(tile instanceof HTMLElement)) continue;
    const saved = savedTable(lobby, tile.dataset.game);
    relabel(find("[data-sit] span", HTMLElement, tile), saved ? "Resume" : "Sit down");
    find(".saved", HTMLElement, tile).textContent = saved
      ? `${chips(saved.stack ?? 0)} chips · ${plural(saved.hands, "hand")}`
      : "";
  }
  showHomeGames(lobby);
  showPastGames(lobby);
  showTournaments(lobby);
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
      followLink();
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

/** A link may ask for a ledger, or for the hosting form with one game ticked. */
function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [table, game] = [link.get("ledger"), link.get("host")];
  if (!table && !game) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (table) showLedger(table).catch(complain);
  else if (game) openHosting(game);
}

refresh();

// Coming back with the Back button shows a kept copy of the page, whose figures are old.
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
addEventListener("online", ready);
addEventListener("hashchange", () => (hasKey() ? refresh() : followLink()));

// The form is filled from the lobby, so without that its button asks again before it opens.
byId("host").addEventListener("click", () => ready().then(() => openHosting(), complain));

byId("set-up-sit-and-go").addEventListener(
  "click",
  oneAtATime(() => ready().then(openSitAndGo, complain)),
);

let pressed = "";
let isTournament = false;
const enter = oneAtATime(() => {
  const [game, tournament] = [pressed, isTournament];
  return ready()
    .then(() => (tournament ? sitAndGo(game) : sit({ game })))
    .catch(complain);
});
const setUp = oneAtATime(() => {
  const game = pressed;
  return ready().then((lobby) => openSetUp(game, lobby, savedTable(lobby, game)), complain);
});

byId("main").addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element)) return;
  const button = target.closest("[data-sit-and-go]");
  isTournament = Boolean(button);
  pressed =
    target.closest("article")?.dataset.game ?? button?.getAttribute("data-sit-and-go") ?? "";
  if (button || target.closest("[data-sit], .showcase")) enter(event);
  else if (target.closest("[data-set-up]")) setUp(event);
});
