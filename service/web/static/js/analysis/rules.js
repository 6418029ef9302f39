// @ts-check
// Moves on a board that no game on the server stands behind: a side line, or a puzzle. In a game that needs the
// referee, a position is only foreseen until `settle` has completed it.

import { forbiddenNotes, objectionTo } from "../game/forbidden.js";
import { linesAtFault } from "../game/fouls.js";
import { targetsOf } from "../game/position.js";
import { foreseen, referee } from "../referee.js";
import { needsReferee } from "../variants.js";

const DIRECTIONS = [[0, 1], [1, 0], [1, 1], [1, -1]];
/** @type {Record<number, string>} by the number of stones in a line at fault */
const FOULS = { 3: "two open threes", 4: "two fours" };

/**
 * The set-up of two nameless players.
 * @param {Rules} rules
 * @returns {Setup}
 */
export function plainSetup({ rows, columns, win_length, variant }) {
  return { rows, columns, win_length, variant, players: ["X", "O"].map((mark) => ({ mark, name: null })) };
}

/**
 * @param {Setup} setup
 * @param {(string | null)[]} cells
 * @param {string} turn
 * @returns {Position}
 */
export function startOf(setup, cells = Array(setup.rows * setup.columns).fill(null), turn = setup.players[0].mark) {
  const unplayed = { moves: [], move: undefined, ply: 0, live: false, settled: false };
  const start = { ...unplayed, cells, turn, status: "playing", winner: null, winningCells: [] };
  if (needsReferee(setup)) return cells.some(Boolean) ? { ...start, start: { board: cells, turn } } : start;
  return judged(setup, start, [...cells.keys()].filter((cell) => cells[cell] !== null));
}

/**
 * @param {Setup} setup
 * @param {Position} position
 * @param {number} cell a legal one
 * @returns {Position}
 */
export function after(setup, position, cell) {
  const move = { mark: String(position.turn), cell };
  const next = { ...position, moves: [...position.moves, move], move, ply: position.ply + 1, turn: markAfter(setup, move.mark) };
  if (needsReferee(setup)) return { ...next, ...foreseen(position, move) };
  return judged(setup, { ...next, cells: position.cells.with(cell, move.mark) }, [cell]);
}

/**
 * Completes a foreseen position in place, or else has the referee ask about it.
 * @param {Setup} setup
 * @param {Position} position
 */
export function settle(setup, position) {
  if (needsReferee(setup) && !position.legal) Object.assign(position, referee.factsAfter(setup, position));
}

/**
 * @param {Setup} setup
 * @param {string | null} mark
 */
export function markAfter({ players }, mark) {
  return players[(players.findIndex((player) => player.mark === mark) + 1) % players.length].mark;
}

/**
 * @param {Setup} setup
 * @param {Position} position
 * @param {number[]} fresh the cells that a winning line may run through
 * @returns {Position}
 */
function judged(setup, position, fresh) {
  const { cells } = position;
  const winningCells = [...new Set(fresh.flatMap((cell) => linesMadeBy(setup, cells, cell, cells[cell]).flat()))];
  const canMove = cells.some((_, cell) => isLegal(setup, position, cell));
  if (canMove && winningCells.length === 0) return position;
  return { ...position, status: "finished", turn: null, winner: cells[winningCells[0]] ?? null, winningCells };
}

/**
 * The winning lines that `mark` has once it stands on `cell`, each in order along it.
 * @param {Setup} setup
 * @param {(string | null)[]} cells
 * @param {number} cell
 * @param {string | null} mark
 */
export function linesMadeBy(setup, cells, cell, mark) {
  const mustBeExact = setup.variant === "exact" || isRestricted(setup, mark);
  const ownStart = (/** @type {number[]} */ ray) => ray.slice(0, [...ray, -1].findIndex((at) => cells[at] !== mark));
  return raysFrom(setup, cell)
    .map(([behind, ahead]) => [...ownStart(behind).reverse(), cell, ...ownStart(ahead)])
    .filter(({ length }) => (mustBeExact ? length === setup.win_length : length >= setup.win_length));
}

/**
 * For each direction, the cells on either side of one, from the nearest to the edge.
 * @param {Rules} rules
 * @param {number} cell
 */
export function raysFrom({ rows, columns }, cell) {
  return DIRECTIONS.map(([down, right]) =>
    [-1, 1].map((sign) => {
      const ray = [];
      let [row, column] = [Math.floor(cell / columns), cell % columns];
      for (;;) {
        [row, column] = [row + sign * down, column + sign * right];
        if (row < 0 || row >= rows || column < 0 || column >= columns) return ray;
        ray.push(row * columns + column);
      }
    }),
  );
}

/**
 * @param {Setup} setup
 * @param {string | null} mark
 */
function isRestricted({ variant, players }, mark) {
  return variant === "renju" && mark === players[0].mark;
}

/**
 * @param {Setup} setup
 * @param {Pick<Position, "cells" | "turn" | "legal">} position
 * @param {number} cell
 */
export function isLegal(setup, { cells, turn, legal }, cell) {
  if (needsReferee(setup)) return legal?.includes(cell) ?? cell in cells;
  if (turn === null || cells[cell] !== null) return false;
  if (setup.variant === "gravity") return cells[cell + setup.columns] !== null;
  return !isRestricted(setup, turn) || linesAtFault(setup, cells, cell, turn).length === 0;
}

/**
 * What a press on each cell plays, the notes on the forbidden points, and why a press does nothing.
 * @param {Setup} setup
 * @param {Position} position
 */
export function choicesIn(setup, position) {
  const { cells, turn } = position;
  /** @type {Map<number, number>} */
  const targets = turn === null ? new Map() : targetsOf(setup, position);
  const forbidden = [...targets.keys()].filter((cell) => !isLegal(setup, position, Number(targets.get(cell))));
  for (const cell of forbidden) targets.delete(cell);
  const reasons = forbidden.map((cell) => FOULS[linesAtFault(setup, cells, cell, String(turn))[0].length] ?? "an overline");
  // A game gets these from the server, and the words for them are the same.
  const game = /** @type {Game} */ ({ ...setup, turn, forbidden_cells: forbidden, forbidden_reasons: reasons });
  const known = { ...position, settled: true };
  return {
    targets,
    notes: forbiddenNotes(game, known),
    objectionTo: (/** @type {number} */ cell) => objectionTo(game, known, cell),
  };
}
