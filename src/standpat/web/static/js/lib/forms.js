/** Reading and writing named form fields. */

import { oneAtATime } from "./clicks.js";
import { find } from "./dom.js";
import { reason } from "./toast.js";

/** @param {ParentNode} within */
export function fields(within) {
  return /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll("[name]")]);
}

/**
 * Shows a part of a form, or hides it and leaves its fields out.
 * @param {HTMLElement} part
 * @param {boolean} applies
 */
export function offer(part, applies) {
  part.hidden = !applies;
  for (const field of fields(part)) field.disabled = !applies;
}

/**
 * A list ticks the checkboxes whose values it holds.
 * @param {ParentNode} within
 * @param {Record<string, unknown>} values
 */
export function writeFields(within, values) {
  for (const field of fields(within).filter(({ name }) => name in values)) {
    const value = values[field.name];
    if (Array.isArray(value)) field.checked = value.includes(field.value);
    else if (field.type === "checkbox") field.checked = Boolean(value);
    else if (field.type === "radio") field.checked = field.value === String(value);
    else field.value = String(value ?? "");
  }
}

/**
 * Disabled and empty fields are left out. Checkboxes that have values make a list.
 * @param {ParentNode} within
 */
export function readFields(within) {
  /** @type {Record<string, any>} */
  const values = {};
  for (const field of fields(within)) {
    const { name, type, value, checked } = field;
    if (field.disabled || value === "" || (type === "radio" && !checked)) continue;
    if (type !== "checkbox") values[name] = type === "number" ? Number(value) : value;
    else if (!field.hasAttribute("value")) values[name] = checked;
    else values[name] = [...(values[name] ?? []), ...(checked ? [value] : [])];
  }
  return values;
}

/**
 * Runs `submit` one time at once, and shows a refusal in the form's `.problem` until the form is
 * changed or its dialog closed.
 * @param {HTMLFormElement} form
 * @param {() => Promise<unknown>} submit
 */
export function onSubmit(form, submit) {
  const problem = find(".problem", HTMLElement, form);
  const forget = () => problem.replaceChildren();
  const attempt = oneAtATime(async () => {
    forget();
    try {
      await submit();
    } catch (error) {
      problem.textContent = reason(error);
      problem.scrollIntoView({ block: "nearest" });
    }
  });
  // The browser cannot point at a wrong field while its section is folded away.
  const unfold = (/** @type {Event} */ { target }) => {
    if (target instanceof Element) target.closest("details")?.setAttribute("open", "");
  };
  form.addEventListener("invalid", unfold, true);
  form.addEventListener("input", forget);
  form.closest("dialog")?.addEventListener("close", forget);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt();
  });
}
