// Small conveniences that outlast the page. A browser may refuse to keep them, and play goes on without.

/**
 * @template T
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(where, key, otherwise) {
  try {
    return JSON.parse(window[where].getItem(`questbus ${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} key
 * @param {unknown} value
 */
export function remember(where, key, value) {
  try {
    window[where].setItem(`questbus ${key}`, JSON.stringify(value));
  } catch {
    // The game itself is kept elsewhere, and says so if it cannot be.
  }
}
