/** @import {Player, Told} from "./protocol.js" */
import { byId, hasMouse, inputById, make } from "./dom.js";
import { recall, remember } from "./memory.js";

const MOST_RECALLED = 500;

/** The line that is typed, with completion and history. */
export class Prompt {
  #input = inputById("line");
  #menu = byId("menu");
  #player;
  #key;
  /** @type {"localStorage" | "sessionStorage"} */
  #where = "localStorage";
  /** @type {string[]} The lines that the game understood, newest first. They last, and are suggested. */
  #kept;
  /** @type {string[]} Those and the slips too, for the arrow keys. */
  #history;
  #recalled = -1;
  #typed = "";
  /** @type {[line: string, label: string, help: string][]} */
  #offers = [];
  #chosen = -1;
  /** @type {Promise<void> | null} Completions that are on their way. */
  #asking = null;
  /** Counts what makes an answer out of date. */
  #edits = 0;
  #placeholder = this.#input.placeholder;

  /**
   * @param {Player} player
   * @param {string} game
   */
  constructor(player, game) {
    this.#player = player;
    this.#key = `history ${game}`;
    this.#kept = recall(this.#where, this.#key, []);
    this.#history = [...this.#kept];
    byId("prompt").addEventListener("submit", (event) => {
      event.preventDefault();
      if (player.play(this.#input.value)) this.#clear();
    });
    this.#input.addEventListener("input", () => this.#edited());
    this.#input.addEventListener("keydown", (event) => {
      const isPlain = !(event.isComposing || event.ctrlKey || event.metaKey || event.altKey || this.#isSecret);
      if (isPlain && this.#press(event)) event.preventDefault();
    });
    this.#input.addEventListener("paste", (event) => this.#paste(event));
    this.#input.addEventListener("blur", () => this.#close());
    // Pressing these must not take the focus, or a phone would put its keyboard away.
    for (const id of ["menu", "send"]) byId(id).addEventListener("mousedown", (event) => event.preventDefault());
    document.addEventListener("keydown", (event) => {
      const isLetter = /^\S$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
      if (isLetter && !document.activeElement?.closest("input, dialog")) this.#input.focus();
    });
    this.focus();
  }

  /** Only where that brings up no keyboard. */
  focus() {
    if (hasMouse()) this.#input.focus({ preventScroll: true });
  }

  /** What is said in a shared world goes when the tab does. */
  keepPrivately() {
    if (this.#where === "sessionStorage") return;
    this.#where = "sessionStorage";
    this.#kept = recall(this.#where, this.#key, []);
    this.#history = [...this.#kept];
  }

  forget() {
    this.#kept = [];
    this.#history = [];
    remember(this.#where, this.#key, []);
  }

  /**
   * History holds only what the game has echoed, so no password can reach it.
   * @param {Told} told
   */
  note({ said, ok = true }) {
    if (!said) return;
    if (said !== this.#history[0]) this.#history.unshift(said);
    // The number of a choice means nothing once its question has gone.
    if (!ok || /^\d+$/.test(said) || said === this.#kept[0]) return;
    this.#kept = [said, ...this.#kept].slice(0, MOST_RECALLED);
    remember(this.#where, this.#key, this.#kept);
  }

  /** @param {string} prompt With none, the line can be seen again. */
  hide(prompt) {
    if (!prompt && !this.#isSecret) return;
    this.#clear(prompt);
    if (prompt) this.#input.focus();
  }

  get #isSecret() {
    return this.#input.type === "password";
  }

  #clear(secret = "") {
    this.#input.value = this.#typed = "";
    this.#input.type = secret ? "password" : "text";
    this.#input.placeholder = secret || this.#placeholder;
    this.#recalled = -1;
    this.#close();
  }

  #edited() {
    this.#typed = this.#input.value;
    this.#recalled = -1;
    this.#chosen = -1;
    if (this.#isSecret || !this.#typed.trim()) return this.#close();
    const edit = ++this.#edits;
    const earlier = this.#kept.find((line) => line.startsWith(this.#typed));
    this.#suggest(earlier?.slice(this.#typed.length) ?? "");
    // Only one question is out at a time, so a fast typist does not flood the game.
    const asking = (this.#asking ?? Promise.resolve()).then(async () => {
      const answer = edit === this.#edits ? await this.#player.ask({ type: "complete", text: this.#typed }) : null;
      if (this.#asking === asking) this.#asking = null;
      if (edit === this.#edits) this.#offer(answer?.type === "completions" ? answer.offers : []);
    });
    this.#asking = asking;
  }

  /**
   * Returns whether the key has been used. Tab leaves an empty line, and any line after Escape.
   * @param {KeyboardEvent} event
   */
  #press({ key, shiftKey }) {
    const input = this.#input;
    const suggestion = byId("ghost").lastElementChild?.textContent;
    if (key === "Tab" && !shiftKey && this.#asking && input.value) {
      void this.#asking.then(() => this.#offers.length && this.#choose(1));
    } else if (key === "Tab" && this.#offers.length && (!shiftKey || this.#chosen >= 0)) {
      this.#choose(shiftKey ? -1 : 1);
    } else if (key === "ArrowUp" || key === "ArrowDown") {
      if (this.#chosen >= 0) this.#choose(key === "ArrowUp" ? -1 : 1);
      else this.#recall(key === "ArrowUp" ? 1 : -1);
    } else if (key === "ArrowRight" && suggestion && input.selectionStart === input.value.length) {
      input.value += suggestion;
      this.#edited();
    } else if (key === "Escape") {
      if (this.#chosen >= 0) input.value = this.#typed;
      this.#close();
    } else if (key === "PageUp" || key === "PageDown") {
      const page = byId("scroller");
      page.scrollBy(0, page.clientHeight * (key === "PageUp" ? -0.85 : 0.85));
    } else {
      // The list goes before the focus can be moved to it.
      if (key === "Tab") this.#close();
      return false;
    }
    return true;
  }

  /** @param {number} step */
  #recall(step) {
    this.#close();
    this.#recalled = Math.max(-1, Math.min(this.#history.length - 1, this.#recalled + step));
    this.#input.value = this.#history[this.#recalled] ?? this.#typed;
  }

  /** @param {number} step */
  #choose(step) {
    const count = this.#offers.length;
    this.#chosen = (this.#chosen + step + count) % count;
    this.#input.value = this.#offers[this.#chosen]?.[0] ?? this.#typed;
    this.#suggest("");
    for (const [at, option] of [...this.#menu.children].entries()) {
      option.ariaSelected = String(at === this.#chosen);
      if (at === this.#chosen) option.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    this.#input.setAttribute("aria-activedescendant", `offer-${this.#chosen}`);
  }

  /** @param {[line: string, label: string, help: string][]} offers */
  #offer(offers) {
    this.#offers = offers;
    this.#chosen = -1;
    this.#input.removeAttribute("aria-activedescendant");
    this.#menu.hidden = !offers.length;
    this.#menu.replaceChildren(
      ...offers.map(([line, label, help], at) => {
        const option = make("div", { role: "option", id: `offer-${at}` }, label, help && make("small", {}, help));
        option.addEventListener("click", () => {
          this.#input.value = `${line} `;
          this.#edited();
        });
        return option;
      }),
    );
    this.#menu.scrollLeft = 0;
  }

  /** @param {string} rest */
  #suggest(rest) {
    const fits = this.#input.scrollWidth <= this.#input.clientWidth;
    byId("ghost").replaceChildren(...(rest && fits ? [make("span", {}, this.#typed), make("span", {}, rest)] : []));
  }

  #close() {
    this.#edits++;
    this.#asking = null;
    this.#offer([]);
    this.#suggest("");
  }

  /**
   * Several lines are played one by one.
   * @param {ClipboardEvent} event
   */
  #paste(event) {
    const lines = (event.clipboardData?.getData("text") ?? "").split(/[\r\n]+/).filter((line) => line.trim());
    if (lines.length < 2 || this.#isSecret) return;
    event.preventDefault();
    if (lines.every((line, at) => this.#player.play(at ? line : this.#input.value + line))) this.#clear();
  }
}
