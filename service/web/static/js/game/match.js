// The game as this page knows it, and the changes that the reader asks for, which are made in the order asked.

import { ApiError, gamePath, QUICKLY, request } from "../api.js";
import { keep, recall } from "../kept.js";
import { insist } from "../net/insist.js";
import { newKey, pause } from "../net/send.js";
import { playerOf } from "../seats.js";
import { startsWith } from "./position.js";

// Long enough for a bot's reply to read as a move of its own.
const REPLY_PAUSE_MS = 350;
// A change that is stored sooner than this is not worth a word.
const LATE_MS = 400;
// The changes, other than a move, whose answer may wait for a bot.
const WAKE_BOTS = ["step", "choice", "join", "redo", "reset", "rematch", "answer"];

export class Match {
  game = null;
  /** The changes that are not done yet, each with a `name`, and a `move` if it is one. The first is under way. */
  queue = [];
  /** Whether the server should have confirmed the change under way by now. */
  isLate = false;
  /** While bots' replies are shown one by one: how many moves are on show. */
  #shown = null;
  #onChange;
  #onDoubt;
  #onReceive = () => {};

  /** `onDoubt` is called when a change needed a second try, since the stream may have died with the first. */
  constructor(id, onChange, onDoubt) {
    this.#onDoubt = onDoubt;
    this.id = id;
    this.#onChange = onChange;
  }

  /** The moves to draw: the reader's own at once, then bots' replies one by one. */
  get moves() {
    const moves = this.game.moves.slice(0, this.#shown ?? undefined);
    if (this.game.status === "finished") return moves;
    for (const { move } of this.queue) if (move?.ply === moves.length) moves.push(move);
    return moves;
  }

  /** The move that is late, or null. */
  get late() {
    return (this.isLate && this.game.status !== "finished" && this.queue[0].move) || null;
  }

  isDoing(name) {
    return this.queue.some((change) => change.name === name);
  }

  /** Takes a game from any source. Answers and events race, so the version decides. */
  receive(game) {
    if (game.version < (this.game?.version ?? 0)) return;
    this.game = game;
    this.#onReceive();
    this.#onChange();
  }

  async refresh() {
    const before = this.game;
    const game = await request("GET", gamePath(this.id), QUICKLY);
    // With nothing newer to race against, even a lower version is the truth: the server was restored from a backup.
    if (this.game === before && this.queue.length === 0) this.game = game;
    this.receive(game);
  }

  /** The move that this tab was sending when it was reloaded. The server stores none until the bots have replied. */
  get interrupted() {
    const kept = recall("sessionStorage", `move ${this.id}`);
    return kept?.version === this.game.version ? kept : null;
  }

  play(mark, cell, key = newKey()) {
    const before = this.moves;
    const move = { mark, cell, ply: before.length };
    return this.#enqueue({ name: "move", move }, async () => {
      // In an opening a bot may answer by changing colours, which cannot be shown a move at a time.
      if (this.game.opening_stage) return this.#store(move, before, key);
      this.#shown = move.ply + 1;
      let waited = pause(REPLY_PAUSE_MS);
      await this.#store(move, before, key);
      const isReply = (next) => next && playerOf(this.game, next.mark).kind === "bot";
      while (isReply(this.game.moves[this.#shown])) {
        await waited;
        this.#shown += 1;
        this.#onChange();
        waited = pause(REPLY_PAUSE_MS);
      }
    });
  }

  /**
   * Returns the answer, or null if the change was not `wanted` any more when its turn came. With `asSeen`, the server
   * refuses it unless the game still stands as it is shown now.
   */
  send(name, method, route, options = {}) {
    const { body, asSeen = false, wanted = () => true } = options;
    const seen = this.queue.length === 0 ? this.game : null;
    return this.#enqueue({ name }, async () => {
      if (!wanted()) return null;
      const version = asSeen ? (seen ?? this.game).version : undefined;
      return this.#deliver(method, route, { body, version, wakesBots: WAKE_BOTS.includes(name) });
    });
  }

  async #store(move, before, key) {
    const { mark, cell } = move;
    const { moves, players, version } = this.game;
    const isStored = () => startsWith(this.game.moves, [...before, { cell }]);
    if (moves.length !== before.length || !startsWith(moves, before)) {
      throw new ApiError(412, { code: "version_mismatch" });
    }
    const next = this.game.opening_stage ? players : [players[(move.ply + 1) % players.length]];
    const wakesBots = next.some(({ kind }) => kind === "bot");
    keep("sessionStorage", `move ${this.id}`, { mark, cell, key, version });
    try {
      await this.#deliver("POST", "/moves", { body: { cell, mark, seen_version: version }, key, wakesBots, isStored });
    } finally {
      keep("sessionStorage", `move ${this.id}`, null);
    }
  }

  /** The one way of every change. It counts as made when the answer or the stream says so, whichever is first. */
  async #deliver(method, route, { wakesBots, isStored = () => false, ...options }) {
    let isOver = false;
    let isRepeated = false;
    const showLate = () => {
      if (isOver) return;
      this.isLate = true;
      this.#onChange();
    };
    const onRepeat = () => {
      isRepeated = true;
      showLate();
    };
    const thinkMs = wakesBots ? this.game.think_ms * this.game.players.filter(({ kind }) => kind === "bot").length : 0;
    if (!thinkMs) setTimeout(showLate, LATE_MS);
    const streamed = new Promise((resolve) => (this.#onReceive = () => isStored() && resolve(this.game)));
    const answered = insist(method, gamePath(this.id, route), { ...options, thinkMs, wanted: () => !isOver, onRepeat });
    const received = answered.then((game) => {
      if (game.id === this.id) this.receive(game);
      return game;
    });
    try {
      return await Promise.race([streamed, received]);
    } catch (error) {
      // A deletion takes no key, so its repeat finds that the first try has closed the request.
      if (!(isRepeated && method === "DELETE" && error.code === "no_proposal")) throw error;
      await this.refresh();
      return this.game;
    } finally {
      isOver = true;
      this.isLate = false;
      if (isRepeated) this.#onDoubt();
      this.#onChange();
    }
  }

  #enqueue(change, work) {
    const earlier = this.queue.at(-1)?.done ?? Promise.resolve();
    this.queue.push(change);
    change.done = earlier.catch(() => {}).then(() => (this.queue.includes(change) ? this.#run(work) : null));
    this.#onChange();
    return change.done;
  }

  async #run(work) {
    try {
      return await work();
    } catch (error) {
      if ([409, 412].includes(error.status)) await this.refresh().catch(() => {});
      this.queue.length = 1; // what was asked for next counted on this
      throw error;
    } finally {
      this.queue.shift();
      this.#shown = null;
      this.#onChange();
    }
  }
}
