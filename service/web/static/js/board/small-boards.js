// @ts-check
// Ultimate's nine small boards: who holds each, where one may move, and where a move sends the opponent.

import { element, redraw, setAttribute } from "../dom.js";
import { sideOf } from "../words.js";
import { colourOf, drawPiece } from "./pieces.js";
import { strikes } from "./strike.js";

const NAMES = ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"];
const LARGE = { columns: 3, win_length: 3 };

/** @typedef {Pick<Position, "turn" | "winningCells" | "legal" | "sendsTo" | "sentTo" | "smallBoards">} Shown */

/** @param {number} cell */
export function smallBoardOf(cell) {
  return Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
}

export class SmallBoards {
  #boards = NAMES.map(() => element("div", { class: "small-board" }));
  #setup;
  #faces;

  /**
   * @param {Setup} setup
   * @param {HTMLElement[]} faces of the 81 cells
   */
  constructor(setup, faces) {
    this.#setup = setup;
    this.#faces = faces;
    this.element = element("div", { class: "small-boards", "aria-hidden": "true" }, ...this.#boards);
    faces.forEach((face, cell) => {
      face.style.setProperty("--across", String(cell % 3));
      face.style.setProperty("--down", String(Math.floor(cell / 9) % 3));
    });
  }

  /** @param {Shown} position */
  show({ turn, winningCells, legal, sendsTo, sentTo, smallBoards }) {
    const setup = this.#setup;
    const playable = new Set(legal?.map(smallBoardOf));
    const winning = new Set(winningCells.map(smallBoardOf));
    this.#boards.forEach((board, number) => {
      const { winner = null, closed = false } = smallBoards?.[number] ?? {};
      const isOpen = playable.has(number) || sentTo === number || (sentTo === null && !closed);
      const state = winning.has(number) ? "winning" : winner !== null ? "won" : isOpen ? "open" : closed ? "full" : "idle";
      setAttribute(board, "data-state", state);
      setAttribute(board, "data-colour", colourOf(setup, winner ?? (isOpen ? turn : null)));
      redraw(board, winner, () => (winner === null ? [] : [drawPiece(setup, winner, { brief: true })]));
    });
    this.#faces.forEach((face, cell) => {
      const target = sendsTo?.get(cell);
      setAttribute(face, "data-sends", target === undefined ? null : target === null ? "anywhere" : "there");
    });
  }

  /**
   * Outlines where a move would send the opponent.
   * @param {Shown} position
   * @param {number | undefined} cell
   */
  aim({ turn, sendsTo, smallBoards }, cell) {
    const target = sendsTo?.get(cell ?? -1);
    this.#boards.forEach((board, number) => {
      const closes = cell !== undefined && number === smallBoardOf(cell) && number === placeOf(cell);
      board.classList.toggle("target", target === null ? !smallBoards?.[number].closed && !closes : target === number);
    });
    this.element.style.setProperty("--rival", `var(--player-${colourOf(this.#setup, rivalOf(this.#setup, turn))}, var(--ink))`);
  }
}

/**
 * Paths in units of one small board.
 * @param {number[]} winningCells
 * @param {number} lastCell
 */
export function largeStrikes(winningCells, lastCell) {
  return strikes(LARGE, winningCells.map(smallBoardOf), smallBoardOf(lastCell));
}

/**
 * What a cell's place among the small boards means, for a reader who cannot see it or is about to play it.
 * @param {Setup} setup
 * @param {Shown} position
 * @param {number} cell
 */
export function smallBoardWords(setup, { turn, sendsTo, smallBoards }, cell) {
  const holder = smallBoards?.[smallBoardOf(cell)].winner;
  if (holder) return `${sideOf(setup, holder)} has won the ${NAMES[smallBoardOf(cell)]} board`;
  const target = sendsTo?.get(cell);
  if (target === undefined) return "";
  const rival = sideOf(setup, rivalOf(setup, turn));
  return target === null ? `Lets ${rival} choose any open board` : `Sends ${rival} to the ${NAMES[target]} board`;
}

/**
 * Why an empty cell cannot be played.
 * @param {Setup} setup
 * @param {Shown} position
 * @param {number} cell
 */
export function smallBoardObjection(setup, position, cell) {
  const [only, other] = new Set(position.legal?.map(smallBoardOf));
  if (other === undefined) return `This move must go in the ${NAMES[only]} board, which is outlined.`;
  return `${smallBoardWords(setup, position, cell)}. Play in an outlined one.`;
}

/** @param {number} cell within its small board */
function placeOf(cell) {
  return (Math.floor(cell / 9) % 3) * 3 + (cell % 3);
}

/**
 * @param {Setup} setup
 * @param {string | null} mark
 */
function rivalOf({ players }, mark) {
  return players.find((player) => player.mark !== mark)?.mark;
}
