/** @import {Game} from "./protocol.js" */
/** @import {Sheet} from "./sheet.js" */
/** @import {Story} from "./story.js" */
import { button, byId, download, make } from "./dom.js";
import { recall, remember } from "./memory.js";

// The style sheet reads each from a data attribute of the page.
const OPTIONS = [
  { key: "theme", title: "Theme", values: ["Auto", "Light", "Dark"], usual: "Auto" },
  { key: "size", title: "Text size", values: ["Small", "Medium", "Large", "Largest"], usual: "Medium" },
  { key: "tapping", title: "Tappable words and buttons", values: ["On", "Off"], usual: "On" },
];

/** How the page looks: what the pack asks for, and what the player has chosen. */
export class Options {
  /** @type {Record<string, string>} */
  #chosen = recall("localStorage", "options", {});
  #game;
  #story;

  /**
   * @param {Game} game
   * @param {Story} story
   */
  constructor(game, story) {
    this.#game = game;
    this.#story = story;
    for (const [name, colour] of Object.entries(game.colours)) {
      document.documentElement.style.setProperty(`--pack-${name}`, colour);
    }
    if (game.cover) byId("jacket").prepend(make("img", { src: game.cover, alt: `The cover of ${game.title}` }));
    if (game.author) byId("jacket").append(make("p", {}, `by ${game.author}`));
    this.#apply();
  }

  /** @param {Sheet} sheet */
  open(sheet) {
    const { title, licences } = this.#game;
    const transcript = () => download(`${title}.txt`, new Blob([this.#story.transcript], { type: "text/plain" }));
    const showLicences = () => sheet.open("Licences", [make("pre", { tabindex: "0" }, licences)], { isWide: true });
    sheet.open("Options", [
      ...OPTIONS.map((option) => this.#choice(option)),
      make("p", { class: "faint keys" }, "Tab completes, ↑ recalls, and Esc lets Tab move on."),
      make(
        "div",
        { class: "row" },
        button("Download transcript", transcript),
        licences && button("Licences", showLicences),
      ),
    ]);
  }

  /** @param {(typeof OPTIONS)[number]} option */
  #choice({ key, title, values, usual }) {
    const labels = values.map((value) => {
      const radio = make("input", { type: "radio", name: key });
      radio.checked = value === (this.#chosen[key] ?? usual);
      radio.addEventListener("change", () => {
        this.#chosen[key] = value;
        remember("localStorage", "options", this.#chosen);
        this.#apply();
      });
      return make("label", {}, radio, value);
    });
    return make("fieldset", {}, make("legend", {}, title), make("div", { class: "segments" }, ...labels));
  }

  #apply() {
    const { dataset } = document.documentElement;
    for (const { key, usual } of OPTIONS) dataset[key] = (this.#chosen[key] ?? usual).toLowerCase();
    this.#story.canTap = dataset.tapping === "on";
  }
}
