// @ts-check
// Where puzzles come from, and their addresses.

import { after, plainSetup, startOf } from "../analysis/rules.js";
import { ApiError } from "../api.js";
import { send } from "../net/send.js";
import { addressOf } from "../router.js";
import { changeRun, isSettled, lengthAt, runOf } from "./progress.js";

const MOST_DRAWS = 4;

/** @param {Record<string, string | number>} [fields] none for the run */
export function puzzleAddress(fields) {
  return addressOf({ view: "puzzle", ...fields });
}

/**
 * @param {string} id
 * @param {string} [rest]
 */
export function puzzlePath(id, rest = "") {
  return `v1/puzzles/${encodeURIComponent(id)}${rest}`;
}

/** @param {string} variant */
export function dailyPath(variant) {
  return `v1/puzzles/daily?variant=${variant}`;
}

/**
 * The run stays at a puzzle until it is solved or failed, so that a hard one cannot be skipped.
 * @param {string} variant
 * @returns {Promise<Puzzle>}
 */
export async function nextInRun(variant) {
  const { streak, current } = runOf(variant);
  if (current && !isSettled(current)) {
    try {
      return await send("GET", puzzlePath(current));
    } catch (error) {
      if (!(error instanceof ApiError) || error.mayPass) throw error;
    }
  }
  for (let draws = 1; ; draws += 1) {
    const puzzle = await send("GET", `v1/puzzles/random?variant=${variant}&wins_in=${lengthAt(streak)}`);
    if (isSettled(puzzle.id) && draws < MOST_DRAWS) continue;
    changeRun(variant, { current: puzzle.id });
    return puzzle;
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {number[]} played from its position on
 * @param {Setup} setup
 */
export function positionOf(puzzle, played = [], setup = plainSetup(puzzle)) {
  return [...puzzle.moves, ...played].reduce((position, cell) => after(setup, position, cell), startOf(setup));
}
