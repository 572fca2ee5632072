/** @import {Child} from "./dom.js" */
import { byId, present, refill } from "./dom.js";

/** The one dialog: a drawer on a phone, and elsewhere a card in the middle or beside what was clicked. */
export class Sheet {
  #dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
  #body = byId("sheet-body");
  /** @type {unknown} */
  #about;
  /** @type {DOMRect | undefined} */
  #beside;

  constructor() {
    byId("sheet-close").addEventListener("click", () => this.close());
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && this.close());
    new ResizeObserver(() => this.#place()).observe(this.#dialog);
  }

  /**
   * @param {string} title
   * @param {Child[]} children
   * @param {{about?: unknown, beside?: Element, isWide?: boolean}} how
   */
  open(title, children, { about, beside, isWide } = {}) {
    this.#about = about;
    if (!beside || !this.#dialog.contains(beside)) this.#beside = beside?.getBoundingClientRect();
    byId("sheet-title").textContent = title;
    this.#body.replaceChildren(...present(children));
    this.#dialog.className = this.#beside ? "beside" : isWide ? "wide" : "";
    if (!this.#dialog.open) this.#dialog.showModal();
    const first = this.#body.querySelector("button, input:checked, [tabindex]");
    (first instanceof HTMLElement ? first : byId("sheet-close")).focus({ preventScroll: true });
    this.#place();
  }

  /** @param {unknown} about */
  isShowing(about) {
    return this.#dialog.open && this.#about === about;
  }

  /** @param {Child[]} children */
  refill(...children) {
    refill(this.#body, ...children);
  }

  /** Returns whether it was open. */
  close() {
    const wasOpen = this.#dialog.open;
    this.#dialog.close();
    return wasOpen;
  }

  #place() {
    if (!this.#beside) return;
    const { offsetWidth: width, offsetHeight: height, style } = this.#dialog;
    const { left, top, bottom } = this.#beside;
    const gap = 8;
    const y = bottom + height + 2 * gap < innerHeight ? bottom + gap : top - height - gap;
    style.setProperty("--x", `${Math.max(gap, Math.min(left, innerWidth - width - gap))}px`);
    style.setProperty("--y", `${Math.max(gap, y)}px`);
  }
}
