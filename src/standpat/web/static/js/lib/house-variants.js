/** The house variants that this browser remembers. Tables and hands keep their own copies. */

import { learnGame } from "./games.js";

/** @typedef {{facts: import("./games.js").GameFacts, file: string}} HouseVariant */

const KEY = "standpat.variants";
const VERSION = 1;
export const MOST_VARIANTS = 40;

/** @returns {{version?: number, variants?: HouseVariant[]}} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Read afresh each time, since another tab may have changed them. */
export function houseVariants() {
  const { version, variants } = stored();
  const usable = version === VERSION && Array.isArray(variants) ? variants : [];
  const whole = usable.filter((each) => each?.facts?.id && typeof each.file === "string");
  for (const { facts } of whole) learnGame(facts);
  return whole;
}

/** @param {string} id */
export function fileOf(id) {
  return houseVariants().find(({ facts }) => facts.id === id)?.file;
}

/**
 * @param {HouseVariant} variant
 * @param {string | null} [replaces] The id that it had before it was edited.
 */
export function keepVariant({ facts, file }, replaces) {
  const others = houseVariants().filter((each) => ![facts.id, replaces].includes(each.facts.id));
  if (others.length >= MOST_VARIANTS) {
    throw new Error(`This browser keeps ${MOST_VARIANTS} variants. Delete one in the lobby first.`);
  }
  store([{ facts, file }, ...others]);
}

/** @param {string} id */
export function deleteVariant(id) {
  store(houseVariants().filter(({ facts }) => facts.id !== id));
}

/** @param {HouseVariant[]} variants */
function store(variants) {
  if ((stored().version ?? VERSION) > VERSION) {
    throw new Error("A newer Standpat saved this browser's variants. Download the file instead.");
  }
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, variants }));
  } catch {
    throw new Error("This browser will not store anything. Download the file instead.");
  }
}
