// @ts-check
// Follows the reader's unfinished tournaments on every screen, for what no game tells them: a bye, a pause, an
// overruling, their removal and the end. News is the difference from what this browser last saw.

import { keep, recall } from "../kept.js";
import { Model } from "../model.js";
import { account } from "../session/account.js";
import { LiveTournament } from "./live.js";
import { resultsOf, situationOf } from "./situation.js";
import { tournamentAddress } from "./words.js";

const MOST_FOLLOWED = 5;

/**
 * @typedef {object} Seen
 * @property {string | null} situation its key
 * @property {boolean} isNews whether that is worth a call
 * @property {boolean} isOver for the reader
 * @property {Record<string, string>} results
 */

class Following extends Model {
  /** @type {Call[]} newest first, and one for a tournament at most */
  unread = [];
  /** @type {Map<string, Seen | null>} by a tournament's id; null until it has been read */
  #seen = new Map();
  /** @type {Set<string>} those that the screen reads itself */
  #onShow = new Set();
  /** @type {Map<string, AbortController>} those that are read from here */
  #readers = new Map();
  /** @type {string | undefined} whose they are */
  #sessionId;

  start() {
    const kept = recall("localStorage", "tournaments");
    this.#seen = new Map(kept?.seen ?? []);
    this.unread = kept?.unread ?? [];
    this.#sessionId = kept?.sessionId;
    account.follow({ onGame: (game) => this.#notice(game) });
    account.watch(() => account.me && this.#followSession(account.me.id));
  }

  /** @param {LiveTournament} live one that a screen keeps up to date */
  include(live) {
    this.#onShow.add(live.id);
    live.watch(() => this.#hear(live), live.signal);
    live.signal.addEventListener("abort", () => {
      this.#onShow.delete(live.id);
      // The next screen may well be of the same tournament.
      setTimeout(() => this.#adjustReaders(), 1000);
    });
    this.#adjustReaders();
  }

  /** @param {string | null} id of a tournament */
  read(id) {
    if (!this.unread.some((call) => call.id === id)) return;
    this.unread = this.unread.filter((call) => call.id !== id);
    this.changed();
  }

  changed() {
    keep("localStorage", "tournaments", { seen: [...this.#seen], unread: this.unread, sessionId: this.#sessionId });
    this.#adjustReaders();
    super.changed();
  }

  /** @param {GameFacts} game */
  #notice({ tournament_id: id, needs_you: needsYou }) {
    if (!id) return;
    const seen = this.#seen.get(id);
    if (seen === undefined && needsYou) this.#remember(id, null);
    // A game can be overruled after the end too.
    else if (seen?.isOver) this.#remember(id, { ...seen, isOver: false });
  }

  /** @param {LiveTournament} live */
  #hear(live) {
    if (live.isGone) return this.#remember(live.id, undefined);
    if (!live.isLoaded || !account.me) return;
    const { id, own, tournament } = live;
    const before = this.#seen.get(id);
    const situation = own ? situationOf(live, own) : null;
    const results = resultsOf(live);
    const isOver = Boolean(own?.withdrawn) || tournament.status === "finished";
    const now = { situation: situation?.key ?? null, isNews: Boolean(situation?.news), isOver, results };
    const overruled = Object.keys(before?.results ?? {}).find((game) => own && before?.results[game] !== results[game]);
    const hasMoved = before !== undefined && before?.situation !== now.situation;
    const isOnItsScreen = new URLSearchParams(location.search).get("tournament") === id && !document.hidden;
    const news = own ? situation?.news : before && "You were removed from the tournament";
    const what = [overruled && `Your game was overruled: ${results[overruled]}`, hasMoved && !isOnItsScreen && news]
      .filter(Boolean)
      .join(". ");
    if (what || (hasMoved && before?.isNews)) this.unread = this.unread.filter((call) => call.id !== id);
    if (what) {
      const key = `${id} ${tournament.version}`;
      const call = { key, id, what, who: tournament.name, address: tournamentAddress(id) };
      this.unread = [call, ...this.unread].slice(0, MOST_FOLLOWED);
    }
    this.#remember(id, own && (before !== undefined || !isOver) ? now : undefined);
  }

  /**
   * @param {string} id
   * @param {Seen | null | undefined} seen undefined ends the following
   */
  #remember(id, seen) {
    this.#seen.delete(id);
    if (seen !== undefined) this.#seen = new Map([...this.#seen.set(id, seen)].slice(-MOST_FOLLOWED));
    this.changed();
  }

  /** @param {string} id */
  #followSession(id) {
    if (id === this.#sessionId) return this.#adjustReaders();
    [this.#seen, this.unread, this.#sessionId] = [new Map(), [], id];
    this.changed();
  }

  #adjustReaders() {
    const isWanted = (/** @type {string} */ id) => account.me && !this.#onShow.has(id) && !this.#seen.get(id)?.isOver;
    const wanted = [...this.#seen.keys()].filter(isWanted);
    for (const [id, reader] of this.#readers) {
      if (wanted.includes(id)) continue;
      reader.abort();
      this.#readers.delete(id);
    }
    for (const id of wanted.filter((each) => !this.#readers.has(each))) {
      const reader = new AbortController();
      const live = new LiveTournament(id, reader.signal);
      this.#readers.set(id, reader);
      live.watch(() => this.#hear(live), reader.signal);
      live.poll({ atRestOnly: true });
    }
  }
}

export const following = new Following();
