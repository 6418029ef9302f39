// @ts-check
// Who is waiting for a stranger, and for which game.

import { ApiError, QUICKLY, request } from "../api.js";
import { element, mount, onPress } from "../dom.js";
import { keepDrawn, Model } from "../model.js";
import { drawRows } from "../rows.js";
import { seek, wishInWords } from "../session/seek.js";
import { thumbnailOf } from "./thumbnails.js";

const LOOK_MS = 5000;
const MOST_SHOWN = 4;

/** @typedef {import("../session/seek.js").Wish} Wish */

/**
 * Shows nothing while nobody waits.
 * @param {HTMLElement} place
 * @param {{pool: () => string | null, onChoose: (terms: Wish) => void}} options
 * @param {AbortSignal} signal
 */
export function showWaiting(place, { pool, onChoose }, signal) {
  const parts = mount("waiting", place);
  const list = new Model();
  /** @type {{terms: Wish, count: number}[]} */
  let waiting = [];

  async function look() {
    if (document.hidden) return;
    try {
      ({ waiting } = await request("GET", `v1/matches?${new URLSearchParams({ pool: pool() ?? "" })}`, QUICKLY));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      waiting = [];
    }
    list.changed();
  }

  /** @param {{terms: Wish, count: number}} entry */
  function row({ terms, count }) {
    const [board, ...rest] = wishInWords(terms);
    const words = element("span", {}, element("b", {}, board), " ", element("small", {}, [...rest, `${count} waiting`].join(" · ")));
    const button = element("button", {}, thumbnailOf(terms, []), words, " ", element("span", { class: "button primary" }, "Play"));
    onPress(button, () => onChoose(terms));
    return element("li", {}, button);
  }

  function render() {
    // The server counts the reader too, who would have met anybody else on those terms.
    const own = seek.wish && String(wishInWords(seek.wish));
    const rows = waiting.map((entry) => ({ ...entry, id: String(wishInWords(entry.terms)) })).filter(({ id }) => id !== own);
    parts.root.hidden = rows.length === 0;
    drawRows(parts.list, rows.slice(0, MOST_SHOWN), row);
  }

  const looking = setInterval(look, LOOK_MS);
  signal.addEventListener("abort", () => clearInterval(looking));
  keepDrawn([list], render, signal);
  // The reader's own search counts until the next look, even once it is cancelled.
  seek.watch(look, signal);
  look();
}
