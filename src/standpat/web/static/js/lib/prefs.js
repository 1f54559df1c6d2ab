/** Choices that belong to this browser, not to a table. */

const KEY = "standpat.prefs";
const VERSION = 1;
const DEFAULTS = {
  deck: "four",
  speed: "normal",
  sound: false,
  autoDeal: true,
  autoSkip: false,
  turnAlert: true,
};

export const prefs = { ...DEFAULTS, ...stored() };

/** @type {(() => void)[]} */
const listeners = [];

/** @returns {Partial<typeof DEFAULTS>} */
function stored() {
  try {
    const { version, ...saved } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return version === VERSION ? saved : {};
  } catch {
    return {};
  }
}

/** @param {Partial<typeof DEFAULTS>} changes */
export function setPrefs(changes) {
  Object.assign(prefs, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...prefs }));
  } catch {
    // Where storage is blocked, the choice lasts as long as the page.
  }
  for (const listener of listeners) listener();
}

/**
 * Calls `listener` now and after every change.
 * @param {() => void} listener
 */
export function onPrefs(listener) {
  listeners.push(listener);
  listener();
}
