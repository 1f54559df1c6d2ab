/** Asking for a solve, whose answer is a line of JSON for each piece of news. */

import { request } from "../lib/api.js";

/** @import { StudyNews } from "../protocol.js" */

/**
 * Ends with the whole solve, or throws. Aborting hangs up, which stops the work.
 * @param {string} link
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<StudyNews>}
 */
export async function* newsOf(link, signal) {
  const { body } = await request("api/study/solve", { link }, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const piece = await reader?.read().catch(() => null);
    if (!piece || piece.done) throw new Error("The room stopped answering before it had finished.");
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      /** @type {StudyNews} */
      const news = JSON.parse(line);
      if (news.kind === "error") throw new Error(news.text);
      yield news;
      if (news.solve?.is_whole) return;
    }
  }
}
