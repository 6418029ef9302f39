// @ts-check
// Some of the reader's games, newest first: read a page at a time, and kept up to date by the session's stream.

import { Model } from "../model.js";
import { send } from "../net/send.js";
import { noteFailure } from "../notices.js";
import { rememberPlace } from "../router.js";
import { account } from "../session/account.js";

const PAGE_SIZE = 12;
const LARGEST_PAGE = 100;

export class GameList extends Model {
  isLoaded = false;
  error = "";
  /** @type {Map<string, GameFacts>} */
  #games = new Map();
  /** @type {Map<string, GameFacts | null>} what the stream has said since the latest read began; null if removed */
  #heard = new Map();
  #isWhole = true;
  #wanted;
  #reads = 0;
  #filters;

  /**
   * @param {Record<string, string>} filters as the API has them
   * @param {AbortSignal} signal
   */
  constructor(filters, signal) {
    super();
    this.#filters = filters;
    this.#wanted = history.state?.listed ?? PAGE_SIZE;
    account.follow(
      {
        onGame: (game) => this.#hear(game),
        onRemoved: (id) => this.drop(id),
        onGap: () => document.hidden || this.load(),
      },
      signal,
    );
    this.load();
  }

  get games() {
    return this.#all.slice(0, this.#wanted);
  }

  get hasMore() {
    return !this.#isWhole || this.#all.length > this.#wanted;
  }

  get #all() {
    const games = new Map(this.#games);
    const oldest = [...games.values()].at(-1)?.created_at ?? "";
    for (const [id, game] of this.#heard) {
      if (!game) games.delete(id);
      else if (game.version < (games.get(id)?.version ?? 0)) continue;
      else if (this.#isWhole || game.created_at >= oldest) games.set(id, game);
    }
    return [...games.values()].sort((one, other) => Date.parse(other.created_at) - Date.parse(one.created_at));
  }

  showMore() {
    this.#wanted += PAGE_SIZE;
    rememberPlace({ listed: this.#wanted });
    return this.load();
  }

  /** @param {string} id */
  drop(id) {
    this.#heard.set(id, null);
    this.changed();
  }

  /** Reads all that is on show again, since any of it may have changed while no stream was open. */
  async load() {
    const read = (this.#reads += 1);
    const known = new Map(this.#heard);
    /** @type {GameFacts[]} */
    const games = [];
    let cursor = "";
    try {
      do {
        const limit = String(Math.min(LARGEST_PAGE, this.#wanted - games.length));
        const page = await send("GET", `v1/games?${new URLSearchParams({ limit, cursor, ...this.#filters })}`);
        games.push(...page.games);
        cursor = page.next_cursor;
      } while (cursor && games.length < this.#wanted);
    } catch (error) {
      if (read === this.#reads) noteFailure(this, error);
      this.changed();
      return;
    }
    if (read !== this.#reads) return;
    for (const [id, game] of known) if (this.#heard.get(id) === game) this.#heard.delete(id);
    this.#games = new Map(games.map((game) => [game.id, game]));
    this.#isWhole = !cursor;
    this.isLoaded = true;
    this.error = "";
    this.changed();
  }

  /** @param {GameFacts} game */
  #hear(game) {
    // Only the server knows whether a new game answers a search.
    const { tag = game.tag, ...search } = this.#filters;
    if (game.tag !== tag || (Object.keys(search).length && !this.#games.has(game.id))) return;
    this.#heard.set(game.id, game);
    this.changed();
  }
}
