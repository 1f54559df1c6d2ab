/** A table's log, which the browser's tab keeps across reloads and lost connections. */

import { address } from "../lib/api.js";
import { byId, h } from "../lib/dom.js";
import { appendLine, LONGEST, logLine } from "./log.js";
import { reviewPath } from "./review-link.js";

/** @import { Frame, Scene, TableView, Update } from "../protocol.js" */

/**
 * Each hand has one line of the kind "end", with the path of its review if you were in it.
 * @typedef {{hand: number, kind: string, text: string, review?: string | null}} Line
 */

const KEY = "standpat.log.1.";

/** @type {Line[]} */
let lines = [];
let tableId = "";

/** @param {Line} line */
function drawn({ kind, text, review }) {
  if (text) return [logLine(text, kind)];
  if (!review) return [];
  const link = h("a", { href: address(review).href, target: "_blank" }, "Review this hand");
  return [h("div", {}, link)];
}

/**
 * @param {TableView} table
 * @param {Scene} scene
 * @returns {Line}
 */
function ending(table, scene) {
  return { hand: scene.number, kind: "end", text: "", review: reviewPath(table, scene) };
}

/**
 * @param {Frame} frame
 * @param {TableView} table
 */
export function logFrame({ kind, text, scene }, table) {
  if (!text && kind !== "end") return;
  const line = kind === "end" ? ending(table, scene) : { hand: scene.number, kind, text };
  lines.push(line);
  if (lines.length > LONGEST) lines.shift();
  for (const element of drawn(line)) appendLine(byId("log"), element);
}

/**
 * Carries on from a fresh update, which retells its own hand from the start.
 * @param {Update} update
 */
export function resumeLog({ table, scene, log, log_kinds }) {
  if (tableId !== table.id) lines = stored(table.id);
  tableId = table.id;
  lines = lines.filter(({ hand }) => !scene || hand < scene.number);
  closeUnfinishedHand();
  if (scene) {
    lines.push(...log.map((text, at) => ({ hand: scene.number, kind: log_kinds[at], text })));
    if (scene.over) lines.push(ending(table, scene));
  }
  lines = lines.slice(-LONGEST);
  const list = byId("log");
  list.replaceChildren(...lines.flatMap(drawn));
  list.scrollTop = list.scrollHeight;
}

function closeUnfinishedHand() {
  const hand = lines.at(-1)?.hand;
  if (!hand || lines.some((line) => line.hand === hand && line.kind === "end")) return;
  lines.push({ hand, kind: "end", text: "This page did not see the hand end." });
}

/**
 * @param {string} id
 * @returns {Line[]}
 */
function stored(id) {
  try {
    return [...JSON.parse(sessionStorage.getItem(KEY + id) ?? "[]")];
  } catch {
    return [];
  }
}

function store() {
  try {
    if (tableId) sessionStorage.setItem(KEY + tableId, JSON.stringify(lines));
  } catch {
    // Where storage is blocked or full, a reload shows only the hand in play.
  }
}

// A phone may discard a hidden tab without another word.
document.addEventListener("visibilitychange", store);
addEventListener("pagehide", store);
