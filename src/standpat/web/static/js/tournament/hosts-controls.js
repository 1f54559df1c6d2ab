/** What a tournament's host can do to its course. */

import { plural } from "../lib/format.js";

/** @import { Command, TournamentUpdate } from "../protocol.js" */
/** @typedef {{label: string, command: Command, look?: string, question?: string}} Control */

/**
 * Those that apply now. They change only when a button must, so they can be `redraw`'s data.
 * @param {TournamentUpdate} news
 * @returns {Control[]}
 */
export function hostsControls({ tournament, you }) {
  const { stage, kind, paused, clock, skipping } = tournament;
  if (!you.host || (stage !== "entering" && stage !== "playing")) return [];
  /** @type {Control} */
  const cancel = {
    label: kind === "solo" ? "Give it up" : "Call it off",
    command: { type: "close" },
    look: "danger",
    question: "End the tournament now? Nobody gets a prize, and it cannot be taken up again.",
  };
  if (stage === "entering") {
    return [{ label: "Start the tournament", command: { type: "start" }, look: "primary" }, cancel];
  }
  /** @type {Control[]} */
  const skip = you.can_skip ? [{ label: "Skip to the end", command: { type: "skip" } }] : [];
  if (kind === "solo" || skipping) return [...skip, cancel];
  const { on_break, level, next } = clock;
  /** @type {Command} */
  const onward = { type: "next_level", level: level.number, on_break };
  const question = level.break_after
    ? `End level ${level.number} now, and begin its break of ${plural(level.break_after, "minute")}?`
    : `Go on to level ${next.number} now? There is no way back.`;
  return [
    {
      label: paused ? "Resume" : "Pause",
      command: { type: "pause", paused: !paused },
      look: paused ? "primary" : "",
    },
    on_break
      ? { label: "End the break", command: onward }
      : { label: "Next level", command: onward, question },
    ...skip,
    cancel,
  ];
}
