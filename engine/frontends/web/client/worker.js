// Runs the engine on Pyodide. It imports nothing of the client, since a worker cannot see the page's import map.

/**
 * @typedef {{part: number} | {trouble: string} | {snapshot: Uint8Array}
 *   | {replies: string, files: Map<string, Uint8Array | null>, isFirst: boolean}} FromWorker
 * @typedef {Map<string, Uint8Array<ArrayBuffer>>} Tree
 */

const RUNTIME = "/runtime/";
const GAME = "/game";
const SAVES = "/saves";
const MODULE = "questbus.engine.frontends.web.inpage";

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
 * @param {Uint8Array<ArrayBuffer> | Blob} bytes
 * @param {CompressionStream | DecompressionStream} stream
 */
async function through(bytes, stream) {
  return new Uint8Array(await new Response(new Response(bytes).body?.pipeThrough(stream)).arrayBuffer());
}

/**
 * Starts Python with the tree as its files, from a snapshot of its memory if the tree has one.
 * @param {Tree} tree
 * @param {{loadPyodide(options: object): Promise<any>}} loader
 * @param {(settings: object) => Promise<any>} createModule
 * @param {{indexURL: string, _makeSnapshot?: boolean}} options
 */
export function boot(tree, loader, createModule, options) {
  const read = (/** @type {string} */ name) => new TextDecoder().decode(tree.get(RUNTIME + name));
  const memory = tree.get(`${RUNTIME}memory`);
  const imported = new Set(read("imported").split("\n"));
  return loader.loadPyodide({
    ...options,
    _loadSnapshot: memory,
    env: { PYTHONPATH: "/stdlib:/packages" },
    lockFileContents: read("pyodide-lock.json"),
    async createPyodideModule(/** @type {any} */ settings) {
      // A snapshot has pointers into compiled modules. Linked before all else, each is in the same place every time.
      settings.dynamicLibraries = [...tree.keys()].filter((path) => path.endsWith(".so") && !path.startsWith(RUNTIME));
      settings.locateFile = (/** @type {string} */ path) => options.indexURL + path.split("/").at(-1);
      const module = await createModule(settings);
      if (memory) makeWayFor(memory, module);
      return module;
    },
    async fsInit(/** @type {any} */ disk) {
      const folders = new Set();
      for (const [path, bytes] of tree) {
        if (path.startsWith(RUNTIME) || imported.has(path)) continue;
        const folder = path.slice(0, path.lastIndexOf("/"));
        if (!folders.has(folder)) disk.mkdirTree(folder);
        folders.add(folder);
        disk.writeFile(path, bytes, { canOwn: true });
      }
    },
  });
}

/**
 * @param {Uint8Array} snapshot
 * @param {any} module
 */
function makeWayFor(snapshot, module) {
  if (snapshot.length > module.HEAPU8.length) module.growMemory(snapshot.length);
  // One word says how Python calls C. That depends on this browser, and not on what made the snapshot.
  const address = module.__PyRuntime + module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  const headerSize = new DataView(snapshot.buffer, snapshot.byteOffset).getUint32(4, true);
  snapshot.set(module.HEAPU8.subarray(address, address + 4), headerSize + address);
}

/**
 * An archive of Python's memory, with the engine imported and the packs loaded.
 * @param {any} pyodide
 */
export async function snapshot(pyodide) {
  const imported = new TextEncoder().encode(pyodide.runPython(`import ${MODULE} as page; page.prepare("${GAME}")`));
  const unused = wipeFreeMemory(pyodide._module);
  const memory = pyodide.makeMemorySnapshot();
  const files = { [`${RUNTIME}memory`]: memory.subarray(0, memory.length - unused), [`${RUNTIME}imported`]: imported };
  const index = JSON.stringify(Object.entries(files).map(([path, bytes]) => [path, bytes.length]));
  // Pyodide reads the memory where it lies, in whole words.
  return through(new Blob([`${index.padEnd(255)}\n`, ...Object.values(files)]), new CompressionStream("gzip"));
}

/**
 * Zeros take no room in an archive. Returns how many bytes at the end of memory have never been used.
 * @param {any} module
 */
function wipeFreeMemory(module) {
  const top = module._sbrk(0);
  const blocks = [];
  for (let size = 2 ** 20; size >= 16; size /= 2) {
    do blocks.push(module._calloc(size, 1));
    while (blocks.at(-1) + size < top);
  }
  for (const block of blocks) module._free(block);
  return module.HEAPU8.length - module._sbrk(0);
}

/**
 * Pyodide fetches its own files, so it is given a `fetch` that has them, and that reaches nothing else.
 * @param {Tree} tree
 * @param {boolean} isForSnapshot
 */
async function bootInBrowser(tree, isForSnapshot) {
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
  return boot(tree, loader, core.default, { indexURL: `memory:${RUNTIME}`, _makeSnapshot: isForSnapshot });
}

/** @param {FromWorker} message */
function tell(message) {
  postMessage(message);
}

/** @type {(request: string, isFirst?: boolean) => void} */
let answer;

/**
 * With `files` it plays, and without it makes a snapshot.
 * @param {{archives: Uint8Array<ArrayBuffer>[], files?: Map<string, Uint8Array>}} order
 */
async function start({ archives, files }) {
  const tree = await unpack(archives);
  tell({ part: 0.15 });
  const pyodide = await bootInBrowser(tree, !files);
  if (!files) return tell({ snapshot: await snapshot(pyodide) });
  tell({ part: 0.5 });
  pyodide.FS.mkdirTree(SAVES);
  for (const [name, bytes] of files) pyodide.FS.writeFile(`${SAVES}/${name}`, bytes);
  const { InPage } = pyodide.pyimport(MODULE);
  tell({ part: 0.7 });
  const game = InPage(GAME, SAVES);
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
