// @ts-check
// Which of three looks a board has: marks in cells, stones on a grid, or discs in a rack.

import { preferences } from "../preferences.js";

const FEWEST_LINES = 9;

/**
 * Marks that somebody chose are never swapped for stones or plain discs.
 * @param {Setup} setup
 */
export function isPlainPair({ players }) {
  return players.length === 2 && players.every(({ mark }) => mark === "X" || mark === "O");
}

/** @param {Setup} setup */
export function canShowStones(setup) {
  const { rows, columns, win_length: length, variant } = setup;
  return isPlainPair(setup) && length === 5 && variant !== "gravity" && Math.min(rows, columns) >= FEWEST_LINES;
}

/**
 * @param {Setup} setup
 * @returns {"marks" | "stones" | "discs"}
 */
export function lookOf(setup) {
  if (setup.variant === "gravity") return "discs";
  return preferences.chosen.stones && canShowStones(setup) ? "stones" : "marks";
}

/**
 * The first to move has the black stones, whatever their mark, unless the position was set up. Discs go by the mark,
 * and so last through a rematch.
 * @param {Setup} setup
 * @param {string} mark
 * @returns {"black" | "white" | "red" | "yellow" | null} null where the piece shows the mark itself
 */
export function plainColourOf(setup, mark) {
  const look = lookOf(setup);
  if (look === "stones") return mark === (setup.setup_moves ? "X" : setup.players[0].mark) ? "black" : "white";
  if (look === "discs" && isPlainPair(setup)) return mark === "X" ? "red" : "yellow";
  return null;
}

/** @param {number} column from 0 */
export function columnLetter(column) {
  return String.fromCharCode("a".charCodeAt(0) + column);
}
