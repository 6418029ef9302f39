// @ts-check
// What has happened in the reader's games although it asks nothing of them: a guest has come or declined, a draw is
// offered, a rematch is answered, a game has ended. The stream has only states, so news is the difference from the
// state last seen. The browser keeps that, so what happened while the page was closed is told on return.

import { ApiError, QUICKLY, request } from "../api.js";
import { keep, recall } from "../kept.js";
import { Model } from "../model.js";
import { demandOf, playersInWords, resultOf } from "../phrases.js";
import { awaitsDrawAnswer, hasOtherPeople, isOwnMark, isSeated, outcomeOf } from "../seats.js";
import { listOf, rivalName } from "../words.js";
import { account } from "./account.js";

const MOST_WATCHED = 50;
const NO_BOARD = { board: undefined, moves: undefined, legal_cells: undefined };

/** @typedef {GameFacts & {withdrawal?: string | null}} Seen with the words for a guest who has just backed out */

class News extends Model {
  /** @type {Call[]} newest first, and one for a game at most */
  unread = [];
  /** @type {Map<string, Seen>} the games that news may come of, as last seen */
  #watched = new Map();
  /** @type {string | undefined} whose they are */
  #sessionId;

  start() {
    const kept = recall("localStorage", "news");
    this.#watched = new Map(kept?.watched ?? []);
    this.unread = kept?.unread ?? [];
    this.#sessionId = kept?.sessionId;
    account.follow({ onGame: (game) => this.hear(game), onRemoved: (id) => this.#forget(id), onGap: () => this.#catchUp() });
    account.watch(() => this.#followSession());
  }

  /** @param {GameFacts} game */
  hear(game) {
    const before = this.#watched.get(game.id);
    if (before && game.version <= before.version) return;
    const mayBringNews = game.status === "finished" ? game.proposal : hasOtherPeople(game) || game.deadline;
    const who = playersInWords(game);
    const what = isSeated(game) && newsOf(before, game);
    const id = game.rematch_id ?? game.id;
    // Old news must not outlive its offer, or a name that has been taken away.
    const isOutdated = game.needs_you || (before?.draw_offer && !game.draw_offer);
    const stands = (/** @type {Call} */ call) => call.id !== game.id || (!what && !isOutdated && call.who === who);
    this.unread = this.unread.filter(stands).filter((call) => !what || call.id !== id);
    if (what) this.unread.unshift({ key: `news ${game.id} ${game.version}`, id, what, who });
    this.#watched.delete(game.id);
    if (isSeated(game) && mayBringNews) {
      this.#watched.set(game.id, { ...game, ...NO_BOARD, withdrawal: before && withdrawalOf(before, game) });
    }
    this.changed();
  }

  /**
   * Who has just turned down the reader's challenge or given up a seat, in words. The game shows only a free seat.
   * @param {GameFacts} game
   */
  withdrawalFrom(game) {
    const seen = this.#watched.get(game.id);
    return (seen?.version === game.version && seen.withdrawal) || null;
  }

  /** @param {string | null} id of a game */
  read(id) {
    if (!this.unread.some((call) => call.id === id)) return;
    this.unread = this.unread.filter((call) => call.id !== id);
    this.changed();
  }

  changed() {
    const watched = [...this.#watched].slice(-MOST_WATCHED);
    keep("localStorage", "news", { watched, unread: this.unread.slice(0, MOST_WATCHED), sessionId: this.#sessionId });
    super.changed();
  }

  /** @param {string} id */
  #forget(id) {
    this.#watched.delete(id);
    this.unread = this.unread.filter((call) => call.id !== id);
    this.changed();
  }

  #followSession() {
    if (account.me?.id === this.#sessionId) return;
    if (this.#sessionId) [this.#watched, this.unread] = [new Map(), []];
    this.#sessionId = account.me?.id;
    this.changed();
  }

  async #catchUp() {
    if (!account.me || (document.hidden && this.#watched.size === 0)) return;
    try {
      const { games } = await request("GET", `v1/games?limit=${MOST_WATCHED}`, QUICKLY);
      for (const game of games) this.hear(game);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error; // else the next gap makes up for it
    }
  }
}

/**
 * @param {GameFacts | undefined} before
 * @param {GameFacts} game
 */
function newsOf(before, game) {
  if (!before?.draw_offer && awaitsDrawAnswer(game)) return demandOf(game);
  if (!before) return null;
  if (game.status === "waiting") return withdrawalOf(before, game);
  if (before.status === "waiting" && game.status === "playing") {
    const come = game.players.filter((player, seat) => !player.yours && !before.players[seat].joined);
    const names = listOf(come.map(({ name }) => name ?? "Your opponent"));
    return come.length && !game.is_match ? `${names} joined your game` : null;
  }
  if (game.status !== "finished") return null;
  const isOnTime = game.end_reason === "timeout" && game.end_detail === null && outcomeOf(game) !== null;
  if (before.status !== "finished") return `${resultOf(game)}${isOnTime ? " on time" : ""}`;
  if (before.proposal?.action !== "rematch" || game.proposal || !isOwnMark(game, before.proposal.by)) return null;
  if (game.rematch_id) return "Your rematch was accepted";
  return recall("localStorage", "answered") === before.proposal.id ? null : "Your rematch was not accepted";
}

/**
 * @param {GameFacts} before
 * @param {GameFacts} game
 */
function withdrawalOf(before, game) {
  const gone = before.players.find((player, seat) => player.session_id && !game.players[seat].session_id);
  if (!gone || game.status !== "waiting" || !game.created_by_you) return null;
  return `${rivalName(before, gone)} ${gone.joined ? "gave up their seat" : "declined your challenge"}`;
}

export const news = new News();
