/** Asking before something that cannot be undone. The page needs parts/dialogs.html's `confirm`. */

import { byId, dialog } from "./dom.js";

/**
 * @param {string} question
 * @param {string} label
 * @returns {Promise<boolean>}
 */
export function confirmed(question, label) {
  const asking = dialog("confirm");
  byId("confirm-text").textContent = question;
  byId("confirm-yes").textContent = label;
  asking.returnValue = "";
  asking.showModal();
  return new Promise((resolve) => {
    asking.onclose = () => resolve(asking.returnValue === "yes");
  });
}
