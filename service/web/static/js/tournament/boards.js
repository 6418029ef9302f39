// @ts-check
// The games of the round on show. The reader's own come by their session's stream. A stream for each of the others
// would use up the browser's connections, so those in view are read in turn, at a pace that a whole class can keep.

import { ApiError, gamePath, QUICKLY, request } from "../api.js";
import { Model } from "../model.js";
import { account } from "../session/account.js";
import { POLL_MS } from "./live.js";

const RUNNING_PER_POLL = 2;

/** @typedef {{id: string, result: string, isInView: () => boolean}} Wanted `result` changes with the table's */

export class Boards extends Model {
  /** @type {Map<string, Game>} */
  games = new Map();
  /** @type {Map<string, {result: string, time: number}>} how things stood when each game was last read */
  #reads = new Map();
  /** @type {Wanted[]} */
  #wanted = [];
  #isReading = false;
  #signal;

  /**
   * @param {string} tournamentId
   * @param {AbortSignal} signal
   */
  constructor(tournamentId, signal) {
    super();
    this.#signal = signal;
    const onGame = (/** @type {Game} */ game) => game.tournament_id === tournamentId && this.receive(game);
    account.follow({ onGame }, signal);
    const polling = setInterval(() => this.#read(RUNNING_PER_POLL), POLL_MS);
    signal.addEventListener("abort", () => clearInterval(polling));
    addEventListener("scroll", () => this.#read(0), { signal, passive: true });
  }

  /** @param {Wanted[]} wanted */
  want(wanted) {
    this.#wanted = wanted;
    this.#read(0);
  }

  /** @param {Game | null} game */
  receive(game) {
    if (!game || game.version < (this.games.get(game.id)?.version ?? 0)) return;
    this.games.set(game.id, game);
    this.changed();
  }

  /** @param {number} running how many running games to look at again, after those that are new or have ended */
  async #read(running) {
    if (this.#isReading || document.hidden) return;
    this.#isReading = true;
    try {
      for (let next; !this.#signal.aborted && (next = this.#outdated() ?? (running-- > 0 && this.#stalest()));) {
        const { id, result } = next;
        this.#reads.set(id, { result, time: performance.now() });
        await this.#readGame(id);
      }
    } finally {
      this.#isReading = false;
    }
  }

  /** @param {string} id */
  async #readGame(id) {
    try {
      this.receive(await request("GET", gamePath(id), { known: this.games.get(id)?.version, ...QUICKLY }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // The table is whole without it, and says so itself if the server is out of reach.
      if (error.status !== 404) setTimeout(() => this.#reads.delete(id), POLL_MS);
    }
  }

  #outdated() {
    return this.#wanted.find(({ id, result, isInView }) => this.#reads.get(id)?.result !== result && isInView());
  }

  #stalest() {
    const timeOf = (/** @type {Wanted} */ { id }) => this.#reads.get(id)?.time ?? 0;
    const isRunning = (/** @type {Game | undefined} */ game) =>
      game && game.status !== "finished" && !account.carries(game);
    return this.#wanted
      .filter((each) => isRunning(this.games.get(each.id)) && timeOf(each) < performance.now() - POLL_MS / 2)
      .filter((each) => each.isInView())
      .sort((one, other) => timeOf(one) - timeOf(other))[0];
  }
}
