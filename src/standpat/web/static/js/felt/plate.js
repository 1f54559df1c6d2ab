/** What a seat says about its player. */

import { handText, withHand } from "../cards/text.js";
import { h } from "../lib/dom.js";
import { chips, plural, tone } from "../lib/format.js";
import { percent } from "../odds/figures.js";
import { figure } from "./chips.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Occupant, Scene, ScenePlayer, Setting, Verdict } from "../protocol.js" */

const DRAWS_SHOWN = 3;

/** @param {string} name */
function medallion(name) {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => sum * 31 + (letter.codePointAt(0) ?? 0), 7) % 360;
  const element = h("span", { class: "medallion", "aria-hidden": "true" }, letters[0]);
  element.style.setProperty("--hue", String(hue));
  return element;
}

/** @param {number[]} draws Only the latest are drawn, and the label has them all. */
export function drawCounts(draws) {
  if (!draws.length) return null;
  const words = draws.map((count) => (count ? `drew ${plural(count, "card")}` : "stood pat"));
  const label = words.join(", then ");
  return h(
    "span",
    {
      class: draws.length > DRAWS_SHOWN ? "draws more" : "draws",
      role: "img",
      "aria-label": label,
      title: label,
    },
    ...draws
      .slice(-DRAWS_SHOWN)
      .map((count) => h("b", { class: count ? null : "pat" }, count ? String(count) : "P")),
  );
}

/**
 * @param {Setting} setting
 * @param {Verdict | null} [verdict]
 */
export function settingLines(setting, verdict) {
  const marks = { win: ["gain", "won"], lose: ["loss", "lost"], tie: ["muted", "tied"] };
  return /** @type {const} */ (["high", "low"]).map((half) => {
    const result = verdict?.[half];
    const foul = setting.foul && half === "low" ? ["loss", "foul"] : null;
    const mark = result ? marks[result] : foul;
    return h(
      "span",
      { class: "half" },
      h("small", {}, half === "high" ? "High " : "Low "),
      setting[`${half}_name`],
      mark && h("small", { class: `result ${mark[0]}` }, ` ${mark[1]}`),
    );
  });
}

/**
 * Bai Buu's number for a seat, or the button on a felt with no room for it to lie loose.
 * @param {Scene} scene
 * @param {number} seat The house's is -1.
 */
export function seatMark({ house, button }, seat) {
  if (house) return h("span", { class: "spot" }, String(seat + 2));
  return button === seat ? h("span", { class: "on-button", "aria-hidden": "true" }, "D") : null;
}

/**
 * @param {ScenePlayer | Occupant} who
 * @param {Occupant & {away?: boolean} | null} occupant
 * @param {Scene} scene
 * @param {{mark: Child, draws: Child, longest: number}} extras `longest` is for `figure`.
 */
export function identity(who, occupant, scene, { mark, draws, longest }) {
  const allIn = "status" in who && who.status === "all-in" && who.stack === 0 && !scene.over;
  const style = occupant?.style?.replace(/^bot:/, "");
  const offline = !style && occupant?.connected === false;
  const absence = offline ? "offline" : occupant?.away && "away";
  return [
    medallion(who.name),
    h(
      "span",
      { class: "identity", title: style ? `Computer: ${style}` : null },
      h(
        "span",
        { class: "naming" },
        mark,
        h("bdi", { class: "name", title: who.name }, who.name),
        absence && h("small", { class: "away" }, absence),
      ),
      h(
        "span",
        { class: "holding" },
        h(
          "span",
          { class: allIn ? "chips all-in" : "chips" },
          allIn ? "All-in" : figure(who.stack, scene, longest),
        ),
        draws || (style && h("small", {}, style)),
      ),
    ),
  ];
}

/**
 * A line for each half of a split pot.
 * @param {ScenePlayer} player
 * @param {Scene} scene
 */
function halfLines({ halves = [] }, scene) {
  return halves.map(({ name, short, qualifies, won }, half) => {
    const look = ["half", "of-pot", won > 0 && "won", !qualifies && "none"].filter(Boolean);
    return h(
      "span",
      { class: look.join(" "), "data-half": half, title: handText(name) },
      h("small", {}, `${scene.halves?.[half]} `),
      ...withHand(short),
      won > 0 && h("span", { class: "visually-hidden" }, `, won ${chips(won, scene)}`),
    );
  });
}

/**
 * The name of a hand, or of both its halves.
 * @param {ScenePlayer} player
 * @param {Setting | null} setting
 * @param {Scene} scene
 * @param {number} longest The characters that there is room for.
 */
export function handName(player, setting, scene, longest) {
  const { status, halves, hand_name, hand_short } = player;
  if (setting) return settingLines(setting, player.verdict);
  if (status === "folded") return ["Folded"];
  if (halves) return halfLines(player, scene);
  if (!hand_name) return [];
  return [h("span", {}, ...withHand((hand_name.length > longest && hand_short) || hand_name))];
}

/**
 * What stands in for the name of a Bai Buu hand, until it has one.
 * @param {ScenePlayer} player
 * @param {Scene} scene
 */
export function unnamed({ bet, cards, last }, scene) {
  if (!scene.house) return "";
  if (cards.length) return last || "Not set yet";
  return bet ? `Wager ${chips(bet, scene)}` : "No wager yet";
}

/**
 * @param {Occupant | null} occupant Someone who has a seat but no cards.
 * @param {Scene} scene
 */
export function waiting(occupant, scene) {
  if (!occupant) return "";
  if (occupant.sitting_out) return "Sitting out";
  if (!occupant.stack) return "No chips";
  if (occupant.awaiting_blind) return "Missed blind";
  return scene.players.length ? "Next hand" : "Seated";
}

/**
 * The latest move. Its amount is left to the chips beside it.
 * @param {ScenePlayer} player
 */
export function lastMove({ last, move, bet, status }) {
  if (!last && status === "folded") return { kind: "fold", words: "Fold" };
  return { kind: move?.kind ?? "", words: bet && move ? move.word : last };
}

/**
 * What the player has won or lost, or can expect.
 * @param {ScenePlayer} player
 * @param {Scene} scene
 * @param {number} longest For `figure`.
 */
export function badge({ verdict, won, equity, scoop, chances, setting }, scene, longest) {
  const net = verdict?.net ?? won;
  if (verdict?.outcome === "push") return h("span", { class: "badge" }, "Push");
  const foul = verdict && setting?.foul && h("span", { class: "foul" }, "Foul ");
  const amount = [net > 0 ? "+" : "−", figure(net, scene, longest)];
  if (net) return h("span", { class: `badge ${tone(net)}` }, foul, ...amount);
  if (equity === null || scene.over) return null;
  const title = ["Share of the pot to expect", chances].filter(Boolean).join(". ");
  const scoops = scoop !== undefined && h("small", {}, ` scoop ${percent(scoop, 0)}`);
  return h("span", { class: "badge", title }, percent(equity, 0), scoops);
}
