/** Sending files to the room, and following their import. */

import { address, api } from "../lib/api.js";
import { oneAtATime } from "../lib/clicks.js";
import { byId, find, h, redraw } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { complain, reason, toast } from "../lib/toast.js";
import { isClosed, setClosed } from "./closed.js";
import { droppedFiles, named } from "./dropped.js";

/** @import { Named } from "./dropped.js" */
/** @import { Report } from "./types.js" */

const POLL_MS = 250;
const RETRY_MS = 2000;

/** @typedef {(report: Report, watched: boolean) => void} Finished */

const progress = find("#import-progress", HTMLProgressElement);
/** @type {XMLHttpRequest | null} */
let sending = null;
let busy = false;
/** @type {Report | null} */
let shown = null;

/** @param {Finished} finished */
export function takeImports(finished) {
  const input = find("#files", HTMLInputElement);
  /** @param {Named[]} files */
  const start = (files) => {
    if (busy) toast("Wait for this import to finish, or stop it.");
    else if (files.length) run(() => upload(files), finished);
    else toast("There are no files in that.");
  };
  byId("choose").addEventListener(
    "click",
    oneAtATime(() => input.click()),
  );
  input.addEventListener("change", () => {
    if (input.files?.length) start(named(input.files));
    input.value = "";
  });
  listenForDrops(start);
  byId("import-stop").addEventListener("click", () => {
    if (sending) sending.abort();
    else api("api/imports/stop", {}).catch(complain);
  });
  byId("import-close").addEventListener("click", () => {
    byId("import").hidden = true;
    if (shown) setClosed("import", shown);
  });
  // Leaving would drop an upload. Once that has arrived, the import goes on without the page.
  addEventListener("beforeunload", (event) => sending && event.preventDefault());
  addEventListener("pageshow", ({ persisted }) => persisted && resume(finished));
  resume(finished);
}

/** @param {Finished} finished */
async function resume(finished) {
  const report = await latestReport().catch(complain);
  if (!report || busy) return;
  if (!report.done) return run(async () => report, finished);
  if (isClosed("import", report)) return;
  setBusy(false);
  show(report);
  finished(report, false);
}

/** @returns {Promise<Report | null>} */
function latestReport() {
  return api("api/imports");
}

/** @param {Report} last A lost connection does not stop the import, so it is asked about again. */
async function nextReport(last) {
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  try {
    return await latestReport();
  } catch (error) {
    byId("import-failure").textContent = reason(error);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return last;
  }
}

/** @param {(files: Named[]) => void} start */
function listenForDrops(start) {
  const zone = byId("drop");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("over");
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) zone.classList.remove("over");
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.remove("over");
    droppedFiles(event.dataTransfer).then(start, complain);
  });
}

/**
 * @param {() => Promise<Report>} begin
 * @param {Finished} finished
 */
async function run(begin, finished) {
  setBusy(true);
  shown = null;
  byId("import-failure").textContent = "";
  byId("import-problems").hidden = true;
  try {
    let report = await begin();
    setClosed("import", null);
    while (!report.done) {
      if (report !== shown) show(report);
      const next = await nextReport(report);
      if (!next) throw new Error("The room was restarted. Import the files again.");
      report = next;
    }
    show(report);
    finished(report, true);
  } catch (error) {
    byId("import-status").textContent = "The import did not finish.";
    byId("import-failure").textContent = reason(error);
  }
  setBusy(false);
}

/** @param {boolean} on */
function setBusy(on) {
  busy = on;
  byId("import").hidden = false;
  byId("import-status").ariaBusy = String(on);
  progress.hidden = !on;
  byId("import-stop").hidden = !on;
  byId("import-close").hidden = on;
  if (on) byId("review-import").hidden = true;
}

/**
 * Sends the files as one body, each after a line with its name and size.
 * @param {Named[]} files
 * @returns {Promise<Report>}
 */
async function upload(files) {
  const parts = files.flatMap(({ name, file }) => [`${JSON.stringify([name, file.size])}\n`, file]);
  const body = new Blob(parts);
  const most = Number(byId("drop").dataset.mostBytes);
  if (body.size > most) throw new Error(`That is over ${most / 1e9} GB. Zip it, or send less.`);
  byId("import-status").textContent = `Sending ${plural(files.length, "file")}…`;
  progress.value = 0;
  // Unlike fetch, this reports how much has been sent.
  const request = new XMLHttpRequest();
  sending = request;
  request.upload.addEventListener("progress", ({ loaded, total }) => {
    progress.value = loaded / (total || 1);
  });
  request.open("POST", address("api/imports"));
  request.responseType = "json";
  await new Promise((resolve) => {
    request.addEventListener("loadend", resolve);
    request.send(body);
  });
  sending = null;
  if (request.status === 200) return request.response;
  throw new Error(request.response?.error ?? "The upload was stopped before it arrived.");
}

/** @param {Report} report */
function show(report) {
  shown = report;
  const { added, known, skipped, unfinished, errors, passed_over } = report;
  const counts = [
    `${plural(added, "hand")} added`,
    known && `${chips(known)} already here`,
    skipped && `${chips(skipped)} skipped (other games, or cancelled)`,
    unfinished && `${chips(unfinished)} unfinished`,
    errors && plural(errors, "error"),
    passed_over && `${plural(passed_over, "other file")} passed over`,
  ];
  const lead = report.done ? "" : `Importing, ${Math.floor(report.part * 100)}%: `;
  byId("import-status").textContent = `${lead}${counts.filter(Boolean).join(", ")}.`;
  progress.value = report.part;
  byId("import-failure").textContent = report.failure ?? "";
  const lines = leftOut(report);
  byId("import-problems").hidden = !lines.length;
  const list = find("#import-problems ul", HTMLElement);
  redraw(list, lines, () => lines.map((line) => h("li", {}, line)));
}

/** @param {Report} report A line for each fault, each file passed over and each cause of skipping. */
function leftOut({ problems, left_out, errors, unfinished, skipped, passed_over }) {
  const files = left_out.filter(({ hand }) => hand === null);
  /** @type {Map<string, {file: string, reason: string, hands: string[]}>} */
  const groups = new Map();
  for (const { file, hand, reason } of left_out) {
    if (hand === null) continue;
    const key = JSON.stringify([file, reason]);
    const group = groups.get(key) ?? { file, reason, hands: [] };
    group.hands.push(hand);
    groups.set(key, group);
  }
  /** @param {number} count @param {string} noun @param {string} fate */
  const more = (count, noun, fate) => (count > 0 ? [`And ${plural(count, noun)} ${fate}.`] : []);
  return [
    ...problems,
    ...more(errors + unfinished - problems.length, "more hand", "unfinished or with errors"),
    ...files.map(({ file, reason }) => `${file}: ${reason}`),
    ...more(passed_over - files.length, "more file", "passed over"),
    ...[...groups.values()].map(
      ({ file, reason, hands }) =>
        `${file}, ${hands.length > 1 ? "hands" : "hand"} ${hands.join(", ")}: ${reason}`,
    ),
    ...more(skipped - (left_out.length - files.length), "more hand", "skipped"),
  ];
}
