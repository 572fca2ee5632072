// Play with no keyboard: the buttons above the prompt, and the verbs for a thing.

/** @import {Action, Here, Player, State} from "./protocol.js" */
/** @import {Sheet} from "./sheet.js" */
import { button, byId, make, refill } from "./dom.js";
import { drawThing } from "./panels.js";

const OPENS = { "aria-haspopup": "dialog", class: "quiet" };

export class Actions {
  #player;
  #sheet;

  /**
   * @param {Player} player
   * @param {Sheet} sheet
   */
  constructor(player, sheet) {
    this.#player = player;
    this.#sheet = sheet;
  }

  /**
   * @param {State} state
   * @param {boolean} isShared
   */
  show({ choices = [], here, outcome }, isShared) {
    const numbered = choices.map(({ label, line }, at) =>
      button(label, () => this.#player.play(line), { class: "choice", "data-number": `${at + 1}` }),
    );
    const ending = outcome &&
      !isShared && [
        make("strong", {}, "The end"),
        this.#button({ label: "Take it back", line: "undo" }),
        this.#button({ label: "New game", line: "new" }),
      ];
    const usual = here && [
      ...here.exits.map((exit) => this.#button(exit, { class: "exit" })),
      this.#button({ label: "Look", line: "look around" }, { class: "quiet" }),
      here.people.length + here.things.length > 0 && button("Here", (from) => this.#listHere(here, from), OPENS),
      button("Actions", (from) => this.offerVerbs("", from), OPENS),
    ];
    refill(
      byId("chips"),
      numbered.length > 0 && make("div", { class: "choices" }, ...numbered),
      make("div", { class: "usual" }, ...(ending || usual || [])),
    );
  }

  /**
   * @param {string} name With none, every verb of the game.
   * @param {Element} from
   */
  async offerVerbs(name, from) {
    const answer = await this.#player.ask({ type: "askVerbs", name });
    const actions = answer.type === "verbs" ? answer.actions : [];
    const groups = new Map(actions.map(({ group = "" }) => [group, make("div", { class: "verbs" })]));
    for (const action of actions) groups.get(action.group ?? "")?.append(this.#button(action));
    const first = groups.get("");
    groups.delete("");
    const others = [...groups].flatMap(([group, verbs]) => [make("h3", {}, group), verbs]);
    const more = name && first ? [make("details", {}, make("summary", {}, "More"), ...others)] : others;
    const none = !actions.length && make("p", {}, answer.type === "failed" ? answer.text : "You do not see that here.");
    this.#sheet.open(name || "Actions", [none, first, ...(others.length ? more : [])], name ? { beside: from } : {});
  }

  /**
   * @param {Here} here
   * @param {Element} from
   */
  #listHere({ place, people, things }, from) {
    const buttons = [...people, ...things].map((thing) => drawThing(thing, this.#player));
    this.#sheet.open(place, [make("div", { class: "verbs" }, ...buttons)], { beside: from });
  }

  /**
   * @param {Action} action
   * @param {Record<string, string>} attributes
   */
  #button({ label, line }, attributes = {}) {
    return button(label, () => this.#player.play(line), attributes);
  }
}
