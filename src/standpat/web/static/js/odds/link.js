/** A link to the calculator. A house variant's file goes after the `#`, which no server sees. */

import { address } from "../lib/api.js";

/** Servers and proxies refuse a long address, so one with weighted ranges goes after the `#` too. */
const LONGEST_QUERY = 2000;

/** What a link need not say. With no `draws`, all of the game's are to come. */
export const USUAL = { dead: "", board: "", draws: "", ties: "house", commission: "0" };
export const NAMES = /** @type {(keyof typeof USUAL)[]} */ (Object.keys(USUAL));

/**
 * @param {{game?: string, definition?: string, hands: string[]}
 *   & Partial<Record<keyof typeof USUAL, string | number>>} asked
 */
export function linkTo(asked) {
  const { game = "", definition, hands } = asked;
  const query = new URLSearchParams(definition ? {} : { game });
  for (const hand of hands) query.append("hand", hand);
  for (const name of NAMES) {
    const value = String(asked[name] ?? USUAL[name]);
    if (value !== USUAL[name]) query.set(name, value);
  }
  if (String(query).length > LONGEST_QUERY) {
    if (definition) query.set("definition", definition);
    return address(`odds#${query}`).href;
  }
  const file = definition ? `#${new URLSearchParams({ definition })}` : "";
  return address(`odds?${query}${file}`).href;
}
