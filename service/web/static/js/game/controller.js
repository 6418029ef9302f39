// @ts-check
// Owns everything that the view of one game shows. The views only read it, and call it when something is pressed.

import { ApiError, gamePath } from "../api.js";
import { Model } from "../model.js";
import { Feed } from "../net/feed.js";
import { clearNotice, explain, showError, showTrouble } from "../notices.js";
import { referee } from "../referee.js";
import { gameAddress, navigate } from "../router.js";
import { isOwnMark, isSeated, runsBots } from "../seats.js";
import { account } from "../session/account.js";
import { news } from "../session/news.js";
import { pulse } from "../session/pulse.js";
import { startGame } from "../session/starting.js";
import { isChoice } from "../swap2.js";
import { placeIn } from "../words.js";
import { BotRunner } from "./bots.js";
import { closedOfferOf } from "./draw.js";
import { objectionTo } from "./forbidden.js";
import { Invitation } from "./invitation.js";
import { Lookup } from "./lookup.js";
import { Match } from "./match.js";
import { historyKey, mayHaveEnded, positionAfter, targetsOf } from "./position.js";
import { lapseOf } from "./requests.js";
import { Series } from "./series.js";

export class GameController extends Model {
  /** @type {"missing" | "deleted" | null} */
  gone = null;
  /** Whether a game that follows from this one is being created. */
  starting = false;
  /** @type {number | null} how many moves are on show while the reader looks back */
  #pastPly = null;
  /** @type {{cell: number, ply: number} | null} */
  #aim = null;
  /** @type {{text: string, version: number, lines?: number[][]} | null} */
  #remark = null;
  /** @type {{cell: number, ply: number} | null} a move that got no answer, until the game has been read again */
  #unconfirmed = null;
  /** @type {Game | null} the game as it was at the last change */
  #before = null;
  #route;
  #feed;
  #sessionId = account.me?.id;
  #carried = false;
  #didLastPressPlay = false;

