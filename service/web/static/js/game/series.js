// @ts-check
// The games that rematches join to this one: the score so far, and the game that came next.

import { ApiError, gamePath, QUICKLY, request } from "../api.js";
import { isCalledOff, isSeated, runsBots } from "../seats.js";

const PAGE_SIZE = 50;
const MOST_PAGES = 4;

export class Series {
  /** @type {GameFacts[]} */
  #earlier = [];
  /** @type {string | null} */
  #lostRematch = null;
  #controller;

  /** @param {import("./controller.js").GameController} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  /** The id of this game's rematch, unless that has been deleted. */
  get next() {
    const id = this.#controller.game.rematch_id;
    return id === this.#lostRematch ? null : id;
  }

  /**
   * A win is a point and a draw half of one.
   * @param {string} mark
   * @returns {number | null} null in a first game
   */
  pointsOf(mark) {
    if (this.#earlier.length === 0) return null;
    const { game, livePosition } = this.#controller;
    const scores = [game, ...this.#earlier].map((each, back) => {
      if (each.status !== "finished" || isCalledOff(each) || (each === game && !livePosition.settled)) return 0;
      return each.winner === null ? 0.5 : Number(each.winner === markIn(each, back, game, mark));
    });
    return scores.reduce((points, score) => points + score, 0);
  }

  /** The game is whole without any of this, so a failure passes in silence. */
  async load() {
    const { game } = this.#controller;
    try {
      if (isSeated(game) || runsBots(game)) await this.#readEarlier();
      if (game.rematch_id) await request("GET", gamePath(game.rematch_id), QUICKLY);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "game_not_found") this.#lostRematch = game.rematch_id;
    }
    this.#controller.changed();
  }

  /** A game names only its rematch, so those before it are looked for in the reader's list, which is newest first. */
  async #readEarlier() {
    /** @type {GameFacts} */
    let first = this.#controller.game;
    let cursor = "";
    for (let pages = 0; pages < MOST_PAGES; pages += 1) {
      const page = await request("GET", `v1/games?limit=${PAGE_SIZE}&${new URLSearchParams({ cursor })}`, QUICKLY);
      for (const game of /** @type {GameFacts[]} */ (page.games)) {
        if (game.rematch_id === first.id) this.#earlier.push((first = game));
      }
      cursor = page.next_cursor;
      // The game before a rematch is seldom half a page of other games away from it.
      if (!cursor || page.games[PAGE_SIZE / 2]?.created_at < first.created_at) return;
    }
  }
}

/**
 * Players keep their marks in a rematch, except under swap2. There they take turns to open, and may then swap.
 * @param {GameFacts} earlier
 * @param {number} back how many games before `game` it was played
 * @param {GameFacts} game
 * @param {string} mark a player's, in `game`
 */
function markIn(earlier, back, game, mark) {
  if (!game.opening) return mark;
  const seat = game.players.findIndex((player) => player.mark === mark);
  return earlier.players[(seat + Number(game.swapped) + back + Number(earlier.swapped)) % 2].mark;
}
