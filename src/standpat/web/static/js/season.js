/** A host's season. The address keeps which one is shown. */

import { address, api, download } from "./lib/api.js";
import { oneAtATime } from "./lib/clicks.js";
import { byId, dialog, fill, find, h, redraw } from "./lib/dom.js";
import { LIST, plural, signed, tone } from "./lib/format.js";
import { complain, reason } from "./lib/toast.js";

/** @import { EveningLine, Season, SeasonEvening, SeasonLine } from "./protocol.js" */

const seasons = find("#seasons", HTMLSelectElement);
const byDevice = find("#by-device", HTMLInputElement);
let asking = new AbortController();

function asked() {
  const query = new URLSearchParams(location.search);
  return { name: query.get("name") ?? "", by_device: String(query.get("by_device") !== "false") };
}

/** @param {Partial<ReturnType<typeof asked>>} changes */
function goTo(changes) {
  const query = new URLSearchParams({ ...asked(), ...changes });
  if (!query.get("name")) query.delete("name");
  query.delete("by_device", "true");
  history.pushState(null, "", `?${query}`.replace(/\?$/, location.pathname));
  return load();
}

/** @param {number} net */
function netCell(net) {
  return h("td", { class: `number ${tone(net)}` }, signed(net));
}

/** @param {SeasonLine} line */
function standingRow({ place, name, also, points, evenings, wins, cash, prizes }) {
  const record = `${plural(evenings, "evening")}, ${plural(wins, "win")}`;
  return h(
    "tr",
    { class: place === 1 && "leader" },
    h("td", { class: "number" }, String(place)),
    h(
      "th",
      { scope: "row" },
      h("bdi", {}, name),
      also.length > 0 && h("small", { class: "muted" }, "also ", h("bdi", {}, LIST.format(also))),
      h("small", { class: "muted narrow" }, record),
    ),
    h("td", { class: "number" }, h("strong", {}, String(points))),
    h("td", { class: "number wide" }, String(evenings)),
    h("td", { class: "number wide" }, String(wins)),
    netCell(cash),
    netCell(prizes),
  );
}

/** @param {EveningLine} line */
function eveningRow({ name, net, place, points }) {
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, place !== null && `${place}. `, h("bdi", {}, name)),
    netCell(net),
    h("td", { class: "number" }, String(points)),
  );
}

/** @param {SeasonEvening} evening */
function eveningPanel({ id, kind, name, ended, counts, lines }) {
  const day = new Date(ended * 1000).toLocaleDateString("en", { dateStyle: "medium" });
  const facts = [day, kind, plural(lines.length, "player"), !counts && "not counted"];
  const onchange = () =>
    api("api/season/count", { evening: id, counts: box.checked }).then(load, (error) => {
      box.checked = counts;
      complain(error);
    });
  const box = h("input", { type: "checkbox", role: "switch", id: `counts-${id}`, onchange });
  box.checked = counts;
  const heads = [kind === "cash" ? "Chips won" : "Prize less entries", "Points"];
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, "Player"),
    ...heads.map((words) => h("th", { scope: "col", class: "number" }, words)),
  );
  const about = h("small", { class: "muted" }, facts.filter(Boolean).join(" · "));
  return h(
    "details",
    { id: `evening-${id}`, open: document.getElementById(`evening-${id}`)?.hasAttribute("open") },
    h("summary", {}, h("bdi", {}, name), about),
    h(
      "div",
      { class: "stack" },
      h("table", { class: "data" }, h("thead", {}, head), h("tbody", {}, ...lines.map(eveningRow))),
      h("label", { class: "check" }, box, "Counts for the season"),
    ),
  );
}

/** @param {Season} season */
function show({ name, past, standings, evenings, waiting }) {
  const focused = document.activeElement?.id;
  fill(byId("season-name"), h("bdi", {}, name || "This season"));
  const option = (/** @type {string} */ value) => h("option", { value }, value || "This season");
  redraw(seasons, past, () => ["", ...past].map(option));
  seasons.value = name;
  seasons.hidden = !past.length;
  byId("no-evenings").hidden = evenings.length > 0;
  byId("standings").hidden = byId("evenings").hidden = !evenings.length;
  byId("end").hidden = name !== "";
  byId("reopen").hidden = name === "";
  byId("waiting").hidden = !waiting;
  fill(
    byId("waiting"),
    `This season is full. End it to count ${plural(waiting, "later evening")}.`,
  );
  fill(byId("standing-lines"), ...standings.map(standingRow));
  fill(byId("evening-list"), ...evenings.map(eveningPanel));
  if (focused) document.getElementById(focused)?.focus();
}

async function load() {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  byDevice.checked = asked().by_device === "true";
  const problem = await api(`api/season?${new URLSearchParams(asked())}`, undefined, signal)
    .then(show)
    .then(() => "", reason);
  if (signal.aborted) return;
  fill(byId("season-problem"), problem);
  byId("retry").hidden = !problem;
}

/**
 * @param {string} id A dialog's.
 * @param {(fields: FormData) => Promise<string>} act Gives the season to show next.
 */
function onSubmit(id, act) {
  const form = find("form", HTMLFormElement, dialog(id));
  const submit = oneAtATime(async () => {
    const problem = find(".problem", HTMLElement, form);
    try {
      const name = await act(new FormData(form));
      fill(problem);
      form.reset();
      dialog(id).close();
      await goTo({ name });
    } catch (error) {
      fill(problem, reason(error));
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

onSubmit(
  "ending",
  async (fields) => (await api("api/season/end", { name: fields.get("name") })).name,
);
onSubmit("reopening", () => api("api/season/reopen", { name: asked().name }).then(() => ""));
for (const button of document.querySelectorAll("[data-rows]")) {
  const rows = button.getAttribute("data-rows") ?? "";
  const path = () => `api/season/csv?${new URLSearchParams({ ...asked(), rows })}`;
  const save = () => download(path(), undefined, `standpat-season-${rows}.csv`).catch(complain);
  button.addEventListener("click", oneAtATime(save));
}
seasons.addEventListener("change", () => goTo({ name: seasons.value }));
byDevice.addEventListener("change", () => goTo({ by_device: String(byDevice.checked) }));
// A season that has been reopened since has no name to come back to.
byId("retry").addEventListener("click", () => location.assign(address("season")));
addEventListener("popstate", load);
load();
