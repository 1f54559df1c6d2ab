import { byId, dialog, find, h } from "../lib/dom.js";
import { onSubmit, readFields } from "../lib/forms.js";
import { complain, toast } from "../lib/toast.js";
import { appendLine } from "../table/log.js";

/** @import { ChatLine, Update } from "../protocol.js" */
/** @import { Send } from "../table/socket.js" */

/** @param {ChatLine} line */
function speaker({ name, watching }) {
  return watching ? `${name} (watching)` : name;
}

export class Chat {
  #send;
  #lines = byId("chat-lines");
  #input = find("#chat-form input", HTMLInputElement);
  #named = false;

  /** @param {Send} send */
  constructor(send) {
    const naming = find("#naming form", HTMLFormElement);
    this.#send = send;
    byId("chat").hidden = false;
    byId("open-side").setAttribute("aria-label", "Log and chat");
    byId("chat-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#input.value.trim()) return; // As after a double tap on Send.
      if (this.#named) this.#say();
      else dialog("naming").showModal();
    });
    onSubmit(naming, async () => {
      await send({ type: "watch", name: readFields(naming).name });
      dialog("naming").close();
      this.#say();
    });
  }

  #say() {
    const text = this.#input.value;
    this.#input.value = "";
    this.#send({ type: "chat", text }).catch((error) => {
      complain(error);
      this.#input.value ||= text;
    });
  }

  /** @param {Update} update */
  receive({ chat, fresh, table }) {
    this.#named = table.you.host || table.you.name !== "";
    if (fresh) this.#lines.replaceChildren();
    this.add(chat, fresh);
  }

  /**
   * @param {ChatLine[]} lines
   * @param {boolean} [old] They were said before this page came.
   */
  add(lines, old = false) {
    for (const line of lines) {
      const who = speaker(line);
      const kind = who === null ? "notice" : "chat";
      const words = h("span", { dir: "auto" }, line.text);
      appendLine(
        this.#lines,
        h("p", { "data-kind": kind }, who && h("bdi", {}, who), who && " ", words),
      );
      // On a phone the chat is usually folded away.
      if (old || who === null || this.#lines.offsetParent) continue;
      byId("open-side").classList.add("unread");
      toast(`${who}: ${line.text}`);
    }
    // In one toast, as only the latest two stay up.
    const alerts = lines.filter(({ alert }) => alert).map(({ text }) => text);
    if (!old && alerts.length) toast(alerts.join(" "));
  }
}
