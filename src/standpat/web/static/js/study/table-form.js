/** The dialog for the seats, the stakes and the dead cards. Its boxes are named as a link's fields. */

import { byId, dialog, find } from "../lib/dom.js";
import { reason } from "../lib/toast.js";

/** @import { StudyOutline } from "../protocol.js" */

const form = find("#table-form", HTMLFormElement);
const problem = find(".problem", HTMLElement, form);

/**
 * @param {() => StudyOutline | null} current
 * @param {(table: Record<string, string>) => Promise<unknown>} set Rejects with the room's refusal.
 */
export function listenToTableForm(current, set) {
  byId("open-table").addEventListener("click", () => {
    const table = current()?.table ?? {};
    problem.textContent = "";
    for (const input of form.querySelectorAll("input")) {
      const value = table[input.name];
      if (input.type === "radio") input.checked = input.value === value;
      else {
        input.value = value?.replaceAll("-", "/") ?? "";
        input.closest("label")?.toggleAttribute("hidden", value === undefined);
      }
    }
    byId("no-dead").hidden = "dead" in table;
    byId("in-cents").hidden = !table.decimals;
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const before = current()?.table ?? {};
    const table = { ...before };
    for (const [name, value] of new FormData(form)) {
      const text = String(value).trim();
      table[name] = name === "dead" ? text : text.toLowerCase().replace(/[\s/]+/g, "-");
    }
    if (table.players !== before.players || table.blinds !== before.blinds) table.posts = "";
    try {
      await set(Object.fromEntries(Object.entries(table).filter(([, value]) => value)));
      dialog("table").close();
    } catch (error) {
      problem.textContent = reason(error);
    }
  });
}
