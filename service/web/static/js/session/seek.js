// @ts-check
// The search for a stranger to play. It goes on whatever is on show, so that a bot can be played meanwhile.

import { ApiError, gamePath, QUICKLY, request } from "../api.js";
import { keep, recall } from "../kept.js";
import { Model } from "../model.js";
import { send } from "../net/send.js";
import { account } from "./account.js";

// The server forgets a wish 60 s after it was last made.
const RENEW_MS = 15_000;

/** @typedef {Rules & {clock: Clock}} Wish */

class Seek extends Model {
  /** @type {Wish | null} */
  wish = null;
  /** @type {GameFacts | null} a game that has begun, and that the reader has not opened yet */
  found = null;
  /** @type {string | null} */
  #waitingId = null;
  /** One request at a time, so that a cancellation knows of the game that a renewal has just opened. */
  #turn = Promise.resolve();

  resume() {
    const kept = recall("sessionStorage", "seek");
    this.#set(kept?.wish ?? null, kept?.waitingId ?? null);
    const check = () => this.#quietly(() => this.#check());
    const renew = () => this.#quietly(() => this.#renew());
    account.follow({ onGame: (game) => this.#hear(game), onRemoved: () => {}, onGap: check });
    setInterval(renew, RENEW_MS);
    renew();
  }

  /** @param {Wish} wish */
  start(wish) {
    return this.#inTurn(async () => {
      await this.#withdraw();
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

  async #renew() {
    if (this.wish) await this.#ask(this.wish);
  }

  /** @param {Wish} wish */
  async #ask(wish) {
    // With the id, a stranger who has sat down meanwhile is not passed over for a second game.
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
    keep("sessionStorage", "seek", { wish, waitingId });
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
