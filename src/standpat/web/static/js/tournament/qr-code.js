/** The link to a tournament's page, as a QR code that stays on show. */

import { api, isOnlyHere } from "../lib/api.js";
import { find } from "../lib/dom.js";

/**
 * If the room does not answer, the next call asks again.
 * @param {HTMLElement} figure It holds an image, and a warning marked `data-only-here`.
 * @param {string} id
 * @param {boolean} wanted
 */
export function showCode(figure, id, wanted) {
  const image = find("img", HTMLImageElement, figure);
  if (wanted && figure.hidden && !image.src) {
    api("api/invite", { table: id, page: "tournament" }).then(
      ({ url, qr }) => {
        image.src = qr;
        find("[data-only-here]", HTMLElement, figure).hidden = !isOnlyHere(url);
      },
      () => figure.toggleAttribute("hidden", true),
    );
  }
  figure.hidden = !wanted;
}
