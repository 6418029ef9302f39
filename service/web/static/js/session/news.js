// @ts-check
// What has happened in the reader's games although it asks nothing of them: a guest has come or declined, a draw is
// offered, a rematch is answered, a game has ended. The stream has only states, so news is the difference from the
// state last seen.

import { ApiError, QUICKLY, request } from "../api.js";
import { keep, recall } from "../kept.js";
import { Model } from "../model.js";
import { playersInWords, resultOf } from "../phrases.js";
import { awaitsDrawAnswer, hasOtherPeople, isOwnMark, isSeated, outcomeOf } from "../seats.js";
import { listOf, nameOf } from "../words.js";
import { account } from "./account.js";

const MOST_WATCHED = 50;

class News extends Model {
  /** @type {Call[]} newest first, and one for a game at most */
  unread = [];
  /** @type {Map<string, GameFacts>} the games that news may come of, as last seen; the tab keeps them */
  #watched = new Map();

  start() {
    this.#watched = new Map(recall("sessionStorage", "watched") ?? []);
    const follower = {
      onGame: (/** @type {GameFacts} */ game) => this.hear(game),
      onRemoved: (/** @type {string} */ id) => this.#forget(id),
      onGap: () => this.#catchUp(),
    };
    account.follow(follower);
    addEventListener("pagehide", () => keep("sessionStorage", "watched", [...this.#watched].slice(-MOST_WATCHED)));
  }

  /** @param {GameFacts} game */
  hear(game) {
    const before = this.#watched.get(game.id);
    if (before && game.version <= before.version) return;
    const mayBringNews = game.status === "finished" ? game.proposal : hasOtherPeople(game) || game.deadline;
    if (isSeated(game) && mayBringNews) this.#watched.set(game.id, game);
    else this.#watched.delete(game.id);
    if (game.needs_you || (before?.draw_offer && !game.draw_offer)) this.read(game.id);
    const what = before && isSeated(game) && newsOf(before, game);
    if (!what) return;
    const id = game.rematch_id ?? game.id;
    const call = { key: `news ${game.id} ${game.version}`, id, what, who: playersInWords(game) };
    this.unread = [call, ...this.unread.filter((other) => other.id !== id && other.id !== game.id)];
    this.changed();
  }

  /** @param {string | null} id of a game */
  read(id) {
    if (!this.unread.some((call) => call.id === id)) return;
    this.unread = this.unread.filter((call) => call.id !== id);
    this.changed();
  }

  /** @param {string} id */
  #forget(id) {
    this.#watched.delete(id);
    this.read(id);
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
 * @param {GameFacts} before
 * @param {GameFacts} game
 */
function newsOf(before, game) {
  if (game.status === "waiting") return withdrawalOf(before, game);
  if (before.status === "waiting" && game.status === "playing") {
    const come = game.players.filter((player, seat) => !player.yours && !before.players[seat].joined);
    const names = listOf(come.map(({ name }) => name ?? "Your opponent"));
    return come.length && !game.is_match ? `${names} joined your game` : null;
  }
  if (game.draw_offer && !before.draw_offer && awaitsDrawAnswer(game)) {
    return `${nameOf(game, game.draw_offer.by)} offers a draw`;
  }
  if (game.status !== "finished") return null;
  const isOnTime = game.end_reason === "timeout" && game.end_detail === null && outcomeOf(game) !== null;
  if (before.status !== "finished") return `${resultOf(game)}${isOnTime ? " on time" : ""}`;
  if (before.proposal?.action !== "rematch" || game.proposal || !isOwnMark(game, before.proposal.by)) return null;
  if (game.rematch_id) return "Your rematch was accepted";
  return recall("localStorage", "answered") === before.proposal.id ? null : "Your rematch was not accepted";
}

/**
 * Who has turned down a challenge or given up a seat, in words; or null.
 * @param {GameFacts} before
 * @param {GameFacts} game
 */
export function withdrawalOf(before, game) {
  const gone = before.players.find((player, seat) => player.session_id && !game.players[seat].session_id);
  if (!gone || game.status !== "waiting" || !game.created_by_you) return null;
  return `${nameOf(before, gone.mark)} ${gone.joined ? "gave up their seat" : "declined your challenge"}`;
}

export const news = new News();
