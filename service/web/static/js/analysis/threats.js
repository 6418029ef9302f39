// @ts-check
// Finds the threat that a mistake left, so that it can be drawn rather than named.

import { needsReferee } from "../variants.js";
import { listOf, placeIn, sideOf } from "../words.js";
import { after, isLegal, linesMadeBy } from "./rules.js";

/**
 * @param {Setup} setup
 * @param {Position} position just after the mistake
 * @param {number[]} refutation
 * @returns {{lines: number[][], words: string} | null}
 */
export function threatIn(setup, position, refutation) {
  const { cells, turn } = position;
  if (turn === null || refutation.length === 0 || needsReferee(setup)) return null;
  const side = sideOf(setup, turn);
  const places = (/** @type {{cell: number}[]} */ wins) => wins.map(({ cell }) => placeIn(setup, cell));

  const atOnce = winsOf(setup, cells, turn);
  if (atOnce.length) {
    return { lines: atOnce.flatMap(({ lines }) => lines), words: `${side} completes the marked line at ${places(atOnce)[0]}.` };
  }
  const wins = winsOf(setup, cells.with(refutation[0], turn), turn);
  if (wins.length > 1) {
    const first = placeIn(setup, refutation[0]);
    const words = `After ${first}, ${side} can complete a marked line at ${listOf(places(wins))}, and only one can be blocked.`;
    return { lines: joined(wins.flatMap(({ lines }) => lines)), words };
  }
  const end = refutation.reduce((before, cell) => (isLegal(setup, before, cell) ? after(setup, before, cell) : before), position);
  if (end.winner !== turn || !end.move) return null;
  return { lines: linesMadeBy(setup, end.cells, end.move.cell, turn), words: `The numbered moves end in ${side}’s marked line.` };
}

/**
 * @param {Setup} setup
 * @param {(string | null)[]} cells
 * @param {string} turn
 */
function winsOf(setup, cells, turn) {
  return [...cells.keys()]
    .map((cell) => ({ cell, lines: cells[cell] === null ? linesMadeBy(setup, cells, cell, turn) : [] }))
    .filter(({ cell, lines }) => lines.length && isLegal(setup, { cells, turn }, cell));
}

/**
 * Lines that overlap, as an open four's two do, are drawn as one.
 * @param {number[][]} lines
 */
function joined(lines) {
  /** @type {number[][]} */
  const whole = [];
  for (const line of lines) {
    const twin = whole.find((other) => other.filter((cell) => line.includes(cell)).length > 1);
    if (twin) twin.push(...line);
    else whole.push([...line]);
  }
  return whole.map((line) => line.sort((one, other) => one - other));
}
