// @ts-check
// Sends records to the server: one game, or all those of a file.

import { send } from "../net/send.js";
import { account } from "../session/account.js";
import { listOf } from "../words.js";

export const LARGEST_FILE = 1024 * 1024;
const MOST_NAMED = 8;
/** @type {Record<string, string>} */
const DROPPED = {
  variation: "a side line that is illegal or past the limits",
  AP: "the program’s name",
  BL: "clock times",
  WL: "clock times",
  BR: "ranks",
  WR: "ranks",
  GN: "the game’s name",
  PC: "the place",
  RO: "the round",
  DT: "the date",
  Date: "the date",
  EV: "the end of the event’s name",
  "end of a name": "the end of a long name",
  "end of a comment": "the end of a long comment",
  "illegal last move": "an illegal last move",
};

/** @typedef {{number: number, detail: string, duplicate_of: string | null}} Skipped */

/**
 * @param {Blob | string} record text is sent as UTF-8, whatever it says of the file that it came from
 * @param {Record<string, string>} [query]
 */
export async function importRecord(record, query = {}) {
  const isText = typeof record === "string";
  const search = new URLSearchParams(isText ? { ...query, encoding: "utf-8" } : query);
  await account.ensure();
  return send("POST", `v1/games/import?${search}`, { body: isText ? new Blob([record]) : record });
}

/**
 * An SGF collection that is too large for one request, cut between its games.
 * @param {Blob} file
 * @returns {Promise<{pieces: Blob[], count: number} | null>} null if it cannot be cut so
 */
export async function piecesOf(file) {
  // One character for each byte, so that a place in the text is a place in the file.
  const text = new TextDecoder("latin1").decode(await file.arrayBuffer());
  const ends = [...[...text.matchAll(/\)\s*(?=\(;\s*(?:FF|GM)\[\d+\])/g)].map((found) => found.index + 1), file.size];
  const pieces = [];
  let start = 0;
  for (const [index, end] of ends.entries()) {
    if (end - start > LARGEST_FILE) return null;
    if ((ends[index + 1] ?? Infinity) - start <= LARGEST_FILE) continue;
    pieces.push(file.slice(start, end));
    start = end;
  }
  return { pieces, count: ends.length };
}

/**
 * @param {(Blob | string)[]} pieces
 * @param {Record<string, string>} query
 * @param {(done: number) => void} onProgress
 */
export async function importAll(pieces, query, onProgress) {
  const report = { imported: 0, skipped: /** @type {Skipped[]} */ ([]), dropped: /** @type {string[]} */ ([]) };
  for (const piece of pieces) {
    const before = report.imported + report.skipped.length;
    onProgress(before);
    const [arrived, done] = [new Set(), new AbortController()];
    // Each game is on the session's stream as soon as it is stored.
    account.follow({ onGame: (game) => game.version === 1 && onProgress(before + arrived.add(game.id).size) }, done.signal);
    /** @type {{imported: string[], skipped: Skipped[], dropped: string[]}} */
    const { imported, skipped, dropped } = await importRecord(piece, { ...query, all: "true" }).finally(() => done.abort());
    report.imported += imported.length;
    report.skipped = report.skipped.concat(skipped.map((game) => ({ ...game, number: before + game.number })));
    report.dropped = report.dropped.concat(dropped);
  }
  return report;
}

/** @param {string[]} dropped */
export function droppedInWords(dropped) {
  const names = [...new Set(dropped.map((name) => (Object.hasOwn(DROPPED, name) ? DROPPED[name] : name)))];
  const more = names.length > MOST_NAMED ? ["more"] : [];
  return names.length ? `Not kept from the record: ${listOf([...names.slice(0, MOST_NAMED), ...more])}.` : "";
}
