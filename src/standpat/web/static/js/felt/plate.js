/** What a seat says about its player. */

import { withCards } from "../cards/text.js";
import { h } from "../lib/dom.js";
import { chips, plural, signed, tone } from "../lib/format.js";
import { percent } from "../odds/figures.js";

/** @import { Occupant, Scene, ScenePlayer, Setting, Verdict } from "../protocol.js" */

/** @param {string} name */
function medallion(name) {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => sum * 31 + (letter.codePointAt(0) ?? 0), 7) % 360;
  const element = h("span", { class: "medallion", "aria-hidden": "true" }, letters[0]);
  element.style.setProperty("--hue", String(hue));
  return element;
}

/** @param {number[]} draws */
function drawCounts(draws) {
  const words = draws.map((count) => (count ? `drew ${plural(count, "card")}` : "stood pat"));
  const label = words.join(", then ");
  return h(
    "span",
    { class: "draws", role: "img", "aria-label": label, title: label },
    ...draws.map((count) => h("b", { class: count ? null : "pat" }, count ? String(count) : "P")),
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
    return h(
      "span",
      { class: "half" },
      h("small", {}, half === "high" ? "High " : "Low "),
      setting[`${half}_name`],
      result && h("small", { class: `result ${marks[result][0]}` }, ` ${marks[result][1]}`),
    );
  });
}

/**
 * @param {ScenePlayer | Occupant} who
 * @param {Occupant | null} occupant
 * @param {Scene} scene
 */
export function identity(who, occupant, scene) {
  const dealt = "status" in who;
  const allIn = dealt && who.status === "all-in" && who.stack === 0 && !scene.over;
  const aside = occupant?.style ?? (occupant?.connected === false ? "offline" : "");
  return [
    medallion(who.name),
    h(
      "span",
      { class: "identity", title: occupant?.style ? `Computer: ${occupant.style}` : null },
      h("bdi", { class: "name" }, who.name),
      h(
        "span",
        { class: "holding" },
        h(
          "span",
          { class: allIn ? "chips all-in" : "chips" },
          allIn ? "All-in" : chips(who.stack, scene),
        ),
        dealt && who.draws.length > 0 ? drawCounts(who.draws) : aside && h("small", {}, aside),
      ),
    ),
  ];
}

/**
 * The name of a hand, or of both halves of a set one.
 * @param {ScenePlayer} player
 * @param {Setting | null} setting
 */
export function handName(player, setting) {
  if (setting) return settingLines(setting, player.verdict);
  if (player.status === "folded") return ["Folded"];
  return player.hand_name ? [h("span", {}, ...withCards(player.hand_name))] : [];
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
  return scene.players.length ? "Next hand" : "Seated";
}

/**
 * The latest move. Its amount is left to the chips beside it.
 * @param {ScenePlayer} player
 */
export function lastMove({ last, bet, status }) {
  if (!last) return status === "folded" ? "Fold" : "";
  return bet ? last.replace(/( to| for)? \D?[\d,.]+.*$/, "") : last;
}

/**
 * What the player has won or lost, or can expect.
 * @param {ScenePlayer} player
 * @param {Scene} scene
 */
export function badge({ verdict, won, equity, setting }, scene) {
  const net = verdict?.net ?? won;
  if (verdict?.outcome === "push") return h("span", { class: "badge" }, "Push");
  const foul = verdict && setting?.foul ? "Foul " : "";
  if (net) return h("span", { class: `badge ${tone(net)}` }, foul + signed(net, scene));
  if (equity === null || scene.over) return null;
  return h("span", { class: "badge", title: "Share of the pot to expect" }, percent(equity, 0));
}
