// @ts-check
// Which of three looks a board has: marks in cells, stones on a grid, or discs in a rack.

import { preferences } from "../preferences.js";

const FEWEST_LINES = 9;

/**
 * Marks that somebody chose are never swapped for stones.
 * @param {Setup} setup
 */
export function canShowStones({ rows, columns, win_length: length, variant, players }) {
  const isPlainPair = players.length === 2 && players.every(({ mark }) => mark === "X" || mark === "O");
  return isPlainPair && length === 5 && variant !== "gravity" && Math.min(rows, columns) >= FEWEST_LINES;
}

/**
 * @param {Setup} setup
 * @returns {"marks" | "stones" | "discs"}
 */
export function lookOf(setup) {
  if (setup.variant === "gravity") return "discs";
  return preferences.chosen.stones && canShowStones(setup) ? "stones" : "marks";
}

/** @param {number} column from 0 */
export function columnLetter(column) {
  return String.fromCharCode("a".charCodeAt(0) + column);
}
