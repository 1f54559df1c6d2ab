/** Sending files to the room, and following their import. */

import { address, api } from "../lib/api.js";
import { byId, fill, find, h } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { complain, reason, toast } from "../lib/toast.js";
import { droppedFiles, named } from "./dropped.js";

/** @import { Named } from "./dropped.js" */
/** @import { Report } from "./types.js" */

const POLL_MS = 250;

const progress = find("#import-progress", HTMLProgressElement);
/** @type {XMLHttpRequest | null} */
let sending = null;
let busy = false;

/** @param {(report: Report) => void} finished */
export function takeImports(finished) {
  const input = find("#files", HTMLInputElement);
  /** @param {Named[]} files */
  const start = (files) => {
    if (busy) toast("Wait for this import to finish, or stop it.");
    else if (files.length) run(() => upload(files), finished);
  };
  byId("choose").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    start(named(input.files ?? []));
    input.value = "";
  });
  listenForDrops(start);
  byId("import-stop").addEventListener("click", () => {
    if (sending) sending.abort();
    else api("api/imports/stop", {}).catch(complain);
  });
  byId("import-close").addEventListener("click", () => {
    byId("import").hidden = true;
  });
  // An import goes on while the page is closed.
  api("api/imports").then((report) => {
    if (report && !report.done && !busy) run(async () => report, finished);
  }, complain);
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
 * @param {(report: Report) => void} finished
 */
async function run(begin, finished) {
  setBusy(true);
  byId("import-failure").textContent = "";
  byId("import-problems").hidden = true;
  try {
    let report = await begin();
    while (!report.done) {
      show(report);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      report = await api("api/imports");
      if (!report) throw new Error("The room was restarted. Import the files again.");
    }
    show(report);
    finished(report);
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
  const { added, known, skipped, unfinished, errors, passed_over, problems } = report;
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
  const more = errors + unfinished - problems.length;
  const lines = more > 0 ? [...problems, `And ${chips(more)} more.`] : problems;
  byId("import-problems").hidden = !lines.length;
  fill(find("#import-problems ul", HTMLElement), ...lines.map((line) => h("li", {}, line)));
}
