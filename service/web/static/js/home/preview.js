// A sample win on the board being set up, which shows the size, the win length and the marks at a glance.

import { Board } from "../board/board.js";
import { VARIANTS } from "../variants.js";

export function drawPreview(setup) {
  const board = new Board(setup);
  const sample = VARIANTS[setup.variant]?.sample?.replaceAll(" ", "");
  board.show(sample?.length === setup.rows * setup.columns ? samplePosition(setup, sample) : sampleWin(setup));
  return board.element;
}

function samplePosition({ players }, sample) {
  const [first, second] = players.map(({ mark }) => mark);
  const cells = [...sample.toUpperCase()].map((sign) => ({ X: first, O: second })[sign] ?? null);
  const position = { cells, turn: first, winningCells: [], fading: sample.indexOf("x") };
  const holders = [second, null, null, null, first, null, null, null, null];
  const smallBoards = holders.map((winner) => ({ winner, closed: winner !== null }));
  return sample.length === 81 ? { ...position, smallBoards, sentTo: 5 } : position;
}

function sampleWin(setup) {
  const { rows, columns, win_length: length, players } = setup;
  const cells = Array(rows * columns).fill(null);
  const isRack = setup.variant === "gravity";
  const winningCells = isRack ? restingLine(setup) : centredLine(setup);
  for (const cell of winningCells) cells[cell] = players[0].mark;

  // The others get one mark too few to win, scattered near the middle.
  const remoteness = (cell) =>
    Math.hypot(Math.floor(cell / columns) - (rows - 1) / 2, (cell % columns) - (columns - 1) / 2) +
    ((cell * 7) % 5) / 2;
  const spare = [...cells.keys()].filter((cell) => !cells[cell]).sort((a, b) => remoteness(a) - remoteness(b));
  const others = players.slice(1);
  spare.slice(0, (length - 1) * others.length).forEach((cell, index) => {
    cells[isRack ? cells.findLastIndex((mark, at) => !mark && at % columns === cell % columns) : cell] =
      others[index % others.length].mark;
  });

  return { cells, winningCells, lastCell: winningCells[0] };
}

function centredLine({ rows, columns, win_length: length }) {
  const along = (side, step) => (length <= side ? Math.floor((side - length) / 2) + step : Math.floor(side / 2));
  return Array.from({ length }, (_, step) => along(rows, length - 1 - step) * columns + along(columns, step));
}

function restingLine({ rows, columns, win_length: length }) {
  const first = (rows - 1) * columns + Math.floor((length <= columns ? columns - length : columns) / 2);
  return Array.from({ length }, (_, step) => first + step * (length <= columns ? 1 : -columns));
}
