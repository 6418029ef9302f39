// @ts-check
// The cells that cannot be played although it is the reader's turn, and why.

import { smallBoardObjection } from "../board/small-boards.js";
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
export function objectionTo(game, position, cell) {
  const { cells, turn, settled, legal, fading, smallBoards } = position;
  if (turn === null) return null;
  if (cell === fading) return { text: "That mark vanishes only after this move. Choose an empty cell.", lines: [] };
  if (smallBoards && cells[cell] === null && legal?.length && !legal.includes(cell)) {
    return { text: smallBoardObjection(game, position, cell), lines: [] };
  }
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
