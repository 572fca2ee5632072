// Run by Node.js, beside a copy of the client's worker: makes snapshot.bin from the archives that it is given.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url);

// Node.js would print the line at fault, and Pyodide's lines are a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});

/** @type {typeof import("../frontends/web/client/worker.js")} */
const { boot, snapshot, unpack } = await import(beside("worker.mjs").href);
const tree = await unpack(process.argv.slice(2).map((name) => new Uint8Array(readFileSync(name))));
for (const [path, bytes] of tree) {
  if (path.startsWith("/runtime/")) writeFileSync(beside(path.replace("/runtime/", "")), bytes);
}
const pyodide = await boot(
  tree,
  await import(beside("pyodide.mjs").href),
  (await import(beside("pyodide.asm.mjs").href)).default,
  { indexURL: fileURLToPath(beside(".")), _makeSnapshot: true },
);
writeFileSync(beside("snapshot.bin"), await snapshot(pyodide));
