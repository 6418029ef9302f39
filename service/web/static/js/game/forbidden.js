// @ts-check
// The cells that renju forbids, and why.

import { nameOf, placeIn } from "../words.js";

/**
 * @param {Game} game
 * @param {number} cell
 * @returns {string | null} null if it is not forbidden
 */
export function forbiddenInWords(game, cell) {
  const index = game.forbidden_cells.indexOf(cell);
  if (index < 0) return null;
  return `${nameOf(game, game.turn)} may not play ${placeIn(game, cell)}: it makes ${game.forbidden_reasons[index]}.`;
}

/**
 * @param {Game} game
 * @param {Position} position
 * @returns {[number, Note][]}
 */
export function forbiddenNotes(game, position) {
  const cells = position.settled ? game.forbidden_cells : [];
  return cells.map((cell) => [cell, { kind: "forbidden", words: forbiddenInWords(game, cell) ?? "" }]);
}
