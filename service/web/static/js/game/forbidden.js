// @ts-check
// The cells that cannot be played although it is the reader's turn, and why.

import { capitalised, listOf, placeIn, sideOf } from "../words.js";
import { linesAtFault } from "./fouls.js";

/** @type {Record<string, string>} the server's reasons, for somebody who is new to renju */
const FOULS = {
  "an overline": "more than five in a row",
  "two fours": "two fours at once",
  "two open threes": "two open threes at once",
};

/**
 * @param {Game} game
 * @param {Position} position
 * @param {number} cell
 * @returns {{text: string, lines: number[][]} | null} null if there is nothing to explain
 */
export function objectionTo(game, { cells, turn, settled }, cell) {
  if (turn === null) return null;
  if (game.variant === "gravity") {
    const isFull = cells[cell % game.columns] !== null;
    return isFull ? { text: `${capitalised(placeIn(game, cell))} is full. Choose another.`, lines: [] } : null;
  }
  if (!settled || !game.forbidden_cells.includes(cell)) return null;
  const lines = linesAtFault(game, cells, cell, turn);
  const named = listOf(lines.map((stones) => stones.map((stone) => placeIn(game, stone)).join("–")));
  return { text: `${forbiddenInWords(game, cell)}: ${named}. Renju forbids that to the first player.`, lines };
}

/**
 * @param {Game} game
 * @param {number} cell
 */
function forbiddenInWords(game, cell) {
  const reason = game.forbidden_reasons[game.forbidden_cells.indexOf(cell)];
  return `${sideOf(game, game.turn)} may not play ${placeIn(game, cell)}. It would make ${FOULS[reason] ?? reason}`;
}

/**
 * @param {Game} game
 * @param {Position} position
 * @returns {[number, Note][]}
 */
export function forbiddenNotes(game, position) {
  const cells = position.settled ? game.forbidden_cells : [];
  return cells.map((cell) => [cell, { kind: "forbidden", words: forbiddenInWords(game, cell) }]);
}
