// @ts-check
// Who the reader is, and the one stream that carries all their games.

import { ApiError, QUICKLY, request } from "../api.js";
import { forgetAll } from "../kept.js";
import { Model } from "../model.js";
import { Feed } from "../net/feed.js";
import { insist } from "../net/insist.js";
import { send } from "../net/send.js";
import { showNews } from "../notices.js";
import { addressOf } from "../router.js";
import { isChallenged } from "../seats.js";
import { DEVICE_LABEL } from "./label.js";

const ME = "v1/me?optional=true";
const AS_DEVICE = { cookie: true, label: DEVICE_LABEL };
const otherTabs = new BroadcastChannel(`tictactoe:${location.pathname}`);

/**
 * @typedef {object} Follower
 * @property {(game: Game) => void} onGame
 * @property {(id: string) => void} [onRemoved] it was deleted, or the reader left it
 * @property {() => void} [onGap] changes may have been missed, so anything shown should be read again
 */

class Account extends Model {
  /** @type {Me | null} null without a session */
  me = null;
  /** Whether the server is closed, and has not admitted this browser. */
  isShutOut = false;
  /** @type {Map<string, GameFacts>} */
  #needing = new Map();
  /** @type {Map<string, GameFacts> | null} what a new stream has sent before it is `ready` */
  #opening = null;
  /** @type {Set<Follower>} */
  #followers = new Set();
  #reads = 0;
  #feed = new Feed({ read: () => this.#read(), onEvent: (name, data) => this.hear(name, data) });

  constructor() {
    super();
    otherTabs.addEventListener("message", ({ data }) => (data === "erased" ? leaveErased() : this.connect()));
  }

  /** Opens the stream, or opens it anew. */
  connect() {
    this.#feed.connect();
  }

  /** The games that wait for the reader, the most pressing first. */
  get needing() {
    const due = (/** @type {GameFacts} */ game) => game.deadline ?? `later ${game.updated_at}`;
    return [...this.#needing.values()].sort((one, other) => (due(one) < due(other) ? -1 : 1));
  }

  /**
   * Whether the session's stream has this game's changes, so that it needs none of its own.
   * @param {GameFacts} game
   */
  carries(game) {
    const isInIt = game.players.some((player) => player.yours && !player.left) || isChallenged(game);
    // Whether an organiser has left a finished game does not show in it.
    return this.me !== null && (isInIt || (game.created_by_you && game.status !== "finished"));
  }

  /**
   * @param {Follower} follower
   * @param {AbortSignal} [signal]
   */
  follow(follower, signal) {
    this.#followers.add(follower);
    signal?.addEventListener("abort", () => this.#followers.delete(follower));
  }

  /**
   * Makes sure of a session before a game is created or joined: a repeat of a request whose answer was lost is only
   * recognised by its session.
   * @param {string} [name] as the reader has typed it; an empty one removes theirs
   */
  async ensure(name) {
    let me = await this.#whoAmI(insist("GET", ME));
    if (!me) {
      await insist("POST", "v1/sessions", { body: AS_DEVICE });
      me = await insist("GET", ME);
    }
    if (!me) throw new ApiError(401, { code: "no_cookies", detail: null });
    this.#become(me);
    if (name !== undefined && name !== (me.name ?? "")) await this.change({ name: name || null });
  }

  /** @param {Partial<Me>} body */
  async change(body) {
    this.#become(await insist("PATCH", "v1/me", { body }));
    otherTabs.postMessage("changed");
  }

  /** @param {Record<string, string>} proof a link or a code. A link works once, so none is sent again. */
  async signIn(proof) {
    await request("POST", "v1/sessions", { body: { ...proof, ...AS_DEVICE } });
    await this.refresh();
    otherTabs.postMessage("changed");
  }

  async erase() {
    await request("DELETE", "v1/me");
    otherTabs.postMessage("erased");
    leaveErased();
  }

  async refresh() {
    this.#become(await this.#whoAmI(send("GET", ME)));
  }

  /** @param {Promise<Me | null>} answer only a closed server refuses the question */
  async #whoAmI(answer) {
    try {
      const me = await answer;
      this.isShutOut = false;
      return me;
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "session_required")) throw error;
      this.isShutOut = true;
      this.changed();
      return null;
    }
  }

  /** @param {Me | null} me */
  #become(me) {
    const isAnother = me?.id !== this.me?.id;
    this.#take(me);
    if (isAnother) this.#feed.connect();
  }

  /** @param {Me | null} me */
  #take(me) {
    this.#reads += 1;
    const isSignedOut = this.me !== null && me?.id !== this.me.id;
    this.me = me;
    if (isSignedOut && !me) showNews("This device has been signed out.");
    if (isSignedOut) this.#caughtUp(new Map());
    else this.changed();
  }

  async #read() {
    const reads = this.#reads;
    const me = await this.#whoAmI(request("GET", ME, QUICKLY));
    if (reads === this.#reads) this.#take(me);
    if (!this.me) return null;
    this.#opening = new Map();
    if (document.hidden) {
      /** @type {{games: GameFacts[]}} */
      const { games } = await request("GET", "v1/games?needs_you=true&limit=100", QUICKLY);
      if (document.hidden) this.#caughtUp(new Map(games.map((game) => [game.id, game])));
    }
    return "v1/me/events";
  }

  /**
   * Takes an event of the stream, or one that the stream has missed.
   * @param {string} name
   * @param {Game} game
   */
  hear(name, game) {
    if (name === "ready") return this.#caughtUp(this.#opening ?? this.#needing);
    if (name !== "game" && name !== "deleted") return;
    const needing = this.#opening ?? this.#needing;
    if (game.needs_you) needing.set(game.id, game);
    else needing.delete(game.id);
    for (const follower of this.#followers) {
      if (name === "game") follower.onGame(game);
      else follower.onRemoved?.(game.id);
    }
    this.changed();
  }

  /** @param {Map<string, GameFacts>} needing */
  #caughtUp(needing) {
    this.#needing = needing;
    this.#opening = null;
    for (const follower of this.#followers) follower.onGap?.();
    this.changed();
  }
}

function leaveErased() {
  forgetAll();
  // A new load, so that no model remembers anything either.
  location.replace(addressOf({ view: "erased" }));
}

export const account = new Account();
