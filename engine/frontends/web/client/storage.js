// A published game's saves and story, in the browser's database.

/** @import {Told} from "./protocol.js" */
/** @typedef {Map<string, Uint8Array | null>} Files Null for one that is gone. */

/** Another tab has written since this one last read. */
export class Overtaken extends Error {}

export class Storage {
  #database;
  #game = "";
  #revision = 0;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  static async open() {
    const opening = indexedDB.open("questbus", 1);
    opening.addEventListener("upgradeneeded", () => {
      for (const store of ["games", "files", "story", "snapshots"]) opening.result.createObjectStore(store);
    });
    return new Storage(await result(opening));
  }

  /**
   * @param {string[]} names The game's name, then those that it had before.
   * @returns {Promise<{files: Files, story: Told[]}>}
   */
  async read(names) {
    const reading = this.#database.transaction(["games", "files", "story"]);
    const revisions = await Promise.all(names.map((name) => result(reading.objectStore("games").get(name))));
    const at = Math.max(0, revisions.findIndex(Boolean));
    [this.#game, this.#revision] = [names[at] ?? "", revisions[at] ?? 0];
    const own = IDBKeyRange.bound([this.#game], [this.#game, []]);
    const [files, story] = await Promise.all([
      result(reading.objectStore("files").getAll(own)),
      result(reading.objectStore("story").getAll(own)),
    ]);
    return { files: new Map(files), story };
  }

  /**
   * All of it is written, or none.
   * @param {Files} files
   * @param {Told[]} story
   */
  async write(files, story) {
    const writing = this.#database.transaction(["games", "files", "story"], "readwrite");
    const [game, revision] = [this.#game, this.#revision + 1];
    if (((await result(writing.objectStore("games").get(game))) ?? 0) !== this.#revision) throw new Overtaken();
    try {
      writing.objectStore("games").put(revision, game);
      for (const [name, bytes] of files) {
        if (bytes) writing.objectStore("files").put([name, bytes], [game, name]);
        else writing.objectStore("files").delete([game, name]);
      }
      for (const [at, told] of story.entries()) writing.objectStore("story").put(told, [game, revision, at]);
    } catch (error) {
      writing.abort();
      throw error;
    }
    await completion(writing);
    this.#revision = revision;
  }

  /**
   * @param {string} engine
   * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>}
   */
  async snapshot(engine) {
    const kept = await result(this.#database.transaction("snapshots").objectStore("snapshots").get(this.#game));
    return kept?.engine === engine ? kept.archive : undefined;
  }

  /**
   * @param {string} engine
   * @param {Uint8Array} archive
   */
  keepSnapshot(engine, archive) {
    const writing = this.#database.transaction("snapshots", "readwrite");
    writing.objectStore("snapshots").put({ engine, archive }, this.#game);
    return completion(writing);
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.addEventListener("complete", resolve);
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
}
