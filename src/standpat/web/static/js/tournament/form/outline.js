/** A structure in a few sentences. */

import { chips, LIST, plural } from "../../lib/format.js";

/** @import { BlindLevel, Structure } from "../../protocol.js" */

/** @param {Pick<Structure, "levels" | "by" | "stack"> & {limit: string}} structure */
export function outline({ levels, by, limit, stack }) {
  if (!levels.length) return "";
  const fixed = limit === "fixed";
  /** @param {BlindLevel} level */
  const stakes = ({ small_bet, big_bet, small_blind, big_blind }) =>
    (fixed ? [small_bet, big_bet] : [small_blind, big_blind]).map((bet) => chips(bet)).join("/");
  const lengths = levels.map(({ length }) => length);
  const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
  const most = plural(longest, by === "time" ? "minute" : "hand");
  const length = shortest === longest ? most : `${shortest} to ${most}`;
  const [first, last] = [levels[0], levels[levels.length - 1]];
  const range = `${fixed ? "limits" : "blinds"} from ${stakes(first)} to ${stakes(last)}`;
  const depth = Math.floor(stack / (fixed ? first.big_bet : first.big_blind));
  const breaks = levels.flatMap(({ break_after }, index) => (break_after ? `${index + 1}` : []));
  return [
    `${plural(levels.length, "level")} of ${length}, with ${range}.`,
    Number.isFinite(depth) &&
      `Everyone starts with ${plural(depth, fixed ? "big bet" : "big blind")}.`,
    breaks.length === 0 && "No breaks.",
    breaks.length === 1 && `A break after level ${breaks[0]}.`,
    breaks.length > 1 && `Breaks after levels ${LIST.format(breaks)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
