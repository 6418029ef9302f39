// @ts-check
// What the browser keeps of the games that were last studied: their reviews, and notes that are not yet stored.

import { keep, recall } from "../kept.js";

const MOST_GAMES = { edits: Infinity, lines: Infinity, reviews: 30 };

/**
 * @param {keyof typeof MOST_GAMES} kind
 * @returns {Map<string, any>} oldest first
 */
function savedOf(kind) {
  return new Map(recall("localStorage", kind) ?? []);
}

/**
 * @param {keyof typeof MOST_GAMES} kind
 * @param {string} id
 */
export function saved(kind, id) {
  return savedOf(kind).get(id);
}

/** @param {keyof typeof MOST_GAMES} kind */
export function savedIds(kind) {
  return [...savedOf(kind).keys()];
}

/**
 * @param {keyof typeof MOST_GAMES} kind
 * @param {string} id
 * @param {unknown} value null to keep none
 */
export function save(kind, id, value) {
  const games = savedOf(kind);
  games.delete(id);
  if (value !== null) games.set(id, value);
  keep("localStorage", kind, [...games].slice(-MOST_GAMES[kind]));
}
