/** The owner's page: what guests hold, clearing it, and who may come in. */

import { api } from "./lib/api.js";
import { oneAtATime } from "./lib/clicks.js";
import { byId, dialog, fill, find, h, redraw } from "./lib/dom.js";
import { chips, plural } from "./lib/format.js";
import { onSubmit } from "./lib/forms.js";
import { complain, reason, toast } from "./lib/toast.js";

/**
 * @typedef {object} Guest
 * @property {string} id
 * @property {string | null} name
 * @property {boolean} friend Has sat at one of your tables.
 * @property {number} tables
 * @property {number} hands
 * @property {number} bytes
 * @property {boolean} uploading
 * @property {number} used Unix seconds.
 */
/**
 * @typedef {object} Holdings
 * @property {Guest[]} guests Those who hold most.
 * @property {number} count
 * @property {number} hands
 * @property {number} tables
 * @property {number} most_tables
 * @property {{tables: number, hands: number, uploads: number}} bytes
 * @property {number} most_bytes
 * @property {{yours: Solves, guests: Solves}} solves
 * @property {boolean} clearing
 * @property {string | null} warning
 */
/** @typedef {{solved: number, unsolved: number}} Solves Strong's, since the room opened. */
/** @typedef {{invitation_only: boolean, reachable: boolean, url: string, qr: string}} Door */

const WHILE_CLEARING_MS = 1000;
const KEPT =
  "Your own hands stay, and so does every table that you made or sat at, with its ledger.";

const only = find("#invitation-only", HTMLInputElement);
const link = find("#invitation-link", HTMLInputElement);
const clearAll = find("#clear-all", HTMLButtonElement);

/** @type {() => Promise<void>} */
let confirmed = async () => {};
let timer = 0;

/** @param {number} bytes */
function size(bytes) {
  const power = bytes >= 999.5e6 ? 3 : bytes >= 999.5e3 ? 2 : 1;
  const figure = (bytes / 1000 ** power).toLocaleString("en", { maximumSignificantDigits: 3 });
  return `${figure}\u00a0${["kB", "MB", "GB"][power - 1]}`;
}

/**
 * @param {{title: string, text: string, kept: string, yes: string}} words
 * @param {() => Promise<void>} act
 */
function ask({ title, text, kept, yes }, act) {
  fill(byId("confirm-title"), title);
  fill(byId("confirm-text"), text);
  fill(byId("confirm-kept"), kept);
  fill(byId("confirm-yes"), yes);
  confirmed = act;
  dialog("confirm").showModal();
}

/** @param {{guest: string} | {all: true}} whom */
async function clear(whom) {
  const { clearing } = await api("api/owner/clear", whom);
  await load();
  if (!clearing) toast("Cleared.");
}

/**
 * @param {number} count
 * @param {string} noun Shown on a phone, where the table has no headings.
 */
function countCell(count, noun) {
  return h("td", { class: "number", "data-unit": count === 1 ? noun : `${noun}s` }, chips(count));
}

/** @param {Guest} guest */
function row({ id, name, friend, tables, hands, bytes, uploading, used }) {
  const called = name ?? `Guest ${id.slice(0, 4)}`;
  const day = new Date(used * 1000).toLocaleDateString("en", { dateStyle: "medium" });
  const words = {
    title: `Clear ${called}?`,
    text: `This removes their ${plural(tables, "table")} and ${plural(hands, "hand")}, with their reviews and practice. Anyone at those tables is shown out. It can't be undone.`,
    kept: KEPT,
    yes: "Clear this guest",
  };
  const button = h(
    "button",
    {
      type: "button",
      class: "button small",
      "aria-label": `Clear ${called}`,
      onclick: () => ask(words, () => clear({ guest: id })),
    },
    "Clear",
  );
  const pill = friend && h("span", { class: "pill" }, "Your table");
  const note = h("small", { class: "muted" }, uploading ? "Importing now" : day);
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, h("bdi", {}, called), " ", pill, note),
    countCell(tables, "table"),
    countCell(hands, "hand"),
    h("td", { class: "number" }, size(bytes)),
    h("td", {}, button),
  );
}

/**
 * @param {string} id
 * @param {number} held
 * @param {number} most
 * @param {(amount: number) => string} inWords
 * @param {string} note
 */
function showGauge(id, held, most, inWords, note) {
  const gauge = byId(id);
  const meter = find("meter", HTMLMeterElement, gauge);
  meter.value = most ? held / most : 1;
  meter.style.setProperty("--part", `${held ? Math.max(100 * meter.value, 1) : 0}%`);
  meter.classList.toggle("full", meter.value > meter.high);
  fill(find("strong", HTMLElement, gauge), inWords(held));
  fill(find(".muted", HTMLElement, gauge), `of ${inWords(most)}`);
  fill(find(".hint", HTMLElement, gauge), note);
}