  /**
   * @param {Route} route
   * @param {AbortSignal} signal
   */
  constructor(route, signal) {
    super();
    this.#route = route;
    this.signal = signal;
    this.match = new Match(route.query.get("game"), () => this.changed(), () => this.reconnect());
    this.series = new Series(this);
    this.hint = new Lookup(() => this.changed());
    this.bots = new BotRunner(this);
    this.invitation = new Invitation(this, route.secrets);
    this.#feed = new Feed({ read: () => this.#read(), onEvent: (name, data) => this.#hear(name, data) }, signal);
    account.follow(
      {
        onGame: (game) => game.id === this.match.id && this.match.receive(game),
        onRemoved: (id) => id === this.match.id && this.#feed.connect(),
        onGap: () => this.#carried && this.#feed.connect(),
      },
      signal,
    );
    referee.watch(() => this.changed(), signal);
    account.watch(() => this.#followSession(), signal);
    this.#feed.connect();
  }

  get isLoaded() {
    return this.match.game !== null;
  }

  /** @returns {Game} */
  get game() {
    return /** @type {any} */ (this.match.game);
  }

  /** @returns {GamePosition} */
  get livePosition() {
    return positionAfter(this.game, this.match.moves, { live: true });
  }

  /** @returns {GamePosition} */
  get position() {
    const ply = this.#pastPly;
    return ply === null ? this.livePosition : positionAfter(this.game, this.game.moves.slice(0, ply), { live: false });
  }

  /**
   * What a press on each cell would play. A move may follow one that is still being saved, but nothing else.
   * @returns {Map<number, number>}
   */
  get targets() {
    const { game, position } = this;
    const isFree = this.match.queue.every(({ move }) => move) && !mayHaveEnded(game, position);
    const isDue = position.live && isOwnMark(game, position.toAct) && !isChoice(position.stage);
    return isDue && isFree ? targetsOf(game, position) : new Map();
  }

  /** The cell that a first tap has chosen, for as long as a second would play it. */
  get aimed() {
    const aim = this.#aim;
    return aim?.ply === this.position.ply && this.targets.get(aim.cell) === aim.cell ? aim.cell : null;
  }

  /** Why something was refused or has lapsed. It stands until the game changes. */
  get remark() {
    return this.#remark && this.#remark.version >= this.game.version ? this.#remark.text : "";
  }

  /** The lines that the remark speaks of. */
  get faults() {
    return (this.remark && this.position.live && this.#remark?.lines) || [];
  }

  /**
   * @param {number} cell
   * @param {{aimFirst: boolean, isRepeat: boolean}} options
   */
  pressCell(cell, { aimFirst, isRepeat }) {
    if (isRepeat && this.#didLastPressPlay) return; // a double press is one move
    const { game, position } = this;
    const target = this.targets.get(cell);
    const isAimed = this.aimed === target;
    this.#aim = this.#remark = null;
    this.#didLastPressPlay = false;
    if (target === undefined) {
      const objection = position.live && objectionTo(game, position, cell);
      // It is about the board on show, which already has the moves that are still being saved.
      if (objection) this.#remark = { ...objection, version: game.version + position.ply - game.moves.length };
    } else if (aimFirst && !isAimed) {
      this.#aim = { cell: target, ply: position.ply };
    } else {
      this.#didLastPressPlay = true;
      this.#play(position.turn, target);
    }
    this.changed();
  }

  /**
   * @param {string | null} mark
   * @param {number} cell
   * @param {string} [key] of an earlier try
   */
  async #play(mark, cell, key) {
    const { ply } = this.livePosition;
    clearNotice();
    this.#unconfirmed = null;
    try {
      await this.match.play(mark, cell, key);
    } catch (error) {
      // With no answer, or only a proxy's, the move may be stored all the same.
      const isUnknown = error instanceof ApiError && error.mayPass && error.code !== "busy";
      const fate = isUnknown ? "is not confirmed, and may have been played." : `was not played. ${this.#explain(error)}`;
      const words = `Your move at ${placeIn(this.game, cell)} ${fate}`;
      if (this.signal.aborted) return showTrouble(words);
      this.say(words);
      if (!isUnknown) return;
      this.#unconfirmed = { cell, ply };
      this.#feed.connect();
    }
  }

  #settleUnconfirmed() {
    if (!this.#unconfirmed) return;
    const { cell, ply } = this.#unconfirmed;
    const isPlayed = this.game.moves[ply]?.cell === cell;
    this.#unconfirmed = null;
    this.say(isPlayed ? null : `Your move at ${placeIn(this.game, cell)} was not played: the connection was lost.`);
  }

  /** @param {unknown} error */
  #explain(error) {
    if (error instanceof ApiError && error.status === 401) account.connect();
    return explain(error);
  }

  /** For when the stream may be dead, although it has not been silent for long enough to say so. */
  reconnect() {
    if (this.#carried) account.connect();
    else this.#feed.connect();
  }

  /** @param {number | null} ply the last move, like null, is the live game */
  lookAt(ply) {
    this.#pastPly = ply === null || ply >= this.game.moves.length ? null : Math.max(0, ply);
    this.changed();
  }

  /** Escape steps back from whatever was begun last. */
  cancel() {
    if (this.aimed === null && this.hint.active) this.hint.clear();
    else this.#pastPly = null;
    this.#aim = null;
    this.changed();
  }

  /**
   * Waits for a change, and returns its answer, or null after saying why there is none.
   * @template Answer
   * @param {Promise<Answer>} change
   */
  async attempt(change) {
    clearNotice();
    this.say(null);
    try {
      return await change;
    } catch (error) {
      if (this.signal.aborted) return null;
      if (error instanceof ApiError && error.mayPass) showError(error);
      else this.say(this.#explain(error));
      return null;
    }
  }

  /** @param {string | null} text */
  say(text) {
    this.#remark = text ? { text, version: this.game.version } : null;
    this.changed();
  }

  /** @param {Parameters<typeof startGame>[0]} body of the request that creates the game */
  async start(body) {
    this.starting = true;
    await this.attempt(startGame(body, this.signal));
    this.starting = false;
    this.changed();
  }

  /** @param {string} id */
  goTo(id) {
    if (!this.signal.aborted) navigate(gameAddress(id), { fresh: true });
  }

  changed() {
    if (this.signal.aborted) return;
    if (this.isLoaded) {
      const before = this.#before;
      this.#before = this.game;
      pulse.include(this.game);
      if (before !== this.game) news.hear(this.game);
      if (!before) this.#open();
      else if (before !== this.game) this.#noteChange(before);
      if (Number(this.#pastPly) >= this.game.moves.length) this.#pastPly = null;
      if (this.hint.key !== historyKey(this.position)) this.hint.clear();
      this.bots.fitToGame();
    }
    super.changed();
  }

  #open() {
    this.bots.running = Boolean(this.#route.fresh);
    this.series.load();
    if (this.#route.join && this.invitation.state === "challenge") this.invitation.join();
    const { interrupted } = this.match;
    if (interrupted) this.#play(interrupted.mark, interrupted.cell, interrupted.key);
  }

  /** @param {Game} before */
  #noteChange(before) {
    const { game } = this;
    const lapse = lapseOf(before, game) ?? closedOfferOf(before, game);
    if (lapse) this.#remark = { text: lapse, version: game.version };
    if (account.carries(game) !== account.carries(before)) this.#feed.connect();
    // Players follow a rematch that is agreed while they look on. One that was there already would trap Back.
    const rematch = game.rematch_id;
    if (!rematch || rematch === before.rematch_id) return;
    if (isSeated(game) || runsBots(game)) queueMicrotask(() => this.goTo(rematch));
  }

  /** What a reader sees of a game depends on their session. */
  #followSession() {
    if (account.me?.id === this.#sessionId) return;
    this.#sessionId = account.me?.id;
    this.#feed.connect();
  }

  /** A stream cannot tell a missing game from a missing server; the read can. */
  async #read() {
    if (this.gone) return null;
    try {
      await this.match.refresh();
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 404)) throw error;
      this.#end();
      return null;
    }
    this.#settleUnconfirmed();
    this.#carried = account.carries(this.game);
    return this.#carried ? null : gamePath(this.match.id, "/events");
  }

  /**
   * @param {string} name
   * @param {Game} game
   */
  #hear(name, game) {
    if (name === "game") this.match.receive(game);
    if (name === "deleted") this.#end();
  }

  #end() {
    this.gone = this.isLoaded ? "deleted" : "missing";
    this.bots.running = false;
    this.changed();
  }
}
