import { address } from "../lib/api.js";

/** @import { Ack, Command, Open, Ping, ServerMessage, TournamentUpdate, Update } from "../protocol.js" */
/** @typedef {(command: Command) => Promise<Ack>} Send */

/**
 * @typedef {object} Listener
 * @property {(update: Update) => void} [update]
 * @property {(news: TournamentUpdate) => void} [tournament]
 * @property {(online: boolean) => void} status
 * @property {(message: string, fatal: boolean) => void} error One that answers no command.
 */

const PING_EVERY_MS = 15000;
const PATIENCE_MS = 6000;
const LONGEST_RETRY_MS = 5000;

/** `crypto.randomUUID` is missing over plain http, which is how friends' phones connect. */
function newId() {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(36)).join("-");
}

/** @param {Open | Ping | Command & {id: string}} message */
function encoded(message) {
  return JSON.stringify(message);
}

/** The line to a table or a tournament. It reconnects, and sends each command until it has been answered. */
export class TableSocket {
  #opening;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, resolve: (ack: Ack) => void, reject: (error: Error) => void}>} */
  #unanswered = new Map();
  #ready = false;
  #ended = false;
  #failures = 0;
  #retry = 0;
  #watchdog = 0;

  /**
   * @param {Omit<Open, "type">} opening
   * @param {Listener} listener
   */
  constructor(opening, listener) {
    this.#opening = opening;
    this.#listener = listener;
    this.#connect();
    setInterval(() => this.#probe(), PING_EVERY_MS);
    // A phone that slept may hold a socket that looks open and is dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
    addEventListener("online", () => this.#probe());
    addEventListener("pageshow", () => this.#probe());
  }

  /** @type {Send} */
  send = (command) => {
    const id = newId();
    const text = encoded({ ...command, id });
    return new Promise((resolve, reject) => {
      this.#unanswered.set(id, { text, resolve, reject });
      if (this.#ready) this.#ask(text);
    });
  };

  #connect() {
    clearTimeout(this.#retry);
    const url = address("ws");
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    this.#socket = socket;
    socket.onopen = () => this.#ask(encoded({ type: "open", ...this.#opening }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#drop();
    this.#expectAnswer();
  }

  /** @param {string} text */
  #ask(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
    this.#expectAnswer();
  }

  #expectAnswer() {
    this.#watchdog ||= setTimeout(() => this.#drop(), PATIENCE_MS * (1 + this.#failures / 4));
  }

  #stopExpecting() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  #probe() {
    if (this.#ready) this.#ask(encoded({ type: "ping" }));
    else if (!this.#socket && !this.#ended) this.#connect();
  }

  #drop() {
    this.#stopExpecting();
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#ready = false;
    if (this.#ended) return;
    this.#listener.status(false);
    const wait = Math.min(250 * 2 ** this.#failures, LONGEST_RETRY_MS);
    this.#failures = Math.min(this.#failures + 1, 8);
    this.#retry = setTimeout(() => this.#connect(), wait * (0.75 + Math.random() / 2));
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#stopExpecting();
    if (message.type === "update") {
      if (!this.#ready) this.#resume();
      this.#listener.update?.(message);
    } else if (message.type === "tournament") {
      if (!this.#ready) this.#resume();
      this.#listener.tournament?.(message);
    } else if (message.type === "ack") {
      this.#answered(message.id)?.resolve(message);
    } else if (message.type === "error") {
      const command = this.#answered(message.id);
      this.#ended ||= message.fatal;
      if (message.fatal) this.#drop();
      if (command && !message.fatal) command.reject(new Error(message.message));
      else this.#listener.error(message.message, message.fatal);
    }
  }

  #resume() {
    this.#ready = true;
    this.#failures = 0;
    // A claim works once.
    this.#opening = { ...this.#opening, claim: undefined };
    this.#listener.status(true);
    for (const { text } of this.#unanswered.values()) this.#ask(text);
  }

  /** @param {string | null} id */
  #answered(id) {
    const command = this.#unanswered.get(id ?? "");
    this.#unanswered.delete(id ?? "");
    return command;
  }
}
