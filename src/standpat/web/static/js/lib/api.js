/** Requests to the room, which may sit under a path prefix. */

const ROOT = new URL("../../../", import.meta.url);
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @param {string} path Such as "api/lobby" or "table#ID". */
export function address(path) {
  return new URL(path, ROOT);
}

/**
 * Whether a link would work on no other device.
 * @param {string} url
 */
export function isOnlyHere(url) {
  return LOOPBACK.test(new URL(url).hostname);
}

/**
 * A GET, or a POST when there is a body. A refusal throws the room's own words, with the status as
 * their cause.
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
export async function request(path, body, signal) {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(address(path), { ...(body && post), signal }).catch(() => {
    throw new Error("The room does not answer. Is it still running?");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  const words = refusal.error ?? `The room answered with error ${response.status}.`;
  throw new Error(words, { cause: response.status });
}

/**
 * The same, for routes that answer with JSON.
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
export async function api(path, body, signal) {
  return (await request(path, body, signal)).json();
}

/**
 * Saves a route's answer as a file.
 * @param {string} path
 * @param {object | undefined} body
 * @param {string} name
 */
export async function download(path, body, name) {
  const href = URL.createObjectURL(await (await request(path, body)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Whether the fault is in what was asked, so that asking again is no use.
 * @param {unknown} error
 */
export function refused(error) {
  return error instanceof Error && (error.cause === 400 || error.cause === 409);
}
