// @ts-check
// One puzzle being solved. Every verdict is the server's.

import { raysFrom } from "../analysis/rules.js";
import { PACE_MS } from "../analysis/controller.js";
import { Model } from "../model.js";
import { pause, send } from "../net/send.js";
import { noteFailure } from "../notices.js";
import { sound } from "../sounds.js";
import { record } from "./progress.js";
import { positionOf, puzzlePath } from "./source.js";

const REPLY_MS = 400;
const WRONG_MS = 1000;

export class PuzzleController extends Model {
  /** @type {"open" | "right" | "wrong" | "solved" | "given up"} what came of the reader's last deed */
  state = "open";
  /** @type {number[]} the moves on the board since the puzzle's position */
  played = [];
  /** @type {number[] | null} the whole line, once the reader has given up */
  solution = null;
  /** @type {{stones: number[], cell: number, isExact: boolean} | null} a first hint shows only the stones */
  hint = null;
  /** @type {number | null} */
  wrongCell = null;
  isBusy = false;
  error = "";
  #counts;
  #signal;

  /**
   * @param {Puzzle} puzzle
   * @param {Setup} setup
   * @param {boolean} counts whether it counts for the streak
   * @param {AbortSignal} signal
   */
  constructor(puzzle, setup, counts, signal) {
    super();
    this.puzzle = puzzle;
    this.setup = setup;
    this.position = positionOf(puzzle, [], setup);
    /** The mark that the reader plays. */
    this.solver = String(this.position.turn);
    this.#counts = counts;
    this.#signal = signal;
  }

  get isOver() {
    return this.state === "solved" || this.state === "given up";
  }

  get movesLeft() {
    return this.puzzle.wins_in - Math.floor(this.played.length / 2);
  }

  /** @param {number} cell */
  play(cell) {
    return this.#work(async () => {
      const before = this.played;
      const moves = [...before, cell];
      this.#show(moves);
      const asking = send("POST", puzzlePath(this.puzzle.id, "/attempt"), { body: { moves } });
      const [{ state, reply }] = await Promise.all([asking, pause(REPLY_MS)]).catch((error) => {
        this.#show(before);
        throw error;
      });
      if (state === "on_track") {
        this.state = "right";
        this.#show([...moves, reply]);
      } else if (state === "solved") {
        this.state = "solved";
        this.#record("solved");
        this.#sound("won");
      } else {
        [this.state, this.wrongCell] = ["wrong", cell];
        this.#record("failed");
        this.#sound("lost");
        this.changed();
        await pause(WRONG_MS);
        this.#show(before);
      }
    });
  }

  askForHint() {
    return this.#work(async () => {
      const cell = this.hint?.cell ?? (await this.#solve())[this.played.length];
      const stones = partnersOf(this.setup, this.position, cell);
      this.hint = { stones, cell, isExact: this.hint !== null || stones.length === 0 };
      this.#record("hinted");
    });
  }

  giveUp() {
    return this.#work(async () => {
      const solution = await this.#solve();
      [this.state, this.solution, this.hint] = ["given up", solution, null];
      this.#record("failed");
      this.changed();
      while (this.played.length < solution.length && !this.#signal.aborted) {
        await pause(PACE_MS);
        this.#show(solution.slice(0, this.played.length + 1));
      }
    });
  }

  /** @returns {Promise<number[]>} */
  async #solve() {
    return (await send("POST", puzzlePath(this.puzzle.id, "/solution"), { body: { moves: this.played } })).solution;
  }

  /** @param {number[]} played */
  #show(played) {
    if (played.length > this.played.length) this.#sound("move");
    this.played = played;
    this.position = positionOf(this.puzzle, played, this.setup);
    this.hint = null;
    this.changed();
  }

  /** @param {"hinted" | "solved" | "failed"} event */
  #record(event) {
    if (this.#counts) record(this.puzzle, event);
  }

  /** @param {Parameters<typeof sound>[0]} name */
  #sound(name) {
    if (!this.#signal.aborted) sound(name);
  }

  /** @param {() => Promise<void>} work */
  async #work(work) {
    if (this.isBusy || this.isOver) return;
    [this.isBusy, this.error] = [true, ""];
    if (this.state === "wrong") this.state = "open";
    this.changed();
    try {
      await work();
    } catch (error) {
      noteFailure(this, error);
    }
    this.isBusy = false;
    this.changed();
  }
}

/**
 * The mover's stones that a cell works with: those of the fullest lines through it that the opponent has not blocked.
 * @param {Setup} setup
 * @param {Position} position
 * @param {number} cell
 */
function partnersOf(setup, { cells, turn }, cell) {
  const length = setup.win_length;
  const lines = raysFrom(setup, cell)
    .map(([behind, ahead]) => [...behind.slice(0, length - 1).reverse(), cell, ...ahead.slice(0, length - 1)])
    .flatMap((reach) => reach.map((_, start) => reach.slice(start, start + length)))
    .filter((line) => line.length === length && line.every((at) => cells[at] === null || cells[at] === turn))
    .map((line) => line.filter((at) => cells[at] === turn));
  const most = Math.max(...lines.map((stones) => stones.length));
  return [...new Set(lines.filter((stones) => stones.length === most).flat())];
}
