// @ts-check
// Values that outlive the page. A browser may refuse to store them, and the page then works without.

/** @typedef {"localStorage" | "sessionStorage"} Shelf for this browser, or for this tab */

// Several servers may share one host, under different paths.
const PREFIX = `tictactoe:${location.pathname}:`;
let isForgotten = false;

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @returns {any} null if nothing is kept
 */
export function recall(shelf, name) {
  try {
    return JSON.parse(window[shelf].getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} name
 * @param {unknown} value
 */
export function keep(shelf, name, value) {
  if (isForgotten) return;
  try {
    if (value === null) window[shelf].removeItem(PREFIX + name);
    else window[shelf].setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Storage is blocked or full.
  }
}

/** Drops all that is kept. Nothing more is kept until the page is loaded again, not even as it closes. */
export function forgetAll() {
  for (const shelf of /** @type {Shelf[]} */ (["localStorage", "sessionStorage"])) {
    try {
      for (const key of Object.keys(window[shelf])) if (key.startsWith(PREFIX)) window[shelf].removeItem(key);
    } catch {
      // Storage is blocked.
    }
  }
  isForgotten = true;
}
