/** @import {Player, Quest, Stat, State, Thing} from "./protocol.js" */
/** @import {Sheet} from "./sheet.js" */
import { button, byId, make, refill } from "./dom.js";
import { drawMap } from "./map.js";

/**
 * `draw` gives nothing in a game that has no use for the panel.
 * @typedef {{title: string, part: keyof State, draw(state: State, player: Player): HTMLElement | null}} Panel
 * @type {Panel[]}
 */
const PANELS = [
  { title: "You", part: "stats", draw: ({ stats }) => (stats?.length ? drawStats(stats) : null) },
  { title: "Map", part: "map", draw: ({ map }, player) => (map?.length ? drawMap(map, player) : null) },
  { title: "Journal", part: "journal", draw: ({ journal }) => (journal?.length ? drawJournal(journal) : null) },
  { title: "Pack", part: "pack", draw: ({ pack }, player) => (pack ? drawPack(pack, player) : null) },
  { title: "Gear", part: "gear", draw: ({ gear }, player) => (gear?.length ? drawGear(gear, player) : null) },
];

/** What stands beside the story on a wide screen, and in drawers on a narrow one. */
export class Panels {
  #player;
  #sheet;
  #views;
  /** @type {State} */
  #state = {};

  /**
   * @param {Player} player
   * @param {Sheet} sheet
   */
  constructor(player, sheet) {
    this.#player = player;
    this.#sheet = sheet;
    this.#views = PANELS.map((panel) => {
      const open = () => this.#open(panel);
      const [heading, body] = [make("h2", {}, panel.title), make("div")];
      const enlarge = panel.part === "map" && button("Enlarge", open, { "aria-haspopup": "dialog" });
      const head = make("div", { class: "panel-head" }, heading, enlarge);
      const section = make("section", { hidden: "", "aria-label": panel.title }, head, body);
      const handle = button(panel.title, open, { hidden: "", "aria-haspopup": "dialog" });
      byId("side").append(section);
      byId("drawers").append(handle);
      return { panel, section, heading, body, handle };
    });
    byId("side").tabIndex = 0;
  }

  /**
   * @param {State} state
   * @param {State} changed
   */
  show(state, changed) {
    this.#state = state;
    for (const { panel, section, heading, body, handle } of this.#views) {
      if (panel.part === "stats") heading.textContent = state.who ?? panel.title;
      if (!(panel.part in changed)) continue;
      const drawn = panel.draw(state, this.#player);
      refill(body, drawn);
      section.hidden = handle.hidden = !drawn;
      if (this.#sheet.isShowing(panel)) this.#sheet.refill(panel.draw(state, this.#player));
    }
    byId("side").hidden = byId("drawers").hidden = this.#views.every(({ section }) => section.hidden);
    if (changed.stats) {
      const bars = changed.stats.filter(({ most }) => most !== undefined).slice(0, 2);
      refill(byId("vitals"), bars.length > 0 && drawStats(bars));
    }
  }

  /** @param {Panel} panel */
  #open(panel) {
    const title = (panel.part === "stats" && this.#state.who) || panel.title;
    this.#sheet.open(title, [panel.draw(this.#state, this.#player)], { about: panel, isWide: panel.part === "map" });
  }
}

/** @param {Stat[]} stats */
function drawStats(stats) {
  const entries = stats.map(({ label, value, most, least = 0 }) => {
    const shown = value.toLocaleString("en");
    if (most === undefined) return make("div", {}, make("dt", {}, label), make("dd", {}, shown));
    const fill = make("span");
    fill.style.width = `${Math.max(0, Math.min(100, (100 * (Number(value) - least)) / (most - least || 1)))}%`;
    return make(
      "div",
      { class: "bar", "data-stat": label },
      make("dt", {}, label),
      make("dd", {}, `${shown} / ${most.toLocaleString("en")}`, make("span", { class: "gauge" }, fill)),
    );
  });
  return make("dl", { class: "stats" }, ...entries);
}

/** @param {Quest[]} quests */
function drawJournal(quests) {
  const entries = quests.map(({ name, status, task }) =>
    make("li", { class: status }, make("b", {}, name), task ? make("p", {}, task) : make("small", {}, status)),
  );
  return make("ul", { class: "journal" }, ...entries);
}

/**
 * @param {Thing[]} things
 * @param {Player} player
 */
function drawPack(things, player) {
  if (!things.length) return make("p", { class: "faint" }, "You carry nothing.");
  const entries = things.map((thing) => {
    const entry = make("li", {}, drawThing(thing, player));
    entry.style.paddingLeft = `${thing.depth ?? 0}em`;
    return entry;
  });
  return make("ul", { class: "pack" }, ...entries);
}

/**
 * @param {[string, Thing | null][]} slots
 * @param {Player} player
 */
function drawGear(slots, player) {
  const entries = slots.map(([slot, thing]) =>
    make(
      "div",
      thing ? { class: "filled" } : {},
      make("dt", {}, slot),
      make("dd", {}, thing ? drawThing(thing, player) : "empty"),
    ),
  );
  return make("dl", { class: "gear" }, ...entries);
}

/**
 * @param {Thing} thing
 * @param {Player} player
 */
export function drawThing({ name, count = 1, note }, player) {
  const remark = [count > 1 && `× ${count}`, note].filter(Boolean).join(", ");
  return button([name, remark && make("small", {}, ` ${remark}`)], (from) => player.tap(name, from), {
    "aria-haspopup": "dialog",
  });
}
