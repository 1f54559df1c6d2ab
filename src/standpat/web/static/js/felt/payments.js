/** Which chips travel when something happens. */

/** @import { Frame, Scene } from "../protocol.js" */
/** @import { Layout, Point } from "./layout.js" */
/** @typedef {{amount: number, from: Point, to: Point}} Payment */

/**
 * @param {Frame} frame
 * @param {Scene | null} before
 * @param {Layout} layout
 * @param {Point} pot
 * @returns {Payment[]}
 */
export function payments({ kind, seat, amount, shares, scene }, before, { places, house }, pot) {
  if (kind === "collect") {
    const bets = before?.players.filter(({ bet }) => bet > 0) ?? [];
    return bets.map((player) => ({ amount: player.bet, from: places[player.seat].bet, to: pot }));
  }
  if (seat === null) return [];
  const place = places[seat];
  if (kind === "settle") {
    const net = scene.players.find((player) => player.seat === seat)?.verdict?.net ?? 0;
    if (net < 0) return [{ amount: -net, from: place.bet, to: house }];
    return net ? [{ amount: net, from: house, to: place }] : [];
  }
  if (!amount) return [];
  if (kind === "ante") return [{ amount, from: place, to: pot }];
  if (shares) return shares.map((share) => ({ ...share, from: pot, to: places[share.seat] }));
  if (kind === "return") return [{ amount, from: place.bet, to: place }];
  const staked = ["blind", "call", "bet", "wager"].includes(kind);
  return staked ? [{ amount, from: place, to: place.bet }] : [];
}
