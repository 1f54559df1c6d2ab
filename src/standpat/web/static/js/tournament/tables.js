/** A tournament's standings, prizes and levels. They need css/tournament-parts.css. */

import { h } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { ordinal } from "./words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Plan, SharedTournament, Standing } from "../protocol.js" */

/**
 * @param {string} name Its class.
 * @param {string[]} words The headings of the columns of words.
 * @param {(string | false)[]} numbers Those of the columns after them.
 * @param {Child[]} rows
 */
export function dataTable(name, words, numbers, rows) {
  const heads = [
    ...words.map((title) => h("th", { scope: "col" }, title)),
    ...numbers.map((title) => title && h("th", { scope: "col", class: "number" }, title)),
  ];
  const head = h("thead", {}, h("tr", {}, ...heads));
  return h("table", { class: `data ${name}` }, head, h("tbody", {}, ...rows));
}

/** @param {string} text */
export function numberCell(text) {
  return h("td", { class: "number" }, text);
}

/**
 * @param {string} name
 * @param {(string | false)[]} notes
 */
export function nameCell(name, notes) {
  const note = h("small", { class: "muted" }, ` ${notes.filter(Boolean).join(", ")}`);
  return h("th", { scope: "row" }, h("bdi", {}, name), note);
}

/**
 * Those still in are ranked by chips, above those who have their places.
 * @param {Standing[]} standings
 * @param {SharedTournament} tournament
 * @param {string} [yourName]
 */
export function standingsTable(standings, { kind, stage, tables }, yourName) {
  const playing = stage === "playing";
  const several = playing && tables.length > 1;
  const paid = stage === "finished" || standings.some(({ points }) => points > 0);
  const rows = standings.map((line, index) => {
    const { name, stack, table, place, entries, points } = line;
    const isIn = place === null;
    const rank = playing ? standings.findIndex((other) => other.stack === stack) : index;
    const notes = [
      // Against computers, your name is "You".
      kind === "home" && (line.computer ? "computer" : name === yourName && "you"),
      entries > 1 && `${entries} entries`,
      isIn && playing && (line.absent ? "away" : !line.computer && !line.connected && "offline"),
    ];
    return h(
      "tr",
      { "aria-current": name === yourName && "true", "data-out": playing && !isIn },
      h("td", {}, isIn ? String(rank + 1) : `${line.shared ? "=" : ""}${ordinal(place)}`),
      nameCell(name, notes),
      several && numberCell(table ? String(table) : ""),
      playing && numberCell(isIn ? chips(stack) : "Out"),
      paid && numberCell(points ? chips(points) : ""),
    );
  });
  const numbers = [several && "Table", playing && "Chips", paid && "Points"];
  return dataTable("standings", [stage === "entering" ? "No." : "Place", "Player"], numbers, rows);
}

/** @param {number[]} prizes Points, from first place down. */
export function prizesTable(prizes) {
  const rows = prizes.map((points, index) =>
    h("tr", {}, h("th", { scope: "row" }, ordinal(index + 1)), numberCell(chips(points))),
  );
  return dataTable("prizes", ["Place"], ["Points"], rows);
}

/**
 * @param {Plan} plan
 * @param {number} [current] The number of the level in play.
 */
export function levelsTable({ levels, structure, evening }, current) {
  const rows = levels.flatMap(({ number, title, stakes, forced, length, break_after }) => {
    const now = number === current;
    const closes = number === structure.late_levels && "Entry closes";
    const after = [break_after > 0 && `Break of ${plural(break_after, "minute")}`, closes];
    const between = after.filter(Boolean).join(" · ");
    const game = evening.games.length > 1 && h("bdi", {}, title);
    return [
      h(
        "tr",
        { "aria-current": now && "true" },
        h("th", { scope: "row" }, String(number), now && h("small", {}, " now")),
        h("td", {}, game, " ", stakes, " ", h("small", { class: "muted" }, forced)),
        numberCell(String(length)),
      ),
      between && h("tr", {}, h("td", { colspan: 3, class: "between" }, between)),
    ];
  });
  const unit = structure.by === "time" ? "Minutes" : "Hands";
  return dataTable("levels", ["Level", "Stakes"], [unit], rows);
}
