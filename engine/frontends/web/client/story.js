/** @import {Player, Row, Told} from "./protocol.js" */
import { byId, make } from "./dom.js";

const MOST_SHOWN = 600;
const TAPPABLE = ["thing", "mention", "exit", "command"];

/** The text so far. Only what is added to it is read aloud. */
export class Story {
  /** @type {Told[]} */
  #all = [];
  #log = byId("story");
  #scroller = byId("scroller");
  #title;
  #canTap = true;
  /** @type {HTMLElement | null} The first of what is new, until it has been scrolled to. */
  #unread = null;
  #isAtEnd = true;

  /**
   * @param {Player} player
   * @param {string} title
   */
  constructor(player, title) {
    this.#title = title;
    this.#log.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLElement) || target.role !== "button" || !getSelection()?.isCollapsed) return;
      const words = target.textContent;
      if (target.className === "exit") player.play(`go ${words}`);
      else if (target.className === "command") player.play(words);
      else player.tap(words, target);
    });
    const scroller = this.#scroller;
    let height = 0;
    scroller.addEventListener("scroll", () => {
      if (scroller.clientHeight === height) this.#isAtEnd = scroller.scrollHeight - scroller.scrollTop - height < 40;
    });
    // A phone's keyboard, or a row of choices, must not hide the last lines.
    new ResizeObserver(() => {
      height = scroller.clientHeight;
      if (this.#isAtEnd && this.#all.length > 1) scroller.scrollTop = scroller.scrollHeight;
    }).observe(scroller);
  }

  /** @param {boolean} canTap */
  set canTap(canTap) {
    this.#canTap = canTap;
    for (const span of this.#log.querySelectorAll(TAPPABLE.map((style) => `.${style}`).join())) this.#arm(span);
  }

  /** @param {Told} told */
  add(told) {
    const elements = this.#render(told, !this.#all.length);
    this.#all.push(told);
    this.#log.append(...elements);
    if (told.said || (this.#isAtEnd && this.#all.length > 1)) this.#unread ??= elements[0] ?? null;
    while (this.#log.childElementCount > MOST_SHOWN) this.#log.firstElementChild?.remove();
  }

  /** @param {Told[]} story */
  replace(story) {
    this.#all = [...story];
    const elements = story.slice(-MOST_SHOWN / 2).flatMap((told) => this.#render(told, told === story[0]));
    for (const element of elements) element.ariaLive = "off";
    this.#log.replaceChildren(...elements);
    this.#scroller.scrollTop = story.length > 1 ? this.#scroller.scrollHeight : 0;
    this.#isAtEnd = true;
  }

  /** Shows as much as fits of what is new, from its start. */
  reveal() {
    if (!this.#unread) return;
    const scroller = this.#scroller;
    const start = this.#unread.offsetTop - 20;
    const end = scroller.scrollHeight - scroller.clientHeight;
    scroller.scrollTop = Math.min(start, end);
    this.#isAtEnd = end - start < 40;
    this.#unread = null;
  }

  get transcript() {
    /** @param {Told} told */
    const lines = (told) => [...(told.said ? [`> ${told.said}`] : []), ...told.rows.map(textOf)];
    return `${this.#all.map((told) => lines(told).join("\n")).join("\n\n")}\n`;
  }

  /**
   * @param {Told} told
   * @param {boolean} isFirst
   */
  #render(told, isFirst) {
    // The title stands above the story already.
    const rows = told.rows.filter((row, at) => !(isFirst && !at && row.kind === "title" && this.#isTitle(row)));
    const reply = make("div", { class: "reply" });
    for (const row of rows) {
      if (row.kind !== "drawing") reply.append(this.#row(row));
      else if (reply.lastElementChild?.tagName === "PRE") reply.lastElementChild.append(`\n${textOf(row)}`);
      else reply.append(make("pre", { "aria-hidden": "true" }, textOf(row)));
    }
    const said = told.said ? [make("p", { class: "said", "aria-live": "off" }, told.said)] : [];
    return [...said, ...(rows.length ? [reply] : [])];
  }

  /** @param {Row} row */
  #isTitle(row) {
    return row.spans[0]?.[0] === this.#title;
  }

  /** @param {Row} row */
  #row({ kind, spans }) {
    if (kind === "title") {
      // The full stop is the game's, and stays for whoever hears or copies the text.
      return make("h2", {}, ...spans.map(([text, style]) => (style ? text : make("span", { class: "stop" }, text))));
    }
    const pieces = spans.map(([text, style]) => (style ? this.#arm(make("span", { class: style }, text)) : text));
    return make("p", kind ? { class: kind } : {}, ...pieces);
  }

  /**
   * Words are no stops for the Tab key: the prompt, and the buttons above it, do all that they do.
   * @param {Element} span
   */
  #arm(span) {
    if (this.#canTap && TAPPABLE.includes(span.className)) {
      span.role = "button";
      span.setAttribute("tabindex", "-1");
    } else {
      span.removeAttribute("role");
      span.removeAttribute("tabindex");
    }
    return span;
  }
}

/** @param {Row} row */
function textOf(row) {
  return row.spans.map(([text]) => text).join("");
}
