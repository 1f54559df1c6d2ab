/** Following a tournament on a page that shows no table. */

import { learnGame } from "../lib/games.js";
import { toast } from "../lib/toast.js";
import { TableSocket } from "../table/socket.js";

/** @import { Plan, Standing, TournamentUpdate } from "../protocol.js" */
/** @import { Send } from "../table/socket.js" */
/** @typedef {TournamentUpdate & {standings: Standing[], plan: Plan}} News With nothing left out. */

/**
 * Of the tournament that the address names.
 * @param {object} page
 * @param {(news: News) => void} page.show
 * @param {(online: boolean) => void} page.status
 * @param {(why: string) => void} page.refused
 * @returns {Send}
 */
export function follow({ show, status, refused }) {
  addEventListener("hashchange", () => location.reload());
  // The skip link would replace the id.
  document.querySelector(".skip-link")?.addEventListener("click", (event) => {
    event.preventDefault();
    document.querySelector("main")?.focus();
  });
  const table = location.hash.slice(1);
  if (!table) {
    const why = "This link names no tournament.";
    refused(why);
    return () => Promise.reject(new Error(why));
  }
  /** @type {News | undefined} */
  let last;
  const socket = new TableSocket(
    { table, felt: false },
    {
      // Only a table that is in no tournament would answer with an update.
      update: () => location.replace(new URL(`table#${table}`, location.href)),
      tournament(news) {
        const [standings, plan] = [news.standings ?? last?.standings, news.plan ?? last?.plan];
        if (!standings || !plan) return;
        for (const facts of plan.games) learnGame(facts);
        last = { ...news, standings, plan };
        show(last);
      },
      status,
      error: (message, fatal) => (fatal ? refused(message) : toast(message)),
    },
  );
  return socket.send;
}
