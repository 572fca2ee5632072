// Joins the parts of the page to a game, whichever way it is reached.

/** @import {Answer, Game, Link, Listener, Player, Reply, State, Welcome} from "./protocol.js" */
import { Actions } from "./actions.js";
import { button, byId, inputById, make } from "./dom.js";
import { PageLink } from "./inpage.js";
import { notify, showFaults, showWait } from "./notices.js";
import { Options } from "./options.js";
import { Panels } from "./panels.js";
import { Prompt } from "./prompt.js";
import { openSaves } from "./saves.js";
import { Sheet } from "./sheet.js";
import { SocketLink } from "./socket.js";
import { Story } from "./story.js";

// Enough to be refused as too long.
const LONGEST_SENT = 5000;
const WAYS_BACK = { elsewhere: "Play here", ended: "Play again", refused: "Try again" };

/** @type {Game} */
const game = JSON.parse(byId("game").textContent);
/** @type {State} */
const state = {};
/** @type {Map<number, (answer: Answer) => void>} */
const questions = new Map();
let asked = 0;
let isShared = false;

/** @type {Player} */
const player = {
  play(text) {
    if (sheet.close() || document.activeElement?.closest("#story, #side")) prompt.focus();
    return link.send({ type: "line", text: sendable(text) });
  },
  ask(question) {
    return new Promise((resolve) => {
      questions.set(++asked, resolve);
      if (!link.send({ ...question, ...("text" in question && { text: sendable(question.text) }), id: asked }))
        giveUpAsking();
    });
  },
  tap: (name, from) => void actions.offerVerbs(name, from),
};

/** @type {Listener} */
const listener = {
  receive(replies) {
    // What is caught up on after a welcome was noted in the history when it was first told.
    const isLive = !replies.some(({ type }) => type === "welcome");
    for (const reply of replies) {
      show(reply);
      if (reply.type === "told" && isLive) prompt.note(reply);
    }
    story.reveal();
  },
  restore: (told) => story.replace(told),
  waiting(label, part) {
    showWait(label, { part });
    if (label && !game.engine) giveUpAsking();
  },
  storage: (trouble) => notify("storage", trouble && make("p", {}, trouble), trouble && button("Export", showSaves)),
};

const sheet = new Sheet();
const story = new Story(player, game.title);
const options = new Options(game, story);
const panels = new Panels(player, sheet);
const actions = new Actions(player, sheet);
const prompt = new Prompt(player, game.title);
/** @type {Link} */
const link = game.engine ? new PageLink(listener, game, game.engine) : new SocketLink(listener);

/** @param {Reply} reply */
function show(reply) {
  switch (reply.type) {
    case "welcome":
      return welcome(reply);
    case "signInWanted":
      return askWho(reply.reason ?? "");
    case "told":
      return story.add(reply);
    case "state":
      Object.assign(state, reply);
      byId("running-place").textContent = state.here?.place ?? "";
      if (["choices", "here", "outcome"].some((part) => part in reply)) actions.show(state, isShared);
      return panels.show(state, reply);
    case "busy": {
      const { seconds = 0, label, stop } = reply;
      return showWait(seconds ? label || "Busy" : "", { seconds, stop: stop ? () => player.play(stop) : null });
    }
    case "secret":
      return prompt.hide(reply.prompt);
    case "faults":
      return showFaults(reply.faults, reply.broken ?? false);
    case "bye":
      return leave(reply.reason, reply.text);
    default:
      questions.get(reply.id)?.(reply);
      questions.delete(reply.id);
  }
}

/** @param {Welcome} message */
function welcome({ title, shared = false, author = false }) {
  // Another game has taken over this address.
  if (title !== game.title && !shared) return location.reload();
  isShared = shared;
  if (shared) prompt.keepPrivately();
  byId("undo").hidden = byId("saves").hidden = shared;
  byId("trace").hidden = !author;
  byId("sign-in").hidden = true;
  inputById("password").value = "";
  notify("link");
  prompt.hide("");
  const wasAway = document.body.dataset.away !== undefined;
  delete document.body.dataset.away;
  if (wasAway) prompt.focus();
}

/** @param {string} reason */
function askWho(reason) {
  // Whoever signs in next may be someone else.
  if (isShared) {
    story.replace([]);
    prompt.forget();
  }
  isShared = false;
  document.body.dataset.away = "signing-in";
  notify("link");
  byId("sign-in").hidden = false;
  byId("sign-in-trouble").textContent = reason;
  inputById(reason ? "password" : "name").focus();
}

/**
 * @param {keyof WAYS_BACK} reason
 * @param {string} text
 */
function leave(reason, text) {
  sheet.close();
  showWait("");
  giveUpAsking();
  document.body.dataset.away = reason;
  const comeBack = () => {
    notify("link");
    link.open(reason === "elsewhere");
  };
  notify("link", make("p", {}, text), button(WAYS_BACK[reason], comeBack, { class: "primary" }));
  byId("notice-link").querySelector("button")?.focus();
}

/**
 * The game says what is wrong with a line, so long as it can read the message.
 * @param {string} text
 */
function sendable(text) {
  return text.slice(0, LONGEST_SENT).toWellFormed();
}

function giveUpAsking() {
  for (const [id, resolve] of questions) resolve({ type: "failed", id, text: "The game cannot be reached just now." });
  questions.clear();
}

function showSaves() {
  void openSaves(player, sheet);
}

byId("undo").addEventListener("click", () => player.play("undo"));
byId("saves").addEventListener("click", showSaves);
byId("options").addEventListener("click", () => options.open(sheet));
byId("trace").addEventListener("click", () => {
  const isOn = byId("trace").ariaPressed !== "true";
  if (player.play(isOn ? "@trace on" : "@trace off")) byId("trace").ariaPressed = String(isOn);
});
byId("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  const [name, password] = [inputById("name"), inputById("password")];
  const create = event.submitter?.id === "create";
  if (link.send({ type: "signIn", name: name.value.trim(), password: password.value, create })) password.value = "";
  byId("sign-in-trouble").textContent = "";
});
// Safari lays its keyboard over the page, and does not make the page shorter.
visualViewport?.addEventListener("resize", () => {
  if (visualViewport?.scale !== 1) return;
  document.body.style.height = `${visualViewport.height}px`;
  scrollTo(0, 0);
});

link.open(false);
