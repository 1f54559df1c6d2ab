/** Making a browser a good clock: the whole screen, kept awake, with sound and no buttons. */

import { byId, relabel } from "../../lib/dom.js";
import { complain } from "../../lib/toast.js";
import { allowSound, levelChime } from "../../table/sound.js";

const IDLE_MS = 4000;

const [chime, fullScreen] = [byId("chime"), byId("full-screen")];
/** @type {boolean | null} Null until it is chosen, as a browser allows no sound before a press. */
let chiming = null;
let idle = 0;

/** @param {boolean} on */
function setChime(on) {
  chiming = on;
  chime.ariaPressed = String(on);
  relabel(chime, on ? "Chime on" : "Chime off");
  return on ? allowSound() : Promise.resolve();
}

export function ring() {
  if (chiming) levelChime();
}

/** A browser has wake locks only over https or on localhost, and drops one with a hidden page. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

function stir() {
  document.body.classList.remove("idle");
  clearTimeout(idle);
  idle = setTimeout(() => document.body.classList.add("idle"), IDLE_MS);
}

chime.addEventListener("click", () => setChime(!chiming).then(ring));
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => {
  if (chiming === null) setChime(true);
  stayAwake();
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(complain);
});
document.addEventListener("fullscreenchange", () => {
  relabel(fullScreen, document.fullscreenElement ? "Leave full screen" : "Full screen");
});
document.addEventListener("visibilitychange", stayAwake);
for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, stir);
stayAwake();
