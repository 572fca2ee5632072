// Runs the engine on Pyodide. It imports nothing of the client, since a worker cannot see the page's import map.

/**
 * @typedef {{part: number} | {trouble: string} | {bytecode: Uint8Array}
 *   | {replies: string, files: Map<string, Uint8Array | null>, isFirst: boolean}} FromWorker
 * @typedef {Map<string, Uint8Array<ArrayBuffer>>} Tree
 */

const RUNTIME = "/runtime/";
const SAVES = "/saves";

/**
 * An archive is gzipped: a line of JSON with each file's path and size, and then all their bytes.
 * @param {Uint8Array<ArrayBuffer>[]} archives
 */
export async function unpack(archives) {
  /** @type {Tree} */
  const tree = new Map();
  for (const archive of archives) {
    const bytes = await through(archive, new DecompressionStream("gzip"));
    let at = bytes.indexOf(10) + 1;
    for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
      tree.set(path, bytes.subarray(at, (at += size)));
    }
  }
  return tree;
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} stream
 */
async function through(bytes, stream) {
  return new Uint8Array(await new Response(new Response(bytes).body?.pipeThrough(stream)).arrayBuffer());
}

/**
 * Starts Python with the tree as its files, and imports the engine.
 * @param {Tree} tree
 * @param {{loadPyodide(options: object): Promise<any>}} loader
 * @param {object} options
 */
export function boot(tree, loader, options) {
  return loader.loadPyodide({
    ...options,
    env: { PYTHONPATH: "/stdlib:/packages" },
    lockFileContents: new TextDecoder().decode(tree.get(`${RUNTIME}pyodide-lock.json`)),
    async fsInit(/** @type {any} */ disk) {
      const folders = new Set();
      for (const [path, bytes] of tree) {
        // Python would prefer a source file to the bytecode beside it.
        if (path.startsWith(RUNTIME) || tree.has(`${path}c`)) continue;
        const folder = path.slice(0, path.lastIndexOf("/"));
        if (!folders.has(folder)) disk.mkdirTree(folder);
        folders.add(folder);
        disk.writeFile(path, bytes, { canOwn: true });
      }
    },
  });
}

/**
 * An archive of the bytecode of all that a game uses.
 * @param {any} pyodide
 */
export function compile(pyodide) {
  return through(
    pyodide.pyimport("questbus.engine.frontends.web.inpage").bytecode().toJs(),
    new CompressionStream("gzip"),
  );
}

/**
 * Pyodide fetches its own files, so it is given a `fetch` that has them, and that reaches nothing else.
 * @param {Tree} tree
 */
async function bootInBrowser(tree) {
  globalThis.fetch = async (url) => {
    const bytes = tree.get(new URL(String(url)).pathname);
    return new Response(bytes, { status: bytes ? 200 : 404, headers: { "Content-Type": "application/wasm" } });
  };
  const [loader, core] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => {
      const source = new TextDecoder().decode(tree.get(RUNTIME + name));
      return import(`data:text/javascript,${encodeURIComponent(source)}`);
    }),
  );
  // Its stack traces would otherwise hold the whole of that address in every line.
  Object.assign(Error, { stackTraceLimit: 0 });
  return boot(tree, loader, { indexURL: `file://${RUNTIME}`, createPyodideModule: core.default });
}

/** @param {FromWorker} message */
function tell(message) {
  postMessage(message);
}

/** @type {(request: string, isFirst?: boolean) => void} */
let answer;

/**
 * With `files` it plays, and without it compiles.
 * @param {{archives: Uint8Array<ArrayBuffer>[], files?: Map<string, Uint8Array>}} order
 */
async function start({ archives, files }) {
  const tree = await unpack(archives);
  tell({ part: 0.15 });
  const pyodide = await bootInBrowser(tree);
  if (!files) return tell({ bytecode: await compile(pyodide) });
  tell({ part: 0.5 });
  pyodide.FS.mkdirTree(SAVES);
  for (const [name, bytes] of files) pyodide.FS.writeFile(`${SAVES}/${name}`, bytes);
  const { InPage } = pyodide.pyimport("questbus.engine.frontends.web.inpage");
  tell({ part: 0.7 });
  const game = InPage("/game", SAVES);
  answer = (request, isFirst = false) => {
    const result = game.receive(request);
    const [replies, changed] = result.toJs();
    result.destroy();
    tell({ replies, files: new Map(changed), isFirst });
  };
  answer(JSON.stringify({ type: "hello", protocol: game.protocol }), true);
}

if ("WorkerGlobalScope" in globalThis) {
  addEventListener("message", async ({ data }) => {
    try {
      if (data.archives) await start(data);
      else answer(data.request);
    } catch (error) {
      console.error(error);
      // A Python traceback ends with its cause.
      tell({ trouble: String(error).trim().split("\n").at(-1) ?? "" });
    }
  });
}
