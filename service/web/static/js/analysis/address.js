// @ts-check
// The address of the analysis board, which holds its position and its mode.

import { addressOf } from "../router.js";
import { rulesOf } from "../session/starting.js";
import { isVariant, USUAL_RULES } from "../variants.js";
import { cellName } from "../words.js";
import { plainSetup, startOf } from "./rules.js";

const GOMOKU = { rows: 15, columns: 15, win_length: 5, variant: "freestyle" };
const [SHORTEST_SIDE, LONGEST_SIDE] = [3, 20];

/** @param {Record<string, string | number | false | undefined>} fields those that are false or empty are left out */
export function analysisAddress(fields) {
  const given = Object.entries(fields).filter(([, value]) => value || value === 0);
  return addressOf({ view: "analysis", ...Object.fromEntries(given) });
}

/** @param {string} id of a game, whose review opens at its turning point */
export function reviewAddress(id) {
  return analysisAddress({ id, review: "on" });
}

/**
 * The fields that name a board without a game.
 * @param {Rules} rules
 * @param {Pick<Position, "cells" | "turn">} [start] if it has stones whose order is not known
 */
export function boardFields(rules, start) {
  if (!start?.cells.some(Boolean)) return rulesOf(rules);
  return { ...rulesOf(rules), board: start.cells.map((mark) => mark ?? ".").join(""), turn: start.turn ?? "" };
}

/**
 * @param {URLSearchParams} query
 * @returns {{setup: Setup, start: Position} | null} null if the address names no board that can be
 */
export function boardIn(query) {
  const variant = query.get("variant") ?? GOMOKU.variant;
  const usual = USUAL_RULES[variant] ?? GOMOKU;
  const measure = (/** @type {"rows" | "columns" | "win_length"} */ name) => Number(query.get(name) ?? usual[name]);
  const [rows, columns, length] = [measure("rows"), measure("columns"), measure("win_length")];
  const board = query.get("board");
  const isSide = (/** @type {number} */ side) => Number.isInteger(side) && side >= SHORTEST_SIDE && side <= LONGEST_SIDE;
  if (![rows, columns, length].every(isSide) || length > Math.max(rows, columns) || !isVariant(variant)) return null;
  if (board !== null && !new RegExp(`^[XO.]{${rows * columns}}$`).test(board)) return null;
  const setup = plainSetup({ rows, columns, win_length: length, variant });
  const cells = board === null ? undefined : [...board].map((mark) => (mark === "." ? null : mark));
  return { setup, start: startOf(setup, cells, query.get("turn") === "O" ? "O" : "X") };
}

/**
 * @param {Rules} rules
 * @param {number[]} cells
 */
export function namesOf(rules, cells) {
  return cells.map((cell) => cellName(rules, cell)).join("");
}

/**
 * @param {Rules} rules
 * @param {string | null} names such as "h8i9"
 * @returns {number[]} with -1 for a name that is off the board
 */
export function cellsIn(rules, names) {
  const all = Array.from({ length: rules.rows * rules.columns }, (_, cell) => cellName(rules, cell));
  return (names?.toLowerCase().match(/[a-z]\d+/g) ?? []).map((name) => all.indexOf(name));
}
