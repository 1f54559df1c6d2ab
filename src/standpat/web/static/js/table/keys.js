/** A key presses whichever control claims it with `aria-keyshortcuts`. */

/** @param {KeyboardEvent} event */
function isTyping({ target, key }) {
  if (!(target instanceof HTMLInputElement) || target.type === "range") return false;
  // Letters mean nothing in an amount, so they still act from there.
  return target.type !== "number" || !/^[a-z]$/i.test(key);
}

/**
 * Puts the keyboard where the turn is played, unless it is busy in the chat, the log or a dialog.
 * @param {Element | null} element
 */
export function takeFocus(element) {
  const busy = document.activeElement?.closest("dialog, aside, form");
  if (element instanceof HTMLElement && !busy) element.focus({ preventScroll: true });
}

/**
 * Left and Right move along the cards that can be picked.
 * @param {KeyboardEvent} event
 */
function stepAlongCards({ target, key }) {
  const cards = [...document.querySelectorAll("playing-card[tabindex]")];
  const at = target instanceof Element ? cards.indexOf(target) : -1;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (at < 0 || !step) return false;
  takeFocus(cards.at((at + step) % cards.length) ?? null);
  return true;
}

/** @param {Record<string, () => void>} others Keys that have no control on the page. */
export function listenForKeys(others) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    if (document.querySelector("dialog[open]")) return;
    if (stepAlongCards(event)) return event.preventDefault();
    const key = event.key.toUpperCase();
    const control = [...document.querySelectorAll("[aria-keyshortcuts]")].find((element) =>
      element.getAttribute("aria-keyshortcuts")?.toUpperCase().split(" ").includes(key),
    );
    if (control instanceof HTMLInputElement) {
      if (event.target instanceof HTMLInputElement) return;
      control[key === "ARROWUP" ? "stepUp" : "stepDown"]();
      control.dispatchEvent(new Event("input"));
    } else if (event.repeat) {
      // A key that is held down must not play the next turn too.
      return;
    } else if (control instanceof HTMLElement) control.click();
    else if (key in others) others[key]();
    else return;
    event.preventDefault();
  });
}
