/** The games that the calculator offers: those that ship, and house variants from their files. */

import { api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { SHIPPED as FACTS, learnGame } from "../lib/games.js";

/** @import { Form } from "./types.js" */

/**
 * Bai Buu has no `form`, and only a house variant has a `definition`.
 * @typedef {{id: string, title: string, form: Form | null, definition?: string}} Offered
 */

/** @type {Record<string, Form>} */
const FORMS = JSON.parse(byId("odds").dataset.forms ?? "{}");
/** @type {Offered[]} */
export const SHIPPED = FACTS.map(({ id, title }) => ({ id, title, form: FORMS[id] ?? null }));

/** @type {Map<string, Offered>} */
const read = new Map();

/**
 * The room reads the file, and refuses one that cannot be dealt.
 * @param {string} text
 * @returns {Promise<Offered>}
 */
export async function gameIn(text) {
  const known = read.get(text);
  if (known) return known;
  const { facts, form, definition } = await api("api/odds/form", { definition: text });
  learnGame(facts);
  const shipped = SHIPPED.find(({ id }) => id === facts.id);
  const game = shipped ?? { id: facts.id, title: facts.title, form, definition };
  read.set(text, game);
  return game;
}
