// Saving and loading are the game's own commands, so its story tells of them and asks before anything is lost.

/** @import {Answer, Player} from "./protocol.js" */
/** @import {Sheet} from "./sheet.js" */
import { button, download, fromBase64, make } from "./dom.js";
import { LARGEST_SAVE } from "./protocol.js";

/**
 * @param {Player} player
 * @param {Sheet} sheet
 */
export async function openSaves(player, sheet) {
  const list = make("ul", { class: "saves" });
  const trouble = make("p", { role: "alert", class: "trouble" });

  /** @param {Answer} answer */
  function show(answer) {
    trouble.textContent = answer.type === "failed" ? answer.text : "";
    if (answer.type === "file") download(answer.name, new Blob([fromBase64(answer.data)]));
    if (answer.type === "saves") list.replaceChildren(...answer.saves.map(entry));
  }

  /** @param {[string, string]} save */
  function entry([name, summary]) {
    return make(
      "li",
      {},
      make("div", {}, make("b", {}, name), make("small", {}, summary)),
      button("Load", () => player.play(`load ${name}`), { "aria-label": `Load ${name}` }),
      button("Export", () => player.ask({ type: "export", name }).then(show), { "aria-label": `Export ${name}` }),
    );
  }

  const name = make("input", { "aria-label": "Name of the save", maxlength: "40", autocomplete: "off" });
  const form = make("form", { class: "row" }, name, make("button", { class: "primary" }, "Save"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    player.play(`save ${name.value.trim() || name.placeholder}`);
  });

  const file = make("input", { type: "file", hidden: "" });
  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    if (chosen.size > LARGEST_SAVE) {
      trouble.textContent = `A save of more than ${LARGEST_SAVE / 1e6} MB cannot be imported.`;
    } else {
      show(await player.ask({ type: "import", name: chosen.name, data: await toBase64(chosen) }));
    }
    file.value = "";
  });

  const saves = await player.ask({ type: "askSaves" });
  show(saves);
  const taken = saves.type === "saves" ? saves.saves.map(([one]) => one) : [];
  let number = 1;
  while (taken.includes(`game ${number}`)) number++;
  name.placeholder = `game ${number}`;
  sheet.open("Saves", [
    make("p", { class: "faint" }, "Keep a copy of the game to come back to."),
    form,
    list,
    make(
      "div",
      { class: "row" },
      button("Export", () => player.ask({ type: "export" }).then(show)),
      button("Import", () => file.click()),
      button("New game", () => player.play("new")),
    ),
    file,
    trouble,
  ]);
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function toBase64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("loadend", () => resolve(String(reader.result ?? "").split("base64,")[1] ?? ""));
    reader.readAsDataURL(blob);
  });
}
