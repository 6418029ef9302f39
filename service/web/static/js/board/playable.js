// A board of buttons: one tab stop, arrow keys inside it, and a name for every cell.

import { element, onPress, setAttribute, setEnabled } from "../dom.js";
import { boardInWords, placeOf } from "../words.js";
import { Board } from "./board.js";

export class PlayableBoard extends Board {
  #cursor;

  constructor(game, onPlay) {
    super(game);
    this.grid.setAttribute("role", "grid");
    this.grid.setAttribute("aria-label", `Board, ${boardInWords(game)}`);
    for (const line of this.lines) line.setAttribute("role", "row");
    for (const plot of this.plots) plot.setAttribute("role", "gridcell");
    this.element.append(ruler("down", game.rows), ruler("across", game.columns));
    this.faces.forEach((face, cell) => {
      onPress(face, () => onPlay(cell));
      face.addEventListener("focus", () => this.#moveCursor(cell));
    });
    this.grid.addEventListener("keydown", (event) => this.#steer(event));
    this.#cursor = game.moves.at(-1)?.cell ?? Math.floor(game.rows / 2) * game.columns + Math.floor(game.columns / 2);
    this.#moveCursor(this.#cursor);
  }

  createFace() {
    return element("button", { class: "cell", tabindex: -1 });
  }

  /** Beside what `Board.show` takes: `openCells`, which the reader may play now, as `turn`. */
  show(position) {
    super.show(position);
    const { cells, lastCell, winningCells, notes, openCells, turn } = position;
    const open = new Set(openCells);
    setAttribute(this.grid, "data-turn", turn);
    setAttribute(this.grid, "data-colour", this.colours.get(turn));
    this.faces.forEach((face, cell) => {
      const remarks = [cell === lastCell && "Last move", winningCells.includes(cell) && "Winning line"];
      const description = [...remarks, notes.get(cell)?.words].filter(Boolean).join(". ");
      setAttribute(face, "aria-label", `${placeOf(cell, this.setup.columns)}, ${cells[cell] ?? "empty"}`);
      setAttribute(face, "aria-description", description || null);
      setEnabled(face, open.has(cell));
    });
  }

  focus() {
    this.faces[this.#cursor].focus({ preventScroll: true });
  }

  #moveCursor(cell) {
    this.faces[this.#cursor].tabIndex = -1;
    this.faces[cell].tabIndex = 0;
    this.#cursor = cell;
  }

  #steer(event) {
    if (event.altKey || event.metaKey) return; // these go Back and Forward
    const { rows, columns } = this.setup;
    const row = Math.floor(this.#cursor / columns);
    const column = this.#cursor % columns;
    const target = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? rows : row, columns],
      PageUp: [0, column],
      PageDown: [rows, column],
    }[event.key];
    if (!target) return;
    event.preventDefault();
    const within = (value, count) => Math.max(0, Math.min(count - 1, value));
    this.faces[within(target[0], rows) * columns + within(target[1], columns)].focus();
  }
}

function ruler(direction, count) {
  const numbers = Array.from({ length: count }, (_, index) => element("span", {}, String(index + 1)));
  return element("div", { class: `ruler ${direction}`, "aria-hidden": "true" }, ...numbers);
}
