// The client's side of protocol.py, which documents each message.

export const VERSION = 1;
export const LARGEST_SAVE = 16_000_000;

/**
 * @typedef {{spans: [text: string, style?: string][], kind?: string}} Row
 * @typedef {{label: string, line: string, group?: string}} Action
 * @typedef {{label: string, value: number | string, most?: number, least?: number}} Stat
 * @typedef {{name: string, count?: number, note?: string, depth?: number}} Thing
 * @typedef {{place: string, exits: Action[], people: Thing[], things: Thing[]}} Here
 * @typedef {{name: string, status: "open" | "finished" | "failed", task: string}} Quest
 * @typedef {{name: string, x: number, y: number, ways: [string, number | null][], line?: string}} Place
 * @typedef {{who?: string, here?: Here, choices?: Action[], stats?: Stat[], gear?: [string, Thing | null][],
 *   pack?: Thing[] | null, journal?: Quest[], map?: Place[], outcome?: string | null}} State
 *
 * @typedef {{type: "told", number: number, rows: Row[], said?: string, ok?: boolean}} Told
 * @typedef {{type: "welcome", protocol: number, token: string, title: string, shared?: boolean, author?: boolean}} Welcome
 * @typedef {{type: "completions", id: number, offers: [line: string, label: string, help: string][]}
 *   | {type: "verbs", id: number, actions: Action[]}
 *   | {type: "saves", id: number, saves: [name: string, summary: string][]}
 *   | {type: "file", id: number, name: string, data: string}
 *   | {type: "failed", id: number, text: string}} Answer
 * @typedef {Told | Welcome | Answer | (State & {type: "state"})
 *   | {type: "signInWanted", reason?: string}
 *   | {type: "busy", seconds?: number, label?: string, stop?: string}
 *   | {type: "secret", prompt: string}
 *   | {type: "faults", faults: string[], broken?: boolean}
 *   | {type: "bye", reason: "elsewhere" | "ended" | "refused", text: string}} Reply
 *
 * @typedef {{type: "complete", text: string} | {type: "askVerbs", name?: string} | {type: "askSaves"}
 *   | {type: "export", name?: string} | {type: "import", name: string, data: string}} Question
 * @typedef {{type: "hello", protocol: number, token?: string, seen?: number, take?: boolean}
 *   | {type: "signIn", name: string, password: string, create: boolean}
 *   | {type: "line", text: string}
 *   | (Question & {id: number})} Request
 */

/**
 * What the page says of its game. Only a published one has `opening` and `engine`.
 * @typedef {{title: string, author: string, cover: string, colours: {accent?: string, paper?: string},
 *   names: string[], opening?: Reply[], engine?: Engine, licences?: string}} Game
 * @typedef {{id: string, hasSnapshot: boolean, archives: {url?: string, element?: string, size: number}[]}} Engine
 *
 * A way to a game. `send` says whether the request will get there.
 * @typedef {{open(take: boolean): void, send(request: Request): boolean}} Link
 *
 * What a link tells the page.
 * @typedef {object} Listener
 * @property {(replies: Reply[]) => void} receive
 * @property {(story: Told[]) => void} restore Replaces the story.
 * @property {(label: string, part?: number) => void} waiting With no label, the wait is over.
 * @property {(trouble: string) => void} storage With no trouble, all is well again.
 *
 * What the parts of the page may ask of the game.
 * @typedef {object} Player
 * @property {(line: string) => boolean} play
 * @property {(question: Question) => Promise<Answer>} ask
 * @property {(name: string, from: Element) => void} tap
 */
