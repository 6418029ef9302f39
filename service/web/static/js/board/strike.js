// The strokes through a winning line. The server names the cells; this only finds their ends.

import { svgElement } from "../dom.js";

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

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
    const point = (steps) => `${column + 0.5 + right * steps} ${row + 0.5 + down * steps}`;
    return [svgElement("path", { d: `M${point(-behind)}L${point(ahead)}`, pathLength: 1 })];
  });
}
