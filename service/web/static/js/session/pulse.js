// @ts-check
// A stream that has died looks like an opponent who is thinking. While a clock runs, the page cannot wait for the
// server's next ping, so it asks after any game that has been quiet for a moment.

import { ApiError, gamePath } from "../api.js";
import { insist } from "../net/insist.js";
import { hasOtherPeople, isSeated } from "../seats.js";
import { account } from "./account.js";

// With the patience of `insist`, this makes a dead line known within five seconds.
const QUIET_MS = 2500;
// Half a minute is nothing to a longer clock.
const LONGEST_CLOCK_SECONDS = 3600;

class Pulse {
  /** @type {Map<string, {timer: number}>} by a game's id */
  #watched = new Map();

  start() {
    account.follow({ onGame: (game) => this.#hear(game), onRemoved: (id) => this.#drop(id) });
  }

  /** @param {GameFacts} game one that the stream may never have told of */
  include(game) {
    if (!this.#watched.has(game.id)) this.#hear(game);
  }

  /** @param {GameFacts} game */
  #hear(game) {
    this.#drop(game.id);
    const isTimed = (game.clock?.seconds ?? game.move_seconds ?? Infinity) <= LONGEST_CLOCK_SECONDS;
    if (isTimed && game.status === "playing" && isSeated(game) && hasOtherPeople(game)) this.#wait(game.id, game.version);
  }

  /** @param {string} id */
  #drop(id) {
    clearTimeout(this.#watched.get(id)?.timer);
    this.#watched.delete(id);
  }

  /**
   * @param {string} id
   * @param {number} version
   */
  #wait(id, version) {
    this.#watched.set(id, { timer: setTimeout(() => this.#ask(id, version), QUIET_MS) });
  }

  /**
   * @param {string} id
   * @param {number} known
   */
  async #ask(id, known) {
    const entry = this.#watched.get(id);
    const wanted = () => this.#watched.get(id) === entry;
    let isInDoubt = false;
    let game = null;
    try {
      // A hidden tab has no stream to lose.
      if (!document.hidden) game = await insist("GET", gamePath(id), { known, wanted, onRepeat: () => (isInDoubt = true) });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!error.mayPass && error.status !== 429) this.#drop(id);
    }
    if (!wanted()) return;
    if (game) account.hear("game", game);
    else this.#wait(id, known);
    if (game || isInDoubt) account.connect();
  }
}

export const pulse = new Pulse();
