// @ts-check
// Asks the server what moves lead to, in the games whose rules the page does not know.

import { ApiError } from "./api.js";
import { Model } from "./model.js";
import { send } from "./net/send.js";
import { showError } from "./notices.js";

const MOST_KEPT = 5000;

/**
 * @typedef {Pick<Game, "board" | "status" | "turn" | "winner" | "winning_cells" | "legal_cells" | "sends_to" |
 *   "small_boards" | "vanishes_next">} Ruling
 */

/**
 * A position's fields, from a game or from the server's answer.
 * @param {Ruling} ruling
 */
export function factsOf(ruling) {
  const { status, turn, winner, legal_cells: legal, sends_to: sendsTo } = ruling;
  return {
    cells: ruling.board.flat(),
    status,
    turn,
    winner,
    winningCells: ruling.winning_cells,
    legal,
    sendsTo: new Map(sendsTo?.map((board, index) => [legal[index], board])),
    sentTo: undefined,
    smallBoards: ruling.small_boards,
    fading: ruling.vanishes_next,
  };
}

/**
 * What a move is sure to do to the board, for as long as the server has not said the rest.
 * @param {Pick<Position, "cells" | "fading" | "sendsTo" | "smallBoards">} position
 * @param {Move} move
 */
export function foreseen({ cells, fading, sendsTo, smallBoards }, { cell, mark }) {
  const kept = cells.map((owner, at) => (at === fading ? null : owner));
  return { cells: kept.with(cell, mark), legal: undefined, sendsTo: undefined, sentTo: sendsTo?.get(cell), smallBoards, fading: null };
}

class Referee extends Model {
  /** @type {Map<string, ReturnType<typeof factsOf>>} */
  #known = new Map();
  /** @type {Set<string>} the lines that have been asked about, and not yet answered */
  #asked = new Set();

  /**
   * The facts after these moves. If they are not known yet, the whole line is asked for, and watchers are told.
   * @param {Setup} setup
   * @param {Pick<Position, "moves" | "start">} position
   */
  factsAfter({ rows, columns, win_length, variant, players }, { moves, start }) {
    const terms = { rows, columns, win_length, variant, marks: players.map(({ mark }) => mark), ...start };
    const cells = moves.map(({ cell }) => cell);
    const key = keyOf(terms, cells);
    if (!this.#known.has(key) && ![...this.#asked].some((line) => line.startsWith(key))) this.#ask(terms, cells, key);
    return this.#known.get(key);
  }

  /**
   * @param {object} terms
   * @param {number[]} cells
   * @param {string} key
   */
  async #ask(terms, cells, key) {
    if (this.#known.size > MOST_KEPT) this.#known.clear();
    this.#asked.add(key);
    const keys = [...cells, null].map((_, ply) => keyOf(terms, cells.slice(0, ply)));
    const first = keys.findIndex((each) => !this.#known.has(each));
    try {
      const rulings = await rulingsOn(terms, cells, first);
      // A line from an address may stop at an illegal move. The board then stays as it was, and takes no more.
      keys.slice(first).forEach((each, index) => {
        this.#known.set(each, factsOf(rulings[index] ?? { ...rulings[rulings.length - 1], legal_cells: [], sends_to: null }));
      });
    } catch (error) {
      return showError(error);
    } finally {
      this.#asked.delete(key);
    }
    this.changed();
  }
}

/**
 * @param {object} terms
 * @param {number[]} cells
 */
function keyOf(terms, cells) {
  return `${JSON.stringify(terms)}${cells.map((cell) => `${cell} `).join("")}`;
}

/**
 * @param {object} terms
 * @param {number[]} moves
 * @param {number} first the ply of the first position that is wanted
 * @returns {Promise<Ruling[]>} at least one
 */
async function rulingsOn(terms, moves, first) {
  try {
    return (await send("POST", "v1/engine/positions", { body: { ...terms, moves, from_ply: first } })).positions;
  } catch (error) {
    const illegal = error instanceof ApiError && /^moves\[(\d+)\]/.exec(error.errors[0]?.field ?? "");
    if (!illegal) throw error;
    const legal = Number(illegal[1]);
    const rulings = await rulingsOn(terms, moves.slice(0, legal), Math.min(first, legal));
    return first > legal ? [{ ...rulings[0], legal_cells: [], sends_to: null }] : rulings;
  }
}

export const referee = new Referee();