/** @param {Holdings} held */
function showHoldings(held) {
  const { bytes, guests, count } = held;
  const parts = [
    `${size(bytes.tables)} at tables`,
    `${size(bytes.hands)} in ${plural(held.hands, "hand")}`,
  ];
  if (bytes.uploads) parts.push(`${size(bytes.uploads)} in uploads`);
  const whole = bytes.tables + bytes.hands + bytes.uploads;
  showGauge("space", whole, held.most_bytes, size, parts.join(" · "));
  showGauge(
    "tables",
    held.tables,
    held.most_tables,
    chips,
    "Open and closed. Unplayed ones expire.",
  );
  redraw(find("#guests tbody", HTMLElement), guests, () => guests.map(row));
  byId("guests").hidden = !count;
  byId("nobody").hidden = count > 0;
  const cut = count > guests.length ? `, of whom these ${guests.length} hold most` : "";
  const listed = count ? `${plural(count, "guest")}${cut}` : "";
  fill(byId("listed"), held.clearing ? "Clearing…" : listed);
  clearAll.disabled = !count || held.clearing;
  showSolves(held.solves);
}

/** @param {Holdings["solves"]} solves */
function showSolves({ yours, guests }) {
  const shares = Object.entries({ "your tables": yours, "guests' tables": guests })
    .filter(([, { solved, unsolved }]) => solved + unsolved)
    .map(([where, { solved, unsolved }]) => {
      return `${chips(solved)} of ${plural(solved + unsolved, "decision")} at ${where}`;
    });
  byId("solves").hidden = !shares.length;
  fill(
    byId("solves"),
    `Where a solve is possible, Strong has solved ${shares.join(" and ")}. `,
    "When its helper is busy it plays at once, from its trained strategy.",
  );
}

/** @param {Door} door */
function showDoor(door) {
  only.checked = door.invitation_only;
  only.disabled = false;
  byId("door-about").textContent = door.invitation_only
    ? "Only people who came by the link below, or by the table link of someone let in, can play or study here."
    : "Anyone who can reach the room can play its computers, host tables and import hands.";
  byId("invitation").hidden = !door.invitation_only;
  byId("unreachable").hidden = door.reachable;
  byId("invitation-qr").setAttribute("src", door.qr);
  link.value = door.url;
}

async function load() {
  clearTimeout(timer);
  try {
    showDoor(await api("api/owner/door"));
    /** @type {Holdings} */
    const held = await api("api/owner/guests");
    showHoldings(held);
    fill(byId("owner-problem"), held.warning);
    byId("retry").hidden = true;
    if (held.clearing) timer = setTimeout(load, WHILE_CLEARING_MS);
  } catch (error) {
    fill(byId("owner-problem"), reason(error));
    byId("retry").hidden = false;
  }
}

onSubmit(find("#confirm form", HTMLFormElement), async () => {
  await confirmed();
  dialog("confirm").close();
});

// A double click would turn it on and straight off again.
only.parentElement?.addEventListener("click", (event) => {
  if (event.detail > 1) event.preventDefault();
});
only.addEventListener("change", async () => {
  const wanted = only.checked;
  try {
    showDoor(await api("api/owner/door", { invitation_only: wanted }));
  } catch (error) {
    only.checked = !wanted;
    complain(error);
  }
});

clearAll.addEventListener("click", () => {
  const words = {
    title: "Clear all guests?",
    text: "This removes every guest's tables, hands, reviews and practice. Anyone at those tables is shown out, and only the players at your open tables stay invited. It can't be undone.",
    kept: KEPT,
    yes: "Clear them all",
  };
  ask(words, () => clear({ all: true }));
});

byId("renew").addEventListener("click", () => {
  const words = {
    title: "Make a new link?",
    text: "The present link will stop working.",
    kept: "People who have already come in by it can stay.",
    yes: "Replace the link",
  };
  ask(words, async () => showDoor(await api("api/owner/invitation", {})));
});

byId("copy").addEventListener("click", async () => {
  link.select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    copied = document.execCommand("copy"); // There is no clipboard API over plain http.
  }
  toast(copied ? "Copied." : "The link is selected: copy it by hand.");
});

find("#retry button", HTMLElement).addEventListener("click", oneAtATime(load));
addEventListener("pageshow", ({ persisted }) => persisted && load());
document.addEventListener("visibilitychange", () => document.hidden || load());
load();
