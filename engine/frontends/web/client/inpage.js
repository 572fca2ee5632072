/** @import {Engine, Game, Listener, Reply, Request, Told} from "./protocol.js" */
/** @import {Files} from "./storage.js" */
/** @import {FromWorker} from "./worker.js" */
import { byId, fromBase64 } from "./dom.js";
import { VERSION } from "./protocol.js";
import { Overtaken, Storage } from "./storage.js";

const REFUSED = "This browser will not keep the game, so it is lost when the tab closes. Export it to keep it.";
const FULL = "The browser's storage is full, so the last turns are not saved. Free some space, or export the game.";
// The share of the bar that fetching takes.
const FETCHING = 0.4;

/** A game that runs in a worker of this page. A turn is shown only once it is stored. */
export class PageLink {
  #listener;
  #game;
  #engine;
  /** @type {Storage | null} */
  #storage = null;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Request[] | null} What is typed while the engine loads. */
  #early = [];
  /** @type {{files: Files, story: Told[]}} What is still to be stored. */
  #unsaved = { files: new Map(), story: [] };
  #inOrder = Promise.resolve();
  #token = "";
  /** Counts the times that this tab has taken up the game or lost it. */
  #tenure = 0;
  #waitingForLock = new AbortController();

  /**
   * @param {Listener} listener
   * @param {Game} game
   * @param {Engine} engine
   */
  constructor(listener, game, engine) {
    this.#listener = listener;
    this.#game = game;
    this.#engine = engine;
  }

