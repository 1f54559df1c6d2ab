import { byId, find, h } from "../lib/dom.js";
import { complain, toast } from "../lib/toast.js";
import { appendLine } from "../table/log.js";

/** @import { Update } from "../protocol.js" */
/** @import { Send } from "../table/socket.js" */

export class Chat {
  #lines = byId("chat-lines");

  /** @param {Send} send */
  constructor(send) {
    const input = find("#chat-form input", HTMLInputElement);
    byId("chat").hidden = false;
    byId("open-side").setAttribute("aria-label", "Log and chat");
    byId("chat-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const text = input.value;
      input.value = "";
      send({ type: "chat", text }).catch((error) => {
        complain(error);
        input.value ||= text;
      });
    });
  }

  /** @param {Update} update */
  receive({ chat, fresh }) {
    if (fresh) this.#lines.replaceChildren();
    for (const { name, text } of chat) {
      const kind = name === null ? "notice" : "chat";
      appendLine(
        this.#lines,
        h("p", { "data-kind": kind }, name && h("bdi", {}, `${name} `), text),
      );
      // On a phone the chat is usually folded away.
      if (fresh || name === null || this.#lines.offsetParent) continue;
      byId("open-side").classList.add("unread");
      toast(`${name}: ${text}`);
    }
  }
}
