/** The page that a stranger gets from a room that is by invitation only. */

import { byId } from "../lib/dom.js";
import { reason } from "../lib/toast.js";
import { hasKey, useKey } from "./keys.js";

async function knock() {
  if (!hasKey()) return;
  const refusal = await useKey().catch((error) => error);
  if (refusal) byId("door-problem").textContent = reason(refusal);
  else location.reload();
}

addEventListener("hashchange", knock);
addEventListener("online", knock);
knock();
