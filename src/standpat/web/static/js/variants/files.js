/** A game's file, to and from the host's disk. */

import { byId, find, h } from "../lib/dom.js";

const MOST_BYTES_A_CHARACTER = 4;

/** @param {(files: File[]) => void} take Called with those that are chosen or dropped. */
export function onFiles(take) {
  const input = find("#file", HTMLInputElement);
  byId("open").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    if (input.files?.length) take([...input.files]);
    input.value = "";
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}

/**
 * @param {File} file
 * @param {number} mostCharacters
 */
export async function textOf(file, mostCharacters) {
  const tooLong = `A game's file is over the limit of ${mostCharacters.toLocaleString("en")} characters.`;
  if (file.size > MOST_BYTES_A_CHARACTER * mostCharacters) throw new Error(tooLong);
  /** @type {string} */
  const text = await new Promise((resolve, reject) => {
    const reader = new FileReader(); // Unlike file.text(), it heeds a UTF-16 byte order mark.
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("It cannot be read."));
    reader.readAsText(file);
  });
  if (text.includes("\ufffd") || text.includes("\0")) {
    throw new Error("A game's file must be plain text, saved as UTF-8.");
  }
  if ([...text].length > mostCharacters) throw new Error(tooLong);
  return text;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
