// @ts-check
// Today's puzzle, as a card on the home screen.

import { plainSetup } from "../analysis/rules.js";
import { ApiError, QUICKLY, request } from "../api.js";
import { mount, setText } from "../dom.js";
import { Thumbnails } from "../home/thumbnails.js";
import { titleOf } from "../phrases.js";
import { sideOf } from "../words.js";
import { isSolved, runOf, variantFor } from "./progress.js";
import { dailyPath, positionOf } from "./source.js";

/**
 * The card leads to the puzzle at once, and gets its details when they come.
 * @param {HTMLElement} place
 * @param {AbortSignal} signal
 */
export async function showDailyCard(place, signal) {
  const parts = mount("daily", place);
  const variant = variantFor();
  const { streak } = runOf(variant);
  parts.streak.hidden = streak === 0;
  setText(parts.count, String(streak));
  try {
    /** @type {Puzzle} */
    const puzzle = await request("GET", dailyPath(variant), QUICKLY);
    const setup = plainSetup(puzzle);
    const task = `${titleOf(puzzle)}: ${sideOf(setup, puzzle.turn)} wins in ${puzzle.wins_in}`;
    setText(parts.task, isSolved(puzzle.id) ? "Solved. Come back tomorrow." : task);
    const game = /** @type {Game} */ ({ ...setup, id: puzzle.id, version: 1, moves: positionOf(puzzle).moves });
    parts.picture.append(new Thumbnails(signal).draw(game));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}
