// A board of buttons: one tab stop, arrow keys inside it, and a name for every cell.

import { element, redraw, setAttribute, setEnabled } from "../dom.js";
import { boardInWords } from "../phrases.js";
import { isByTouch, isRepeat } from "../presses.js";
import { cellName, sideOf } from "../words.js";
import { Board } from "./board.js";
import { columnLetter } from "./look.js";
import { colourOf } from "./pieces.js";
import { smallBoardWords } from "./small-boards.js";

const FINGER_PX = 34;

export class PlayableBoard extends Board {
  #cursor;
  #pointedAt = null;
  #position = null;
  #sight = element("div", { class: "sight", "aria-hidden": "true" });

  constructor(game, onPress) {
    super(game);
    this.grid.setAttribute("role", "grid");
    this.grid.setAttribute("aria-label", `Board, ${boardInWords(game)}`);
    for (const line of this.lines) line.setAttribute("role", "row");
    for (const plot of this.plots) plot.setAttribute("role", "gridcell");
    this.element.append(this.#sight, ...rulers(game));
    this.plots.forEach((plot, cell) => {
      plot.addEventListener("click", (event) => {
        // A finger cannot hover, so its first tap is what shows where the move would send the opponent.
        const needsAim = plot.offsetWidth < FINGER_PX || this.smallBoards !== null;
        onPress(cell, { aimFirst: isByTouch(event) && needsAim, isRepeat: isRepeat(event) });
      });
      plot.addEventListener("pointerenter", (event) => this.#pointAt(event.pointerType === "touch" ? null : cell));
      plot.addEventListener("focusin", (event) => {
        this.#moveCursor(cell);
        if (event.target.matches(":focus-visible")) this.#pointAt(cell);
      });
    });
    this.grid.addEventListener("focusout", () => this.#pointAt(null));
    this.grid.addEventListener("pointerleave", () => this.#pointAt(null));
    this.grid.addEventListener("keydown", (event) => this.#steer(event));
    this.#cursor = game.moves.at(-1)?.cell ?? Math.floor(game.rows / 2) * game.columns + Math.floor(game.columns / 2);
    this.#moveCursor(this.#cursor);
  }

  createFace() {
    return element("button", { class: "cell", tabindex: -1 });
  }

  /** Beside what `Board.show` takes: `targets`, what a press on each cell plays for `turn`, and the `aimed` cell. */
  show(position) {
    super.show(position);
    const { cells, lastCell, winningCells, notes, targets, order } = position;
    const { columns } = this.setup;
    const lineWords = position.winner === cells[lastCell] || !position.winner ? "Winning line" : "Losing line";
    this.#position = position;
    this.#showSight();
    this.faces.forEach((face, cell) => {
      const remarks = [cell === lastCell && "Last move", winningCells.includes(cell) && lineWords];
      remarks.push(cell === position.fading && "Vanishes next", smallBoardWords(this.setup, position, cell));
      const point = cellName(this.setup, cell);
      const number = order.lastIndexOf(cell) + 1;
      const content = cells[cell] === null ? "empty" : sideOf(this.setup, cells[cell]);
      const description = [point, number > 0 && `Move ${number}`, ...remarks, notes.get(cell)?.words]
        .filter(Boolean)
        .join(". ");
      const place = `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
      setAttribute(face, "aria-label", `${place}, ${content}`);
      setAttribute(face, "aria-description", description);
      setEnabled(face, targets.has(cell));
    });
  }

  focus() {
    this.faces[this.#cursor].focus({ preventScroll: true });
  }

  #pointAt(cell) {
    this.#pointedAt = cell;
    this.#showSight();
  }

  /** A faint piece where a press would put one: with guide lines for a finger, and without for a mouse or a key. */
  #showSight() {
    const { targets, aimed, turn } = this.#position;
    const cell = aimed ?? targets.get(this.#pointedAt);
    const sight = this.#sight;
    this.smallBoards?.aim(this.#position, cell);
    sight.hidden = cell === undefined;
    if (sight.hidden) return;
    sight.classList.toggle("aiming", aimed !== null);
    setAttribute(sight, "data-colour", colourOf(this.setup, turn));
    sight.style.setProperty("--row", Math.floor(cell / this.setup.columns));
    sight.style.setProperty("--column", cell % this.setup.columns);
    redraw(sight, turn, () => [element("span", {}, this.drawPiece(turn))]);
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

function rulers({ rows, columns }) {
  return [ruler("down", rows, (row) => rows - row), ruler("across", columns, columnLetter)];
}

function ruler(direction, count, labelOf) {
  const labels = Array.from({ length: count }, (_, index) => element("span", {}, String(labelOf(index))));
  return element("div", { class: `ruler ${direction}`, "aria-hidden": "true" }, ...labels);
}
