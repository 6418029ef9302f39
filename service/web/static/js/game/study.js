// @ts-check
// Looking at a game without changing it: the replay, a hint and the review.

import { gamePath } from "../api.js";
import { Lookup } from "./lookup.js";
import { historyKey, startsWith } from "./position.js";

const HINT_MS = 600;

/** @typedef {import("./controller.js").GameController} GameController */

export class Study {
  /** @type {number | null} how many moves the replay shows, or null for the live game */
  ply = null;
  #controller;

  /** @param {GameController} controller */
  constructor(controller) {
    this.#controller = controller;
    this.hint = new Lookup(() => controller.changed());
    this.review = new Lookup(() => controller.changed());
  }

  get isEngineAllowed() {
    const { game } = this.#controller;
    return game.allow_hints || game.status === "finished";
  }

  get canHint() {
    const { position } = this.#controller;
    return this.isEngineAllowed && position.status === "playing" && (position.settled || !position.live);
  }

  get canReplay() {
    return this.#controller.game.moves.length > 0;
  }

  get canReview() {
    return this.isEngineAllowed && this.canReplay;
  }

  /** @returns {Review | null} */
  get reviewed() {
    return this.review.answer;
  }

  /** @param {number} ply */
  seek(ply) {
    this.ply = Math.max(0, ply);
    this.#controller.changed();
  }

  /**
   * Like `seek`, but outside a review the last move is the live game.
   * @param {number} ply
   */
  visit(ply) {
    if (ply >= this.#controller.game.moves.length && !this.review.active) this.leave();
    else this.seek(ply);
  }

  leave() {
    this.ply = null;
    this.#controller.changed();
  }

  toggleReplay() {
    if (this.ply !== null && !this.review.active) return this.leave();
    this.review.clear();
    this.seek(this.ply ?? this.#controller.game.moves.length);
  }

  toggleHint() {
    const { game, position } = this.#controller;
    if (this.hint.active) this.hint.clear();
    else this.hint.ask(historyKey(position), gamePath(game.id, `/analysis?ply=${position.ply}&think_ms=${HINT_MS}`));
    this.#controller.changed();
  }

  toggleReview() {
    if (this.review.active) this.leave();
    else this.askForReview();
  }

  askForReview() {
    const { game } = this.#controller;
    const ply = game.moves.length;
    this.review.ask(game.moves, gamePath(game.id, "/review"), (/** @type {Review} */ review) => {
      // A reader who has begun to step through the game is not pulled away.
      if (this.ply === ply) this.ply = review.turning_point ?? ply;
    });
    this.seek(ply);
  }

  /** Drops what no longer fits. A replay and a review outlast new moves; a hint is for one position. */
  fitToGame() {
    const { moves } = this.#controller.game;
    if (this.ply !== null) this.ply = moves.length ? Math.min(this.ply, moves.length) : null;
    if (this.ply === null || !startsWith(moves, this.reviewed?.moves ?? this.review.key ?? [])) this.review.clear();
    if (this.hint.key !== historyKey(this.#controller.position)) this.hint.clear();
  }
}
