/** Making a house variant. The room checks each draft, writes its file and deals its sample. */

import { address, api } from "../lib/api.js";
import { leaveFor, oneAtATime } from "../lib/clicks.js";
import { byId, find, relabel, setAttribute } from "../lib/dom.js";
import { dress, learnGame } from "../lib/games.js";
import { fileOf, keepVariant } from "../lib/house-variants.js";
import { complain, reason, toast } from "../lib/toast.js";
import { download, onFiles, textOf } from "./files.js";
import { DraftForm } from "./form.js";
import { WorkInProgress } from "./work.js";

/** @import { HouseVariant } from "../lib/house-variants.js" */
/** @import { Draft, Fault } from "./form.js" */
/** @typedef {HouseVariant & {names: string[], sample: string, rules: string, fault?: Fault}} Answer */

const TYPING_MS = 250;
const RETRY_MS = 3000;

/** @type {{starts: Record<string, Draft>, most_steps: number, most_characters: number}} */
const { starts, most_steps, most_characters } = JSON.parse(byId("form-facts").textContent ?? "");
const start = find("#start", HTMLSelectElement);
const firstStart = starts[start.options[1].value];
const work = new WorkInProgress();
const form = new DraftForm(most_steps, (typedIn) => {
  work.change({ draft: form.read(), editing: work.current?.editing ?? null }, typedIn);
  start.value = "";
  checkIn(typedIn ? TYPING_MS : 0);
});

let seed = newSeed();
let timer = 0;
let latest = 0;

function newSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** @param {number} delay */
function checkIn(delay) {
  clearTimeout(timer);
  latest += 1;
  setAttribute(byId("undo"), "disabled", !work.canUndo);
  byId("preview").ariaBusy = "true";
  timer = setTimeout(() => check().catch(() => {}), delay);
}

/** @returns {Promise<Answer>} */
async function check() {
  clearTimeout(timer);
  const mine = ++latest;
  try {
    const answer = await api("api/variants/check", { draft: form.read(), seed });
    if (mine === latest) show(answer);
    return answer;
  } catch (error) {
    if (mine === latest) {
      say(`Not checked. ${reason(error)}`, "problem");
      timer = setTimeout(() => checkIn(0), RETRY_MS);
    }
    throw error;
  }
}

/**
 * @param {string} text
 * @param {string} tone
 */
function say(text, tone) {
  if (byId("verdict").textContent !== text) byId("verdict").textContent = text;
  byId("verdict").className = tone;
}

/** @param {Answer} answer */
function show({ fault, facts, file, names, sample, rules }) {
  form.showFault(fault);
  byId("preview").ariaBusy = "false";
  byId("preview").classList.toggle("undealable", Boolean(fault));
  for (const button of document.querySelectorAll("[data-needs-game]")) {
    setAttribute(button, "disabled", Boolean(fault));
  }
  setAttribute(byId("show"), "disabled", false);
  relabel(byId("show"), fault ? "Fix it" : "See it");
  byId("about").textContent = fault ? "This cannot be dealt yet." : facts.about;
  // The room's templates have escaped the host's text.
  byId("sample").innerHTML = fault ? "" : sample;
  byId("rules").innerHTML = fault ? "" : rules;
  if (fault) return say(fault.message, "problem");
  learnGame(facts);
  dress(byId("editor"), facts.id);
  form.showUsual(names, facts);
  byId("preview-title").textContent = facts.title;
  const saved = fileOf(work.current?.editing ?? "");
  byId("copy").hidden = !saved || work.current?.editing === facts.id;
  say(saved === file ? "Saved." : "Ready to deal.", "gain");
}

/**
 * @param {Draft} draft
 * @param {string | null} [editing]
 */
function begin(draft, editing = null) {
  form.write(draft);
  work.change({ draft: form.read(), editing });
  byId("file-problem").textContent = "";
  checkIn(0);
}

/**
 * A file that is refused leaves the draft as it was.
 * @param {string} name
 * @param {string | Promise<string>} text
 * @param {string | null} [editing]
 */
async function open(name, text, editing) {
  try {
    begin((await api("api/variants/read", { definition: await text })).draft, editing);
    start.value = "";
    return true;
  } catch (error) {
    byId("file-problem").textContent = `${name} was not opened. ${reason(error)}`;
    byId("file-problem").scrollIntoView({ block: "nearest" });
    return false;
  }
}

/**
 * @param {Answer} game
 * @param {boolean} [asCopy]
 */
function save(game, asCopy = false) {
  if (game.facts.is_shipped) {
    throw new Error(`This is ${game.facts.title}, unchanged. Give it a title of its own first.`);
  }
  keepVariant(game, asCopy ? null : work.current?.editing);
  work.savedAs(game.facts.id);
  show(game);
}

/**
 * The draft is checked afresh, so that a press straight after typing acts on what was typed.
 * @param {string} id
 * @param {(game: Answer) => unknown} act
 */
function onPress(id, act) {
  const press = () =>
    check()
      .then((answer) => (answer.fault ? form.goToFault() : act(answer)))
      .catch(complain);
  byId(id).addEventListener("click", oneAtATime(press));
}

onPress("save", save);
onPress("copy", (game) => save(game, true));
onPress("download", ({ facts, file }) => download(`${facts.key}.toml`, file));
onPress("odds", ({ file }) =>
  leaveFor(address(`odds#${new URLSearchParams({ definition: file })}`)),
);
onPress("host", (game) => {
  save(game);
  return leaveFor(address(`#${new URLSearchParams({ host: game.facts.id })}`));
});
onPress("play", async (game) => {
  try {
    save(game);
  } catch {
    // The table keeps its own copy, and the lobby lists that.
  }
  const { id } = await api("api/solo", { game: game.facts.id, definitions: [game.file] });
  await leaveFor(address(`table#${id}`));
});

byId("again").addEventListener("click", () => {
  seed = newSeed();
  checkIn(0);
});
byId("show").addEventListener("click", () => {
  if (byId("preview").classList.contains("undealable")) return form.goToFault();
  byId("preview").scrollIntoView();
  byId("play").focus({ preventScroll: true });
});
byId("undo").addEventListener("click", () => {
  work.undo();
  if (work.current) form.write(work.current.draft);
  start.value = "";
  checkIn(0);
});
start.addEventListener("change", () => start.value && begin(starts[start.value]));
onFiles(([file, ...rest]) => {
  if (rest.length) toast("One file at a time: this is the first.");
  open(file.name, textOf(file, most_characters));
});

/** The link is then cleared, so that a reload keeps what has been done since. */
async function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [from, id, definition] = ["from", "edit", "definition"].map((name) => link.get(name));
  const file = id ? fileOf(id) : definition;
  if (id && !file) toast("This browser no longer has that variant.");
  if (from && Object.hasOwn(starts, from)) begin(starts[from]);
  if (link.has("new") && work.current?.editing) begin(firstStart); // Or Save would replace it.
  const isInHand = id && id === work.current?.editing;
  if (file && !isInHand && !(await open("The game", file, id))) return;
  if (link.size && !link.has("main")) history.replaceState(null, "", location.pathname);
}

if (work.current) form.write(work.current.draft);
else begin(firstStart);
byId("editor").hidden = false;
checkIn(0);
followLink();
addEventListener("hashchange", followLink);
