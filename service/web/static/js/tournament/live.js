// @ts-check
// One tournament as this page knows it. It has no stream, so it is read again and again, which costs little while
// nothing changes.

import { ApiError, QUICKLY, request } from "../api.js";
import { health } from "../net/health.js";
import { send } from "../net/send.js";
import { Errand } from "../screen.js";
import { account } from "../session/account.js";
import { nextGameOf } from "./situation.js";
import { entrantName, tournamentPath } from "./words.js";

export const POLL_MS = 2000;
const AT_REST_MS = 4000;

export class LiveTournament extends Errand {
  /** @type {Tournament | null} */
  #known = null;
  /** @type {Map<string, Entrant>} */
  #entrants = new Map();
  isGone = false;
  /** What a reader sees of it depends on their session, but its version does not. */
  #readFor = account.me?.id;
  #isReading = false;
  #isStale = false;
  #failures = 0;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  constructor(id, signal) {
    super();
    this.id = id;
    this.signal = signal;
    signal.addEventListener("abort", () => health.report(this, null));
    this.read();
  }

  /**
   * Keeps it up to date while the tab is in view.
   * @param {{atRestOnly?: boolean}} [options] only for an entrant who has no game on, whose end would bring any news
   */
  poll({ atRestOnly = false } = {}) {
    const { signal } = this;
    const look = () => document.hidden || this.read();
    const polling = setInterval(() => (atRestOnly && !this.#isAtRest) || look(), atRestOnly ? AT_REST_MS : POLL_MS);
    signal.addEventListener("abort", () => clearInterval(polling));
    document.addEventListener("visibilitychange", look, { signal });
    account.watch(() => account.me?.id !== this.#readFor && !this.#isReading && look(), signal);
    const onGame = (/** @type {Game} */ game) => game.tournament_id === this.id && game.status !== "playing" && look();
    account.follow({ onGame, onGap: look }, signal);
  }

  get #isAtRest() {
    return !this.isLoaded || Boolean(this.own && this.tournament.status !== "finished" && !nextGameOf(this));
  }

  get isLoaded() {
    return this.#known !== null;
  }

  get tournament() {
    return /** @type {Tournament} */ (this.#known);
  }

  /** The reader's row, if they have entered. */
  get own() {
    return this.#entrants.get(account.me?.id ?? "");
  }

  /** @param {string} id of an entrant */
  entrant(id) {
    return /** @type {Entrant} */ (this.#entrants.get(id));
  }

  /** @param {string} id of an entrant */
  nameOf(id) {
    return entrantName(this.entrant(id));
  }

  /** One read at a time, however many games end at once. */
  async read() {
    this.#isStale = true;
    if (this.#isReading) return;
    this.#isReading = true;
    while (this.#isStale && !this.isGone && !this.signal.aborted) {
      this.#isStale = false;
      await this.#readOnce();
    }
    this.#isReading = false;
  }

  async #readOnce() {
    const reader = account.me?.id;
    const known = reader === this.#readFor ? this.#known?.version : undefined;
    try {
      this.#receive(await request("GET", tournamentPath(this.id), { known, ...QUICKLY }));
      this.#readFor = reader;
      this.#failures = 0;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.isGone = error.status === 404;
      this.#failures += 1;
      this.changed();
    }
    health.report(this, this.#failures > 1 && !this.isGone && !this.signal.aborted ? "offline" : null);
  }

  /**
   * Answers and reads race, so the version decides.
   * @param {Tournament | null} tournament
   */
  #receive(tournament) {
    if (!tournament || tournament.version < (this.#known?.version ?? 0)) return;
    this.#known = tournament;
    this.#entrants = new Map(tournament.standings.map((entrant) => [entrant.session_id, entrant]));
    this.changed();
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   */
  async send(method, route, body) {
    const answer = await send(method, tournamentPath(this.id, route), { body });
    if (answer) this.#receive(answer);
    else await this.read();
  }

  /** @param {string} id of an entrant */
  withdraw(id) {
    return this.run(() => this.send("DELETE", `/entrants/${encodeURIComponent(id)}`));
  }
}
