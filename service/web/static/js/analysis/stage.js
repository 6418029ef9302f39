// @ts-check
// A board that can be played on without a game, as the analysis board and a puzzle are.

import { lookOf } from "../board/look.js";
import { PlayableBoard } from "../board/playable.js";
import { needsReferee } from "../variants.js";
import { placeIn } from "../words.js";
import { choicesIn, markAfter } from "./rules.js";

/**
 * @typedef {object} Overlay
 * @property {[number, Note][]} [notes]
 * @property {number[]} [order] the cells to number; those that are still empty get a faint piece
 * @property {number[][]} [lines] drawn in red
 * @property {boolean} [isLocked] whether presses play nothing
 */

export class Stage {
  /** @type {PlayableBoard | null} */
  #board = null;
  /** @type {{setup: Setup, position: Position, legal?: number[], isLocked: boolean} & ReturnType<typeof choicesIn> | null} */
  #shown = null;
  /** @type {number | null} */
  #aimed = null;
  /** @type {{text: string, lines: number[][]} | null} */
  #objection = null;
  #didLastPressPlay = false;
  #place;
  #listeners;

  /**
   * @param {HTMLElement} place
   * @param {{onPlay: (cell: number) => void, onChange: () => void}} listeners
   */
  constructor(place, listeners) {
    this.#place = place;
    this.#listeners = listeners;
  }

  /** What to tell of a first tap, which only aims. */
  get prompt() {
    return this.#aimed === null ? "" : `Tap again to play ${placeIn(this.#shown?.setup, this.#aimed)}`;
  }

  /** Why the last press played nothing. */
  get objection() {
    return this.#objection?.text ?? "";
  }

  focus() {
    this.#board?.focus();
  }

  /**
   * @param {Setup} setup
   * @param {Position} position
   * @param {Overlay} overlay
   */
  show(setup, position, { notes = [], order = [], lines = [], isLocked = false }) {
    if (this.#board?.look !== lookOf(setup)) {
      this.#board = new PlayableBoard({ ...setup, moves: position.moves }, this.#press.bind(this));
      this.#place.replaceChildren(this.#board.element);
    }
    if (this.#shown?.position !== position || this.#shown.legal !== position.legal) {
      this.#shown = { setup, position, legal: position.legal, isLocked, ...choicesIn(setup, position) };
      this.#aimed = this.#objection = null;
    }
    this.#shown.isLocked = isLocked;
    let mark = position.turn;
    const ghosts = new Map();
    const [played, ahead] = needsReferee(setup) ? splitAt(position, order) : [null, order];
    for (const cell of ahead.filter((cell) => position.cells[cell] === null)) {
      ghosts.set(cell, mark);
      mark = markAfter(setup, mark);
    }
    this.#board.show({
      ...position,
      lastCell: position.move?.cell ?? position.winningCells[0],
      notes: new Map([...this.#shown.notes.filter(([cell]) => !ghosts.has(cell)), ...notes]),
      order: played ? [...played, ...ahead] : order,
      ghosts,
      targets: isLocked ? new Map() : this.#shown.targets,
      aimed: this.#aimed,
      faults: this.#objection?.lines ?? lines,
    });
  }

  /**
   * @param {number} cell
   * @param {{aimFirst: boolean, isRepeat: boolean}} options
   */
  #press(cell, { aimFirst, isRepeat }) {
    if (!this.#shown || this.#shown.isLocked || (isRepeat && this.#didLastPressPlay)) return;
    const target = this.#shown.targets.get(cell);
    const plays = target !== undefined && (!aimFirst || this.#aimed === target);
    this.#didLastPressPlay = plays;
    this.#aimed = plays ? null : (target ?? null);
    this.#objection = target === undefined ? this.#shown.objectionTo(cell) : null;
    if (plays) this.#listeners.onPlay(target);
    else this.#listeners.onChange();
  }
}

/**
 * The moves of a line that are played, and as many of the rest as fit on the board, where a cell may be used again.
 * @param {Position} position
 * @param {number[]} line
 */
function splitAt({ moves, cells }, line) {
  const endsWith = (/** @type {number} */ count) =>
    line.slice(0, count).every((cell, index) => moves.at(index - count)?.cell === cell);
  const count = [...line.keys(), line.length].findLast(endsWith) ?? 0;
  return [line.slice(0, count), partThatFits(cells, line.slice(count))];
}

/**
 * The moves ahead, up to the first on a cell that already shows a piece.
 * @param {(string | null)[]} cells
 * @param {number[]} ahead
 */
export function partThatFits(cells, ahead) {
  const clash = ahead.findIndex((cell, index) => cells[cell] !== null || ahead.indexOf(cell) < index);
  return clash < 0 ? ahead : ahead.slice(0, clash);
}
