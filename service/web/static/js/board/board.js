// The picture of a position. `PlayableBoard` adds buttons and the keyboard.

import { element, redraw, setAttribute, svgElement } from "../dom.js";
import { coloursOf, drawMark } from "./marks.js";
import { strikes } from "./strike.js";

const ROOMY_SIDE = 5;
const DENSE_SIDE = 10;

export class Board {
  #strike;
  #brief;

  /** `setup` has a game's `rows`, `columns`, `win_length` and `players`. */
  constructor(setup) {
    const { rows, columns } = setup;
    const side = Math.max(rows, columns);
    this.setup = setup;
    this.colours = coloursOf(setup.players);
    this.#brief = side > ROOMY_SIDE;
    this.#strike = svgElement("svg", { class: "strike", viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": "true" });
    this.plots = Array.from({ length: rows * columns }, () => element("div", { class: "plot" }));
    this.faces = this.plots.map((plot) => plot.appendChild(this.createFace()));
    this.lines = Array.from({ length: rows }, (_, row) =>
      element("div", { class: "rank" }, ...this.plots.slice(row * columns, (row + 1) * columns)),
    );
    this.grid = element("div", { class: "grid" }, ...this.lines);
    const scale = side >= DENSE_SIDE ? "dense" : this.#brief ? "medium" : "roomy";
    this.element = element("div", { class: "board", "data-scale": scale }, this.grid, this.#strike);
    this.element.style.setProperty("--rows", rows);
    this.element.style.setProperty("--columns", columns);
  }

  createFace() {
    return element("span", { class: "cell" });
  }

  /**
   * `cells` holds a mark or null for each cell. `notes` maps cells to what a hint or a review says of them:
   * `{kind, label, strength, best, words}`.
   */
  show({ cells, lastCell, winningCells, notes = new Map() }) {
    this.faces.forEach((face, cell) => {
      const mark = cells[cell];
      const colour = this.colours.get(mark);
      redraw(face, mark, () => (mark === null ? [] : [drawMark(mark, colour, { brief: this.#brief })]));
      setAttribute(face, "data-colour", colour);
      face.classList.toggle("last", cell === lastCell);
      face.classList.toggle("winning", winningCells.includes(cell));
      annotate(face, notes.get(cell));
    });
    const won = winningCells.length > 0;
    this.element.classList.toggle("won", won);
    setAttribute(this.#strike, "data-colour", won ? this.colours.get(cells[lastCell]) : null);
    redraw(this.#strike, winningCells, () => (won ? strikes(this.setup, winningCells, lastCell) : []));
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
