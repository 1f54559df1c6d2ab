/** A rules page. A house variant's is told its game after the link's #. */

import { address, api } from "./lib/api.js";
import { leaveFor, oneAtATime } from "./lib/clicks.js";
import { byId, find } from "./lib/dom.js";
import { dress, learnGame } from "./lib/games.js";
import { complain, reason } from "./lib/toast.js";

const article = find("article", HTMLElement);
const definition = new URLSearchParams(location.hash.slice(1)).get("definition");
const isVariant = !article.dataset.game;

async function showVariant() {
  if (!definition) throw new Error("This link does not say which game. Ask for the whole link.");
  const { facts, about, rules } = await api("api/variants/rules", { definition });
  learnGame(facts);
  dress(article, facts.id);
  document.title = `${facts.title}: the rules · Standpat`;
  find("h1", HTMLElement).textContent = facts.title;
  find(".lead", HTMLElement).textContent = about;
  const players = [...new Set([facts.least, facts.most])].join(" to ");
  byId("players").textContent = `House variant · ${players} players`;
  byId("sections").innerHTML = rules; // The room's template has escaped the host's text.
  find("#change", HTMLAnchorElement).hash = location.hash;
  byId("ways-in").hidden = false;
}

if (isVariant) {
  showVariant().catch((error) => {
    find(".problem", HTMLElement).textContent = reason(error);
  });
  addEventListener("hashchange", () => location.hash === "#main" || location.reload());
}

byId("play").addEventListener(
  "click",
  oneAtATime(() =>
    api("api/solo", { game: article.dataset.game, definitions: isVariant ? [definition] : [] })
      .then(({ id }) => leaveFor(address(`table#${id}`)))
      .catch(complain),
  ),
);
