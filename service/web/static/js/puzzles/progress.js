// @ts-check
// What the browser remembers of puzzles: a run for each game, and how the latest puzzles went.

import { keep, recall } from "../kept.js";

export const VARIANTS = ["freestyle", "gravity", "renju"];
const [SHORTEST, LONGEST] = [2, 4];
const SOLVED_FOR_A_STEP = 3;
const MOST_RESULTS = 500;

/** @typedef {"hinted" | "helped" | "solved" | "failed" | "mended"} Result once solved, hinted is helped and failed is mended */
/** @typedef {{streak: number, best: number, current: string | null}} Run `current` is the puzzle that it has reached */

/** @type {object} stands in where the browser stores nothing */
let unkept = {};

/**
 * Read anew each time, since another tab may have changed it.
 * @returns {{variant: string, runs: Record<string, Run>, results: [string, Result][]}}
 */
function read() {
  return { variant: VARIANTS[0], runs: {}, results: [], ...(recall("localStorage", "puzzles") ?? unkept) };
}

/** @param {Partial<ReturnType<typeof read>>} changes */
function write(changes) {
  unkept = { ...read(), ...changes };
  keep("localStorage", "puzzles", unkept);
}

/** @param {string | null} [chosen] is remembered, if there are puzzles of it */
export function variantFor(chosen) {
  if (chosen && VARIANTS.includes(chosen)) write({ variant: chosen });
  return read().variant;
}

/**
 * @param {string} variant
 * @returns {Run}
 */
export function runOf(variant) {
  return read().runs[variant] ?? { streak: 0, best: 0, current: null };
}

/**
 * @param {string} variant
 * @param {Partial<Run>} changes
 */
export function changeRun(variant, changes) {
  write({ runs: { ...read().runs, [variant]: { ...runOf(variant), ...changes } } });
}

/** @param {number} streak */
export function lengthAt(streak) {
  return Math.min(LONGEST, SHORTEST + Math.floor(streak / SOLVED_FOR_A_STEP));
}

/**
 * How many more must be solved before the puzzles get longer; null once they are at their longest.
 * @param {number} streak
 */
export function leftAt(streak) {
  return lengthAt(streak) === LONGEST ? null : SOLVED_FOR_A_STEP - (streak % SOLVED_FOR_A_STEP);
}

/** @param {string} id */
export function resultOf(id) {
  return new Map(read().results).get(id);
}

/** @param {string} id */
export function isSettled(id) {
  return ![undefined, "hinted"].includes(resultOf(id));
}

/** @param {string} id */
export function isSolved(id) {
  return ["solved", "helped", "mended"].includes(resultOf(id) ?? "");
}

/**
 * Only a puzzle's first result counts, so a reload neither mends a streak nor adds to it.
 * @param {Puzzle} puzzle
 * @param {"hinted" | "solved" | "failed"} event
 */
export function record({ id, variant }, event) {
  const note = (/** @type {Result} */ result) => write({ results: [...new Map(read().results).set(id, result)].slice(-MOST_RESULTS) });
  if (event === "solved" && resultOf(id) === "failed") note("mended");
  if (isSettled(id)) return;
  const result = event === "solved" && resultOf(id) === "hinted" ? "helped" : event;
  note(result);
  const run = runOf(variant);
  const streak = result === "failed" ? 0 : run.streak + Number(result === "solved");
  changeRun(variant, { streak, best: Math.max(run.best, streak) });
}
