/** @import {Listener, Reply, Request} from "./protocol.js" */
import { recall, remember } from "./memory.js";
import { VERSION } from "./protocol.js";

const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 8000;

/** A game behind a WebSocket. A dropped line is taken up again where it left off. */
export class SocketLink {
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #key = `token ${location.pathname}`;
  // It lasts through a reload of this tab, and no longer.
  #token = recall("sessionStorage", this.#key, "");
  #seen = 0;
  #pause = FIRST_PAUSE;
  #retry = 0;
  #isWelcome = false;
  /** @type {Request[] | null} What is typed before the first answer. A later line is not held, as it may be stale. */
  #early = [];

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => this.#retry && this.open(false));
  }

  /** @param {boolean} take */
  open(take) {
    clearTimeout(this.#retry);
    this.#retry = 0;
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    socket.addEventListener("open", () => {
      socket.send(JSON.stringify({ type: "hello", protocol: VERSION, token: this.#token, seen: this.#seen, take }));
    });
    socket.addEventListener("message", ({ data }) => socket === this.#socket && this.#receive(JSON.parse(data)));
    socket.addEventListener("close", () => {
      if (socket !== this.#socket) return;
      this.#isWelcome = false;
      this.#early = null;
      this.#listener.waiting("The connection is lost. Trying again");
      // At random, so that a restarted server is not met by everyone at once.
      this.#retry = window.setTimeout(() => this.open(false), this.#pause * (0.5 + Math.random()));
      this.#pause = Math.min(LONGEST_PAUSE, this.#pause * 2);
    });
  }

  /** @param {Request} request */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN && (this.#isWelcome || request.type === "signIn")) {
      this.#socket.send(JSON.stringify(request));
      return true;
    }
    this.#early?.push(request);
    return this.#early !== null;
  }

  /** @param {Reply[]} replies */
  #receive(replies) {
    const early = this.#early ?? [];
    this.#early = null;
    for (const reply of replies) {
      if (reply.type === "welcome" || reply.type === "signInWanted") {
        this.#isWelcome = reply.type === "welcome";
        this.#pause = FIRST_PAUSE;
        this.#listener.waiting("");
      }
      if (reply.type === "welcome" && reply.token !== this.#token) this.#hold(reply.token);
      if (reply.type === "told") this.#seen = Math.max(this.#seen, reply.number);
      if (reply.type === "bye") {
        this.#socket?.close();
        this.#socket = undefined;
        this.#isWelcome = false;
      }
    }
    this.#listener.receive(replies);
    for (const request of early) this.send(request);
  }

  /** @param {string} token */
  #hold(token) {
    this.#token = token;
    this.#seen = 0;
    remember("sessionStorage", this.#key, token);
  }
}
