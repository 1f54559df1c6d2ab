/** Amounts as players read them. */

/** @typedef {{decimals?: number, currency?: string}} Money A Scene will do. */

export const LIST = new Intl.ListFormat("en-GB");

/**
 * @param {number} amount
 * @param {Money} [money]
 */
export function chips(amount, { decimals = 0, currency = "" } = {}) {
  const value = Math.abs(amount) / 10 ** decimals;
  const places = Number.isInteger(value) ? 0 : decimals;
  const digits = value.toLocaleString("en", {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });
  return `${amount < 0 ? "−" : ""}${currency}${digits}`;
}

/**
 * @param {number} amount
 * @param {Money} [money]
 */
export function signed(amount, money) {
  return `${amount > 0 ? "+" : ""}${chips(amount, money)}`;
}

/** @param {number} net The class that colours it. */
export function tone(net) {
  return ["loss", "", "gain"][Math.sign(net) + 1];
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${chips(count)} ${noun}${count === 1 ? "" : "s"}`;
}