  /** @param {boolean} take */
  open(take) {
    if (this.#worker)
      this.send({ type: "hello", protocol: VERSION, token: this.#token, seen: Number.MAX_SAFE_INTEGER });
    else this.#lock(take ? { steal: true } : { ifAvailable: true });
  }

  /** @param {Request} request */
  send(request) {
    if (this.#early) this.#early.push(request);
    else this.#worker?.postMessage({ request: JSON.stringify(request) });
    return Boolean(this.#early ?? this.#worker);
  }

  /**
   * Holds the game for as long as the tab is open. Where there are no locks, the storage still refuses a stale write.
   * @param {LockOptions} how
   */
  async #lock(how) {
    if (!how.signal) this.#waitingForLock.abort();
    let isHeld = false;
    try {
      await navigator.locks.request(`questbus ${this.#game.names[0]}`, how, (lock) => {
        if (!lock) return this.#giveWay();
        isHeld = true;
        void this.#start();
        return new Promise(() => {});
      });
    } catch {
      if (isHeld) this.#giveWay();
      else if (!how.signal) void this.#start();
    }
  }

  #giveWay() {
    this.#stop("elsewhere", "This game is open in another tab.");
    this.#waitingForLock = new AbortController();
    void this.#lock({ signal: this.#waitingForLock.signal });
  }

  /**
   * @param {"elsewhere" | "refused"} reason
   * @param {string} text
   */
  #stop(reason, text) {
    this.#tenure++;
    this.#worker?.terminate();
    this.#worker = this.#early = null;
    this.#listener.receive([{ type: "bye", reason, text }]);
  }

  async #start() {
    const [listener, tenure] = [this.#listener, ++this.#tenure];
    this.#early ??= [];
    const { files, story } = await this.#read();
    listener.receive([{ type: "welcome", protocol: VERSION, token: "", title: this.#game.title }]);
    listener.restore(story);
    if (!files.size) listener.receive(this.#game.opening ?? []);
    this.#unsaved = { files: new Map(), story: [] };
    try {
      const archives = await this.#fetch();
      const snapshot = await this.#storage?.snapshot(this.#engine.id);
      if (tenure !== this.#tenure) return;
      const worker = startWorker();
      this.#worker = worker;
      worker.addEventListener("error", ({ message }) => this.#fail(message || "Its worker could not be started"));
      worker.addEventListener("message", (/** @type {MessageEvent<FromWorker>} */ { data }) => {
        this.#inOrder = this.#inOrder.then(async () => {
          if (worker === this.#worker) await this.#hear(data, !files.size);
          if ("isFirst" in data && data.isFirst && !this.#engine.hasSnapshot && !snapshot) this.#takeSnapshot(archives);
        });
      });
      const all = snapshot ? [...archives, snapshot] : archives;
      const isPrepared = this.#engine.hasSnapshot || Boolean(snapshot);
      worker.postMessage({ archives: all, files }, isPrepared ? all.map(({ buffer }) => buffer) : []);
    } catch (error) {
      this.#fail(error instanceof Error ? error.message : String(error));
    }
  }

  async #read() {
    try {
      this.#storage ??= await Storage.open();
      return await this.#storage.read(this.#game.names);
    } catch {
      this.#storage = null;
      this.#listener.storage(REFUSED);
      return { files: /** @type {Files} */ (new Map()), story: [] };
    }
  }

  async #fetch() {
    const total = this.#engine.archives.reduce((sum, { size }) => sum + size, 0);
    let fetched = 0;
    const count = (/** @type {number} */ more) => {
      this.#listener.waiting("Loading the game", (FETCHING * (fetched += more)) / total);
    };
    count(0);
    if (document.readyState === "loading") await new Promise((done) => addEventListener("DOMContentLoaded", done));
    return Promise.all(
      this.#engine.archives.map(({ url, element = "" }) =>
        url ? fetchCounting(url, count) : fromBase64(byId(element).textContent),
      ),
    );
  }

  /**
   * @param {FromWorker} message
   * @param {boolean} isNew
   */
  async #hear(message, isNew) {
    if ("trouble" in message) return this.#fail(message.trouble);
    if ("part" in message) return this.#listener.waiting("Loading the game", FETCHING + (1 - FETCHING) * message.part);
    if ("snapshot" in message) return;
    /** @type {Reply[]} */
    const replies = JSON.parse(message.replies);
    const told = replies.filter((reply) => reply.type === "told");
    for (const reply of replies) if (reply.type === "welcome") this.#token = reply.token;
    // That a game goes on is said at each visit, and is not kept.
    if (!(await this.#store(message.files, message.isFirst && !isNew ? [] : told))) return;
    // The opening of a new game is on the page already.
    this.#listener.receive(message.isFirst && isNew ? replies.filter((reply) => reply !== told[0]) : replies);
    if (!message.isFirst) return;
    this.#listener.waiting("");
    const early = this.#early ?? [];
    this.#early = null;
    for (const request of early) this.send(request);
  }

  /**
   * What could not be stored is tried again with the next turn. Returns false if another tab has the game.
   * @param {Files} files
   * @param {Told[]} story
   */
  async #store(files, story) {
    if (!this.#storage || !(files.size || story.length)) return true;
    const unsaved = { files: new Map([...this.#unsaved.files, ...files]), story: [...this.#unsaved.story, ...story] };
    this.#unsaved = unsaved;
    try {
      await this.#storage.write(unsaved.files, unsaved.story);
      this.#unsaved = { files: new Map(), story: [] };
      this.#listener.storage("");
    } catch (error) {
      if (error instanceof Overtaken) {
        this.#stop("elsewhere", "This game has gone on in another tab.");
        return false;
      }
      this.#listener.storage(error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : REFUSED);
    }
    return true;
  }

  /**
   * A game that was published with no snapshot is given one, beside the play, so that it starts faster next time.
   * @param {Uint8Array[]} archives
   */
  #takeSnapshot(archives) {
    if (!this.#storage) return;
    const worker = startWorker();
    worker.addEventListener("message", async (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if ("part" in data) return;
      // Without it the next start is slower, and that is all.
      if ("snapshot" in data) await this.#storage?.keepSnapshot(this.#engine.id, data.snapshot).catch(console.warn);
      worker.terminate();
    });
    worker.postMessage({ archives });
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#stop("refused", `The game could not be run. ${cause.replace(/\.?\s*$/, ".")}`);
  }
}

/** A published page maps this name to a data URL: a page on disk can start a worker from nothing else. */
function startWorker() {
  return new Worker(import.meta.resolve("questbus/worker.js"), { type: "module" });
}

/**
 * @param {string} url
 * @param {(bytes: number) => void} count
 */
async function fetchCounting(url, count) {
  if (location.protocol === "file:") {
    throw new Error("This copy must be opened from a web server. To play from a disk, publish it as one .html file");
  }
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`The host answered ${response.status} for ${url}`);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}
