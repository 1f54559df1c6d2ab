/** The keys that a link to the lobby may carry after its #: the owner's, or an invitation. */

import { api } from "../lib/api.js";

const ROUTES = { owner: "api/owner", invitation: "api/join" };

function keyInLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const found = Object.entries(ROUTES).find(([name]) => fields.get(name));
  return found && { route: found[1], key: fields.get(found[0]) };
}

export function hasKey() {
  return Boolean(keyInLink());
}

/**
 * Shows the room the link's key, and takes it out of the address bar. If the room does not
 * answer this throws, and the key stays for another try.
 * @returns {Promise<unknown>} The refusal, if the key was wrong.
 */
export async function useKey() {
  const found = keyInLink();
  if (!found) return null;
  const show = () => api(found.route, { key: found.key });
  const refusal = await show().then(
    () => null,
    // Whether the key or the connection was at fault is told by asking for something else.
    () =>
      api("api/lobby").then(() =>
        show().then(
          () => null,
          (error) => error,
        ),
      ),
  );
  history.replaceState(null, "", location.pathname + location.search);
  return refusal;
}
