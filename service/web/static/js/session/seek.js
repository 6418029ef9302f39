// @ts-check
// The search for a stranger to play. It goes on whatever is on show, so that a bot can be played meanwhile.

import { poolInWords } from "../clubs/words.js";
import { ApiError, gamePath, QUICKLY, request } from "../api.js";
import { keep, recall } from "../kept.js";
import { Model } from "../model.js";
import { send } from "../net/send.js";
import { boardInWords, clockInWords } from "../phrases.js";
import { duration } from "../words.js";
import { account } from "./account.js";

// The server forgets a wish 60 s after it was last made.
const RENEW_MS = 15_000;

/** @typedef {Rules & {clock: Clock | null, move_seconds?: number | null, rated: boolean, pool: string | null, opening: string | null}} Wish */

/** @param {Wish} wish */
export function wishInWords(wish) {
  const time = wish.clock ? clockInWords(wish.clock) : `${duration(wish.move_seconds)} a move`;
  return [boardInWords(wish), time, wish.rated ? "Rated" : "Casual", ...(wish.pool ? [poolInWords(wish.pool)] : [])];
}

class Seek extends Model {
  /** @type {Wish | null} */
  wish = null;
  /** @type {GameFacts | null} a game that has begun, and that the reader has not opened yet */
  found = null;
  /** @type {string | null} */
  #waitingId = null;
  /** @type {string | undefined} the session that is searching */
  #sessionId;
  /** @type {string | null} a game that still waits for a session that this browser has lost, and cannot delete */
  #orphanId = null;
  #isAway = false;
  /** One request at a time, so that a cancellation knows of the game that a renewal has just opened. */
  #turn = Promise.resolve();

  resume() {
    const kept = recall("sessionStorage", "seek");
    this.#sessionId = kept?.sessionId;
    this.#orphanId = kept?.orphanId ?? null;
    this.#set(kept?.wish ?? null, kept?.waitingId ?? null);
    const check = () => this.#quietly(() => this.#check());
    const renew = () => this.#quietly(() => this.#renew());
    // The last page's withdrawal may arrive after this page's renewal.
    const onRemoved = (/** @type {string} */ id) => id === this.#waitingId && renew();
    account.follow({ onGame: (game) => this.#hear(game), onRemoved, onGap: check });
    account.watch(() => this.#followSession());
    const setAway = (/** @type {boolean} */ isAway) => {
      this.#isAway = isAway;
      if (isAway) this.#stepOut();
      else renew();
    };
    addEventListener("pagehide", () => setAway(true));
    addEventListener("pageshow", ({ persisted }) => persisted && setAway(false));
    // A phone stops a page that is out of sight, and may close it without a word.
    document.addEventListener("visibilitychange", () => matchMedia("(hover: none)").matches && setAway(document.hidden));
    setInterval(renew, RENEW_MS);
    renew();
  }

  /** @param {Wish} wish */
  start(wish) {
    return this.#inTurn(async () => {
      await this.#withdraw();
      this.#sessionId = account.me?.id;
      if (!this.found) await this.#ask(wish);
    });
  }

  /** Too late, if somebody has just sat down: that game is then `found`. */
  cancel() {
    return this.#inTurn(() => this.#withdraw());
  }

  /** @param {string | null} id of the game that the reader is looking at */
  seen(id) {
    if (this.found?.id !== id) return;
    this.found = null;
    this.changed();
  }

  async #withdraw() {
    if (this.#waitingId) {
      try {
        await send("DELETE", gamePath(this.#waitingId));
      } catch (error) {
        if (!(error instanceof ApiError) || error.mayPass) throw error;
        await this.#check();
      }
    }
    this.#set(null, null);
  }

  /** Nobody is to be paired with a reader who has gone. The wish is kept, so a reload or a return makes it again. */
  #stepOut() {
    if (this.#waitingId) fetch(gamePath(this.#waitingId), { method: "DELETE", keepalive: true }).catch(() => {});
  }

  #followSession() {
    if (!this.wish || account.me?.id === this.#sessionId) return;
    this.#orphanId = this.#waitingId ?? this.#orphanId;
    this.#set(null, null);
  }

  async #renew() {
    // Without its session, the wish would start a new one, which would be paired with the old.
    if (this.wish && !this.#isAway) await account.refresh();
    if (this.wish && !this.#isAway) await this.#ask(this.wish);
  }

  async #isOrphanWaiting() {
    const orphan = this.#orphanId && (await request("GET", gamePath(this.#orphanId), QUICKLY).catch(() => null));
    if (orphan?.status !== "waiting") this.#orphanId = null;
    return this.#orphanId !== null;
  }

  /** @param {Wish} wish */
  async #ask(wish) {
    if (await this.#isOrphanWaiting()) return this.#set(wish, null);
    // With the id, a stranger who has sat down meanwhile is not passed over for a second game. When two who both wait
    // meet, the answer is the other's game.
    const game = await request("POST", "v1/matches", { body: { ...wish, game_id: this.#waitingId } });
    if (this.found?.id === game.id) return;
    const isNew = game.id !== this.#waitingId;
    this.#set(wish, game.id);
    this.#hear(game);
    // The stream may have told of a stranger's arrival before this answer named the game.
    if (isNew) await this.#check();
  }

  async #check() {
    if (!this.#waitingId) return;
    try {
      this.#hear(await request("GET", gamePath(this.#waitingId), QUICKLY));
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 404)) throw error;
    }
  }

  /** @param {GameFacts} game */
  #hear(game) {
    if (game.status === "waiting" || (game.id !== this.#waitingId && game.id !== this.found?.id)) return;
    this.found = game.status === "playing" ? game : null;
    if (game.id === this.#waitingId) this.#set(null, null);
    else this.changed();
  }

  /**
   * @param {Wish | null} wish
   * @param {string | null} waitingId
   */
  #set(wish, waitingId) {
    this.wish = wish;
    this.#waitingId = waitingId;
    keep("sessionStorage", "seek", { wish, waitingId, sessionId: this.#sessionId, orphanId: this.#orphanId });
    this.changed();
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {});
    return done;
  }

  /**
   * A failure is made up for by the next renewal, and the connection has a notice of its own.
   * @param {() => Promise<void>} work
   */
  #quietly(work) {
    this.#inTurn(work).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
    });
  }
}

export const seek = new Seek();
