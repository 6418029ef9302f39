// The game as this page knows it, and the changes that the reader asks for, which are made in the order asked.

import { ApiError, gamePath, QUICKLY, request } from "../api.js";
import { pause, send } from "../net/send.js";
import { playerOf } from "../seats.js";
import { startsWith } from "./position.js";

// Long enough for a bot's reply to read as a move of its own.
const REPLY_PAUSE_MS = 350;

export class Match {
  game = null;
  /** The changes that are not done yet, each with a `name`, and a `move` if it is one. The first is under way. */
  queue = [];
  /** While bots' replies are shown one by one: how many moves are on show. */
  #shown = null;
  #onChange;
  #onReceive = () => {};

  constructor(id, onChange) {
    this.id = id;
    this.#onChange = onChange;
  }

  /** The moves to draw: the reader's own at once, then bots' replies one by one. */
  get moves() {
    const moves = this.game.moves.slice(0, this.#shown ?? undefined);
    for (const { move } of this.queue) if (move?.ply === moves.length) moves.push(move);
    return moves;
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

  play(mark, cell) {
    const before = this.moves;
    const move = { mark, cell, ply: before.length };
    return this.#enqueue({ name: "move", move }, async () => {
      this.#shown = move.ply + 1;
      let waited = pause(REPLY_PAUSE_MS);
      await this.#store(move, before);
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
      const game = await send(method, gamePath(this.id, route), { body, version });
      if (game?.id === this.id) this.receive(game);
      return game;
    });
  }

  /** The move counts as stored when the answer or the stream says so, whichever is first. */
  async #store({ mark, cell }, before) {
    const isStored = () => startsWith(this.game.moves, [...before, { cell }]);
    if (this.game.moves.length !== before.length || !startsWith(this.game.moves, before)) {
      throw new ApiError(412, { code: "version_mismatch" });
    }
    const streamed = new Promise((resolve) => (this.#onReceive = () => isStored() && resolve()));
    const body = { cell, mark, seen_version: this.game.version };
    const answered = send("POST", gamePath(this.id, "/moves"), { body, wanted: () => !isStored() });
    await Promise.race([streamed, answered.then((game) => this.receive(game))]);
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
