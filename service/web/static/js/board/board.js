// The picture of a position. `PlayableBoard` adds buttons and the keyboard.

import { element, redraw, setAttribute, svgElement } from "../dom.js";
import { lookOf } from "./look.js";
import { colourOf, drawLines, drawPiece } from "./pieces.js";
import { largeStrikes, SmallBoards } from "./small-boards.js";
import { strikes, strokeThrough } from "./strike.js";

const ROOMY_SIDE = 5;
const DENSE_SIDE = 10;

export class Board {
  #strike;
  #brief;
  /** Made when a position first has any. */
  smallBoards = null;

  /** `setup` has a game's `rows`, `columns`, `win_length`, `variant` and `players`. */
  constructor(setup) {
    const { rows, columns } = setup;
    const side = Math.max(rows, columns);
    this.setup = setup;
    this.look = lookOf(setup);
    this.#brief = side > ROOMY_SIDE;
    this.#strike = svgElement("svg", { class: "strike", viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": "true" });
    this.plots = Array.from({ length: rows * columns }, () => element("div", { class: "plot" }));
    this.plots.forEach((plot, cell) => plot.style.setProperty("--row", Math.floor(cell / columns)));
    this.faces = this.plots.map((plot) => plot.appendChild(this.createFace()));
    this.lines = Array.from({ length: rows }, (_, row) =>
      element("div", { class: "rank" }, ...this.plots.slice(row * columns, (row + 1) * columns)),
    );
    this.grid = element("div", { class: "grid" }, ...this.lines);
    const scale = side >= DENSE_SIDE ? "dense" : this.#brief ? "medium" : "roomy";
    this.element = element("div", { class: "board", "data-scale": scale, "data-look": this.look });
    this.element.append(...(this.look === "stones" ? [drawLines(setup)] : []), this.grid, this.#strike);
    this.element.style.setProperty("--rows", rows);
    this.element.style.setProperty("--columns", columns);
  }

  drawPiece(mark) {
    return drawPiece(this.setup, mark, { brief: this.#brief });
  }

  createFace() {
    return element("span", { class: "cell" });
  }

  /**
   * `cells` holds a mark or null for each cell. `notes` maps cells to what a hint or a review says of them:
   * `{kind, label, strength, best, words}`. The cells in `order` are numbered in that order. `faults` are lines
   * of cells that forbid a move, and the last move is `unsent` while the server has not had it. `ghosts` maps empty
   * cells to the marks that a line would put there. The mark on `fading` vanishes next.
   */
  show(position) {
    const { cells, lastCell, winningCells, notes = new Map(), order = [], faults = [], unsent = false, ghosts } = position;
    if (position.smallBoards && !this.smallBoards) this.#divide();
    this.smallBoards?.show(position);
    const numbers = new Map(order.map((cell, index) => [cell, index + 1]));
    const colours = new Map(this.setup.players.map(({ mark }) => [mark, colourOf(this.setup, mark)]));
    this.faces.forEach((face, cell) => {
      const mark = cells[cell] ?? ghosts?.get(cell) ?? null;
      const number = mark !== null && numbers.get(cell);
      const isGhost = mark !== cells[cell];
      redraw(face, [mark, number, isGhost], () => [
        ...(mark === null ? [] : [this.drawPiece(mark)]),
        ...(number ? [element("span", { class: "order", "aria-hidden": "true" }, String(number))] : []),
      ]);
      setAttribute(face, "data-colour", colours.get(mark));
      face.classList.toggle("ghost", isGhost);
      face.classList.toggle("fading", cell === position.fading);
      face.classList.toggle("last", cell === lastCell);
      face.classList.toggle("unsent", unsent && cell === lastCell);
      face.classList.toggle("winning", winningCells.includes(cell));
      annotate(face, notes.get(cell));
    });
    const won = winningCells.length > 0;
    this.element.classList.toggle("won", won);
    setAttribute(this.#strike, "data-colour", won ? colours.get(cells[lastCell]) : null);
    this.#strike.classList.toggle("faults", faults.length > 0);
    redraw(this.#strike, [winningCells, faults], () => {
      if (!won) return faults.map((line) => strokeThrough(this.setup, line));
      return this.smallBoards ? largeStrikes(winningCells, lastCell) : strikes(this.setup, winningCells, lastCell);
    });
  }

  #divide() {
    this.smallBoards = new SmallBoards(this.setup, this.faces);
    this.grid.after(this.smallBoards.element);
    this.element.classList.add("nested");
    this.#strike.setAttribute("viewBox", "0 0 3 3");
  }
}

function annotate(face, note) {
  setAttribute(face, "data-note", note?.kind);
  setAttribute(face, "data-label", note?.label);
  setAttribute(face, "title", note?.words);
  face.classList.toggle("best", Boolean(note?.best));
  if (note?.strength === undefined) face.style.removeProperty("--strength");
  else face.style.setProperty("--strength", note.strength);
}
