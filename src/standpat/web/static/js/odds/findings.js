/** The panels of results: how hands finish, their outs, and Bai Buu's ways and edge. */

import { handText } from "../cards/text.js";
import { h } from "../lib/dom.js";
import { plural, tone } from "../lib/format.js";
import { addingUp, bar, percent, stretch } from "./figures.js";
import { slotCard } from "./row.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Edges, Odds, Way } from "./types.js" */

const NEVER = 1e-12;
const SIMPLE_WAY = [
  "Play a pair, two pictures or ace-nine as your High hand.",
  "Break it up only if its Low would be 3 or less, and both hands can be 7 or more.",
  "With anything else make the best Low you can. If that is 3 or less, make the best High instead.",
];

/**
 * @param {string} title
 * @param {Child[]} children
 */
function panel(title, ...children) {
  return h("section", { class: "panel stack" }, h("h2", {}, title), ...children);
}

/**
 * Where there is no room for a bar's length, its strength of colour stands in.
 * @param {number} size
 * @param {boolean} crowded
 */
function shaded(size, crowded) {
  const part = stretch("part", 0, crowded ? 1 : size);
  if (crowded) part.style.opacity = String(0.42 * Math.sqrt(size));
  return part;
}

/**
 * How each hand ends up, for each half of a split pot.
 * @param {Odds} odds
 * @param {number[]} seats Each player's row.
 */
export function finishes({ players }, seats) {
  const split = players[0].halves.map(({ name }, half) => {
    const ends = players.map((player) => player.halves[half].finishes);
    return panel(`Final hands: ${name}`, byPlayer(ends, seats));
  });
  const whole = players.map((player) => player.finishes);
  return split.length ? split : [panel("Final hands", byPlayer(whole, seats))];
}

/**
 * @param {Odds} odds
 * @param {number[]} seats
 */
export function halves({ players }, seats) {
  if (players.length < 2 || !players[0].halves.length) return null;
  const chances = players.map(({ scoop, halves }) => {
    const lines = halves.flatMap(({ name, win, tie, qualifies }, half) => [
      [`${name}: wins`, win],
      [`${name}: ties`, tie],
      ...(players.some((player) => player.halves[half].qualifies < 1 - NEVER)
        ? [[`${name}: qualifies`, qualifies]]
        : []),
    ]);
    return Object.fromEntries([["Scoops", scoop], ...lines]);
  });
  return panel("Scoops and halves", byPlayer(chances, seats));
}

/**
 * A table of chances, with a column for each player. Lines that never happen are left out.
 * @param {Record<string, number>[]} players
 * @param {number[]} seats
 */
function byPlayer(players, seats) {
  const names = Object.keys(players[0]).filter((name) =>
    players.some((player) => player[name] > NEVER),
  );
  const most = Math.max(...players.flatMap((player) => Object.values(player)));
  const head = seats.map((seat) =>
    h("th", { scope: "col", "data-seat": seat }, `${seats.length > 3 ? "" : "Player "}${seat + 1}`),
  );
  const places = seats.length > 4 ? 0 : 1;
  const rows = names.map((name) => {
    const cells = players.map(({ [name]: share }, place) =>
      h(
        "td",
        { "data-seat": seats[place] },
        share > NEVER && bar(shaded(share / most, seats.length > 3)),
        h("span", {}, share > NEVER ? percent(share, share === 1 ? 0 : places) : "–"),
      ),
    );
    return h("tr", {}, h("th", { scope: "row" }, name), ...cells);
  });
  return h(
    "table",
    { class: "finishes", "data-crowded": seats.length > 3 },
    h("thead", {}, h("tr", {}, h("td"), ...head)),
    h("tbody", {}, ...rows),
  );
}

/**
 * @param {Odds} odds
 * @param {number[]} seats
 */
export function outs({ players }, seats) {
  const lists = players.flatMap(({ outs: made, unseen }, place) => {
    const count = Object.values(made).flat().length;
    if (!count) return [];
    const groups = Object.entries(made).map(([name, cards]) =>
      h(
        "li",
        {},
        h(
          "span",
          { class: "cards" },
          ...[...new Set(cards)].flatMap((card) => [
            slotCard(card),
            card.length === 1 &&
              h(
                "small",
                { title: "Cards of this rank that help" },
                `×${cards.filter((each) => each === card).length}`,
              ),
          ]),
        ),
        handText(name),
      ),
    );
    const words = `${plural(count, "out")} in ${unseen} cards, ${percent(count / unseen)}`;
    return h(
      "details",
      { "data-seat": seats[place] },
      h("summary", {}, h("b", {}, `Player ${seats[place] + 1}`), ` ${words}`),
      h("ul", { class: "outs" }, ...groups),
    );
  });
  lists[0]?.toggleAttribute("open");
  const about = h("p", { class: "hint" }, "Next cards that lift a hand to a better class.");
  const unsuited = seats.filter((_, place) => players[place].needs_suits);
  const notes = unsuited.map((seat) =>
    h("p", {}, `Player ${seat + 1}'s outs depend on the suits here: give each card one.`),
  );
  return lists.length + notes.length > 0 && panel("Outs", about, ...lists, ...notes);
}

/** @param {number[]} shares */
function outcomes(shares) {
  const [win, push, lose] = addingUp(shares, 1).map((share) => percent(share));
  return `Wins ${win} · pushes ${push} · loses ${lose}`;
}

/** @param {Way[]} listed */
export function ways(listed) {
  const items = listed.map(({ parts, house, ev, win, push, lose }, place) =>
    h(
      "li",
      {},
      ...parts.map(({ label, name, cards }) =>
        h(
          "div",
          { class: "set" },
          h("span", { class: "cards" }, ...cards.map((card) => slotCard(card))),
          h("span", { class: "hint" }, `${label}: ${handText(name)}`),
        ),
      ),
      h(
        "div",
        { class: "worth" },
        h("strong", { class: tone(ev) }, `${ev > 0 ? "+" : ""}${percent(ev, 2)}`),
        place === 0 && h("span", { class: "pill" }, "Best play"),
        house && h("span", { class: "pill" }, "House way"),
      ),
      bar(stretch("wins", 0, win), stretch("loses", 1 - lose, lose)),
      h("p", { class: "hint" }, outcomes([win, push, lose])),
    ),
  );
  const about = h("p", { class: "hint" }, "What each gains on average, as a share of the wager.");
  return panel("Ways to set it", about, h("ol", { class: "ways" }, ...items));
}

/** @param {Edges} edges */
export function edge({ best, simple, house }) {
  const rows = Object.entries({
    "Best play": best,
    "The simple way": simple,
    "The house way": house,
  });
  const figures = rows.map(([name, figure]) =>
    h("div", {}, h("dt", { class: "hint" }, name), h("dd", {}, percent(figure, 2))),
  );
  return panel(
    "House edge",
    h("dl", { class: "edges" }, ...figures),
    best < 0 && h("p", { class: "hint" }, "Below zero, the player has the advantage."),
    h("h3", { class: "eyebrow" }, "The simple way"),
    h("ol", { class: "simple" }, ...SIMPLE_WAY.map((rule) => h("li", {}, rule))),
  );
}
