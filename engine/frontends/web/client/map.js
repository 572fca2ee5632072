/** @import {Place, Player} from "./protocol.js" */
import { button, make } from "./dom.js";

// In the units of the map's own text size.
const CELL = { x: 8.4, y: 5.4 };
const BOX = { x: 6.8, y: 3.6 };
const MARGIN = 2;
/** @type {Record<string, [number, number]>} Where the stub of an unexplored way points. */
const LEANINGS = { up: [0.45, -1], down: [-0.45, 1], in: [0.45, 1], out: [-0.45, -1] };

/**
 * The first place is where the player stands.
 * @param {Place[]} places
 * @param {Player} player
 */
export function drawMap(places, player) {
  const width = Math.max(...places.map(({ x }) => x)) * CELL.x + BOX.x + 2 * MARGIN;
  const height = Math.max(...places.map(({ y }) => y)) * CELL.y + BOX.y + 2 * MARGIN;
  const lines = shape("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
  const sheet = make("div", { class: "map-sheet" }, lines);
  Object.assign(sheet.style, { width: `${width}em`, height: `${height}em` });
  for (const [at, place] of places.entries()) {
    for (const [direction, index] of place.ways) {
      const far = index === null ? undefined : places[index];
      const isDrawn = index !== null && index < at && far?.ways.some(([, back]) => back === at);
      if (!isDrawn) lines.append(...(far ? [passage(place, direction, far)] : stub(place, direction)));
    }
    sheet.append(box(place, places, player));
  }
  const frame = make("div", { class: "map", tabindex: "0", role: "group", "aria-label": "Places" }, sheet);
  new ResizeObserver(() => centre(frame)).observe(frame);
  return frame;
}

/** @param {HTMLElement} frame */
function centre(frame) {
  const here = frame.querySelector("[aria-current]");
  if (!(here instanceof HTMLElement)) return;
  frame.scrollLeft = here.offsetLeft + (here.offsetWidth - frame.clientWidth) / 2;
  frame.scrollTop = here.offsetTop + (here.offsetHeight - frame.clientHeight) / 2;
}

/**
 * @param {Place} place
 * @param {Place[]} places
 * @param {Player} player
 */
function box(place, places, player) {
  const ways = place.ways.map(([way, to]) => (to === null ? `${way} unexplored` : `${way} to ${places[to]?.name}`));
  const about = { title: `${place.name}: ${ways.join(", ") || "no exits"}` };
  const made = button(
    make("span", {}, place.name),
    () => player.play(place.line ?? "look around"),
    place.line ? about : { ...about, "aria-current": "location" },
  );
  const [x, y] = middle(place);
  const size = { width: `${BOX.x}em`, height: `${BOX.y}em` };
  Object.assign(made.style, { left: `${x - BOX.x / 2}em`, top: `${y - BOX.y / 2}em`, ...size });
  return made;
}

/**
 * A way that would run behind other places bows around them.
 * @param {Place} from
 * @param {string} direction
 * @param {Place} to
 */
function passage(from, direction, to) {
  const [[x1, y1], [x2, y2]] = [middle(from), middle(to)];
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const isInLine = Math.max(across, down) > 1 && (!across || !down || across === down);
  const bow = isInLine ? (across ? CELL.y : CELL.x) / Math.hypot(x2 - x1, y2 - y1) : 0;
  const d = `M${x1} ${y1}Q${(x1 + x2) / 2 + bow * (y2 - y1)} ${(y1 + y2) / 2 - bow * (x2 - x1)} ${x2} ${y2}`;
  return shape("path", { d, class: compass(direction) ? "way" : "way stairs" });
}

/**
 * @param {Place} from
 * @param {string} direction
 */
function stub(from, direction) {
  const [east, south] = compass(direction) ??
    (Object.hasOwn(LEANINGS, direction) ? LEANINGS[direction] : null) ?? [1, 0.5];
  const [x, y] = middle(from);
  const [endX, endY] = [x + east * (BOX.x / 2 + 0.8), y + south * (BOX.y / 2 + 0.8)];
  return [
    shape("path", { d: `M${x} ${y}L${endX} ${endY}`, class: "way" }),
    shape("circle", { cx: `${endX}`, cy: `${endY}`, r: "0.32" }),
  ];
}

/**
 * @param {string} direction
 * @returns {[number, number] | null}
 */
function compass(direction) {
  const [all, down, across] = /^(north|south)?(east|west)?$/.exec(direction) ?? [];
  return all ? [across ? (across === "east" ? 1 : -1) : 0, down ? (down === "south" ? 1 : -1) : 0] : null;
}

/**
 * @param {Place} place
 * @returns {[number, number]}
 */
function middle({ x, y }) {
  return [MARGIN + BOX.x / 2 + x * CELL.x, MARGIN + BOX.y / 2 + y * CELL.y];
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
