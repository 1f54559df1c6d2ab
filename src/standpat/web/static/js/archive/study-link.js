/** Links from the replayer to the Study page. */

import { address } from "../lib/api.js";
import { setAttribute } from "../lib/dom.js";

/** @typedef {{link: string, moves: {event: number, at: number, hand: string}[]}} Moments */

/** @type {Moments | null} */
let moments = null;

/** @param {Moments | null} known Null for a hand that Study does not cover. */
export function learnMoments(known) {
  moments = known;
}

/**
 * Points a link at the first decision from this event on, or else at the last one.
 * @param {HTMLElement} link
 * @param {number | undefined} event With none, the link is hidden.
 */
export function pointAtStudy(link, event) {
  const move = moments?.moves.find((each) => each.event >= (event ?? 0)) ?? moments?.moves.at(-1);
  link.hidden = !move || event === undefined;
  const fields = `${moments?.link}&at=${move?.at}${move?.hand && `&hand=${move.hand}`}`;
  setAttribute(link, "href", !link.hidden && address(`study#${fields}`).href);
}
