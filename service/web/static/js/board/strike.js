// The strokes through a winning line. The server names the cells; this only finds their ends.

import { svgElement } from "../dom.js";

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** A stroke from the first of some cells in a line to the last. */
export function strokeThrough({ columns }, cells) {
  const point = (cell) => `${(cell % columns) + 0.5} ${Math.floor(cell / columns) + 0.5}`;
  return svgElement("path", { d: `M${point(cells[0])}L${point(cells.at(-1))}`, pathLength: 1 });
}

/** Paths in units of one cell. Every winning line runs through the last move. */
export function strikes({ columns, win_length }, winningCells, lastCell) {
  const isWinning = (row, column) => column >= 0 && column < columns && winningCells.includes(row * columns + column);
  const row = Math.floor(lastCell / columns);
  const column = lastCell % columns;
  const reach = (down, right) => {
    let steps = 0;
    while (isWinning(row + down * (steps + 1), column + right * (steps + 1))) steps += 1;
    return steps;
  };
  return DIRECTIONS.flatMap(([down, right]) => {
    const behind = reach(-down, -right);
    const ahead = reach(down, right);
    if (behind + 1 + ahead < win_length) return [];
    const step = down * columns + right;
    return [strokeThrough({ columns }, [lastCell - behind * step, lastCell + ahead * step])];
  });
}
