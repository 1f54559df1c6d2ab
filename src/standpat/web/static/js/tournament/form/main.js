/** The form that opens a home tournament. Its levels follow the other fields until edited. */

import { address, api } from "../../lib/api.js";
import { leaveFor } from "../../lib/clicks.js";
import { byId, fill, find, h, relabel } from "../../lib/dom.js";
import { plural } from "../../lib/format.js";
import { offer, onSubmit, readFields, writeFields } from "../../lib/forms.js";
import { MOST_SEATS } from "../../lib/settings-form.js";
import { complain, reason } from "../../lib/toast.js";
import { LevelsForm } from "./levels.js";
import { MixForm, USUAL_MIX } from "./mix.js";
import { outline } from "./outline.js";
import { PrizesForm } from "./prizes.js";

/** @import { Lobby, Suggestion } from "../../protocol.js" */

const DRAFT = "standpat.tournament-form";
const TYPING_MS = 250;
const USUAL = { players: 8, computers: 0, clock: 30, time_bank: 60 };

const form = find("#hosts-form", HTMLFormElement);
const mix = new MixForm(form);
const levels = new LevelsForm(form, refresh);
const prizes = new PrizesForm(form);
const parts = ["#field", "#pace", "[data-entry]", "[data-timing]"].map((selector) =>
  find(selector, HTMLElement, form),
);
/** @type {Set<string>} The fields that the host has typed in, which no suggestion replaces. */
const typed = new Set();
/** The latest suggestion that was asked for. It is forgotten if it fails. */
let asked = { wish: "", shown: Promise.resolve() };
let typing = 0;

/** @param {string} name */
function field(name) {
  return find(`[name=${name}]`, HTMLInputElement, form);
}

/** @returns {Record<string, any>} */
function values() {
  return Object.assign({}, ...parts.map(readFields));
}

/** Settles when the form shows the suggestion for its fields as they now are. */
function suggest() {
  clearTimeout(typing);
  const { players, minutes, by, stack } = values();
  const own = typed.has("stack") && field("stack").validity.valid && { stack };
  const body = { ...mix.read(), players, minutes: Number(minutes), by, ...own };
  const wish = JSON.stringify(body);
  if (wish === asked.wish) return asked.shown;
  const shown = api("api/tournament/suggestion", body).then(
    (answer) => {
      if (asked.wish === wish) show(answer, players);
    },
    (error) => {
      if (asked.wish !== wish) return;
      asked.wish = "";
      byId("outline").textContent = reason(error);
      throw error;
    },
  );
  asked = { wish, shown };
  return shown;
}

/** A failure is shown in place of the outline, and again if the form is sent. */
function suggestIfReady() {
  if (mix.games.length && field("players").validity.valid) suggest().catch(() => {});
}

/**
 * @param {Suggestion} suggestion
 * @param {number} players
 */
function show({ structure, usual_prizes }, players) {
  const { stack, late_levels, re_entries, entry_points } = structure;
  const rest = Object.entries({ stack, late_levels, re_entries, entry_points });
  if (!levels.edited) {
    levels.write(structure.levels);
    writeFields(form, Object.fromEntries(rest.filter(([name]) => !typed.has(name))));
  }
  prizes.suggest(usual_prizes, players);
  refresh();
}

function fitSeats() {
  const seats = field("table_size");
  const most = mix.seats;
  seats.max = String(most);
  if (!typed.has(seats.name)) seats.value = String(most);
  const tables = Math.ceil(field("players").valueAsNumber / seats.valueAsNumber);
  const smallest = most < MOST_SEATS && mix.games.find((game) => game.most === most);
  fill(
    byId("tables-needed"),
    Number.isFinite(tables) && tables > 0 && `A full field takes ${plural(tables, "table")}.`,
    smallest && ` ${smallest.title} seats ${most} at most.`,
  );
}

function refresh() {
  offer(byId("your-name"), field("playing").checked);
  fitSeats();
  const { games, limit } = mix;
  const { by, stack } = values();
  levels.showFor({ games, limit, by });
  relabel(byId("outline"), outline({ levels: levels.levels, by, limit, stack }));
  byId("spare").hidden = levels.edited;
  byId("own-levels").hidden = !levels.edited;
}

function draft() {
  return {
    values: values(),
    typed: [...typed],
    mix: { games: mix.games.map(({ id }) => id), limit: mix.limit },
    levels: levels.edited ? levels.levels : null,
    prizes: prizes.read(),
  };
}

/** @param {ReturnType<typeof draft>} kept */
function restore(kept) {
  writeFields(form, kept.values);
  for (const name of kept.typed) typed.add(name);
  mix.write(kept.mix);
  prizes.write(kept.prizes);
  levels.write(kept.levels ?? []);
  levels.edited = Boolean(kept.levels);
  refresh();
  suggestIfReady();
}

/** @returns {ReturnType<typeof draft>} */
function firstDraft() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(DRAFT) ?? "null");
    if (kept) return kept;
  } catch {
    // Where storage is blocked, the form starts afresh.
  }
  const mix = { games: USUAL_MIX, limit: "fixed" };
  return { values: USUAL, typed: [], mix, levels: null, prizes: null };
}

const kept = firstDraft();
restore(kept);
form.hidden = false;

// Kept for this tab, so that a reload or a look at the rules loses nothing.
addEventListener("pagehide", () => {
  try {
    sessionStorage.setItem(DRAFT, JSON.stringify(draft()));
  } catch {
    // As above.
  }
});

api("api/lobby").then((/** @type {Lobby} */ lobby) => {
  const chosen = lobby.levels.find(({ name }) => name === kept.values.level)?.name ?? lobby.level;
  const options = lobby.levels.map(({ name, label }) =>
    h("option", { value: name, selected: name === chosen }, label),
  );
  fill(find("[name=level]", HTMLSelectElement, form), ...options);
  if (document.activeElement !== field("player")) field("player").value ||= lobby.name;
  byId("unreachable").hidden = lobby.reachable;
}, complain);

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && parts.some((part) => part.contains(target))) {
    typed.add(target.name);
  }
  refresh();
  clearTimeout(typing);
  const isTyping = target instanceof HTMLInputElement && target.type === "number";
  typing = setTimeout(suggestIfReady, isTyping ? TYPING_MS : 0);
});
// A field that is left empty goes back to what is suggested.
form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.value || !typed.delete(target.name)) return;
  asked.wish = "";
  suggestIfReady();
});
addEventListener("online", suggestIfReady);

byId("suggest").addEventListener("click", () => {
  levels.edited = false;
  asked.wish = "";
  find("[name=minutes]", HTMLElement, form).focus();
  suggestIfReady();
});

onSubmit(form, async () => {
  if (!levels.edited) await suggest();
  const { games, limit, definitions } = mix.read();
  const { name, player = null, players, table_size, computers, level, ...rest } = values();
  const { clock, time_bank, hints, by, stack, late_levels, re_entries, entry_points } = rest;
  const entry = { late_levels, re_entries, entry_points, prizes: prizes.read() };
  const { id } = await api("api/tournament", {
    name,
    player,
    players,
    table_size,
    computers,
    definitions,
    evening: { games, level, clock, time_bank, hints },
    structure: { limit, by, stack, levels: levels.read(), ...entry },
  });
  await leaveFor(address(`tournament#${id}`), { replace: true });
});
