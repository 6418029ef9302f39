// The game as this page knows it, and the changes that the reader asks for, one at a time.

import { ApiError, gamePath, request } from "../api.js";

// Long enough for a bot's reply to read as a move of its own.
const REPLY_PAUSE_MS = 350;

export class Match {
  game = null;
  /** Moves drawn ahead of `game`: the reader's own at once, then bots' replies one by one. */
  early = [];
  busy = false;
  #held = null;
  #onChange;

  constructor(id, onChange) {
    this.id = id;
    this.#onChange = onChange;
  }

  /** Takes a game from any source. Answers and events race, so the version decides. */
  receive(game) {
    if (game.version < ((this.#held ?? this.game)?.version ?? 0)) return;
    if (this.busy) {
      this.#held = game;
    } else {
      this.game = game;
      this.#onChange();
    }
  }

  /** Reads the game again. Returns the error, if there was one. */
  async refresh() {
    const before = this.game;
    let game;
    try {
      game = await request("GET", gamePath(this.id));
    } catch (error) {
      return error;
    }
    // With nothing newer to race against, even a lower version is the truth: the server was restored from a backup.
    if (this.game === before && !this.busy) this.game = game;
    this.receive(game);
    return null;
  }

  play(cell) {
    const { turn, version, moves } = this.game;
    this.early = [{ mark: turn, cell }];
    return this.#change(async () => {
      let pause = replyPause();
      const game = await request("POST", gamePath(this.id, "/moves"), { body: { cell, mark: turn }, version });
      for (const reply of game.moves.slice(moves.length + 1)) {
        await pause;
        if (reply === game.moves.at(-1)) break;
        this.early.push(reply);
        this.#onChange();
        pause = replyPause();
      }
      return game;
    });
  }

  /** With `asSeen`, the server refuses the change unless the game still stands as it is shown. */
  send(method, route, { body, asSeen = false } = {}) {
    const version = asSeen ? this.game.version : undefined;
    return this.#change(() => request(method, gamePath(this.id, route), { body, version }));
  }

  async #change(ask) {
    this.busy = true;
    this.#onChange();
    let stale = false;
    try {
      const game = await ask();
      if (game.id === this.id) this.receive(game);
      return game;
    } catch (error) {
      stale = error instanceof ApiError && [409, 412].includes(error.status);
      throw error;
    } finally {
      this.game = this.#held ?? this.game;
      this.#held = null;
      this.early = [];
      this.busy = false;
      this.#onChange();
      if (stale) this.refresh();
    }
  }
}

function replyPause() {
  return new Promise((resolve) => setTimeout(resolve, REPLY_PAUSE_MS));
}
