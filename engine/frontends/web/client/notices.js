// What the page says for itself, outside the story.

/** @import {Child} from "./dom.js" */
import { byId, make } from "./dom.js";

/**
 * Shows one notice of each topic or, with nothing to say, takes it away.
 * @param {"link" | "storage" | "faults"} topic
 * @param {Child[]} children
 */
export function notify(topic, ...children) {
  const old = document.getElementById(`notice-${topic}`);
  const notice = make("div", { id: `notice-${topic}`, class: "notice" }, ...children);
  // Saying the same again would have it read aloud again.
  if (old?.textContent === notice.textContent) return;
  old?.remove();
  if (notice.hasChildNodes()) byId("notices").append(notice);
}

/**
 * @param {string[]} faults
 * @param {boolean} areFatal
 */
export function showFaults(faults, areFatal) {
  if (!faults.length) return notify("faults");
  const count = `${faults.length} ${areFatal ? "fault" : "warning"}${faults.length > 1 ? "s" : ""}`;
  const summary = areFatal ? `${count}. Nothing was reloaded, and the game goes on as it was.` : count;
  const list = make("pre", { tabindex: "0" }, faults.join("\n"));
  notify("faults", make("details", areFatal ? { open: "" } : {}, make("summary", {}, summary), list));
}

let ticking = 0;

/**
 * Shows a wait above the prompt or, with no label, that it is over.
 * @param {string} label
 * @param {{part?: number | undefined, seconds?: number, stop?: (() => void) | null}} how
 */
export function showWait(label, { part, seconds, stop = null } = {}) {
  const bar = /** @type {HTMLProgressElement} */ (byId("working-bar"));
  clearInterval(ticking);
  byId("working").hidden = !label;
  if (byId("working-label").textContent !== label) byId("working-label").textContent = label;
  byId("stop").hidden = !stop;
  byId("stop").onclick = stop;
  if (seconds) {
    const start = performance.now();
    bar.value = 0;
    ticking = window.setInterval(() => (bar.value = (performance.now() - start) / 1000 / seconds), 100);
  } else if (part === undefined) {
    bar.removeAttribute("value");
  } else {
    bar.value = part;
  }
}
