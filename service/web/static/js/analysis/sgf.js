// @ts-check
// Writes a board without a game as SGF, with its side lines and comments. A game's SGF is the server's.

import { columnLetter } from "../board/look.js";
import { markAfter } from "./rules.js";

/** @typedef {import("./tree.js").MoveNode} MoveNode */

/**
 * @param {Setup} setup of X and O
 * @param {MoveNode} root
 */
export function sgfOf(setup, root) {
  const { rows, columns, players } = setup;
  const point = (/** @type {number} */ cell) => `[${columnLetter(cell % columns)}${columnLetter(Math.floor(cell / columns))}]`;
  const sideOf = (/** @type {string | null} */ mark) => (mark === "X" ? "B" : "W");

  /**
   * @param {MoveNode} node
   * @returns {string}
   */
  function sequel(node) {
    const comment = node.comment && `C[${node.comment.replace(/[\]\\]/g, "\\$&")}]`;
    const ways = node.children.map((child) => `;${sideOf(node.position.turn)}${point(child.cells[node.ply])}${sequel(child)}`);
    return comment + (ways.length > 1 ? ways.map((way) => `\n(${way})`).join("") : (ways[0] ?? ""));
  }

  const { cells, turn, winner, winningCells } = root.position;
  const stones = players.map(({ mark }) => {
    const points = cells.map((owner, cell) => (owner === mark ? point(cell) : "")).join("");
    return points && `A${sideOf(mark)}${points}`;
  });
  // Even in a finished position, this tells who began.
  const next = turn ?? (winner && markAfter(setup, cells[winningCells[0]]));
  const start = stones.some(Boolean) ? `${stones.join("")}${next ? `PL[${sideOf(next)}]` : ""}` : "";
  const size = rows === columns ? rows : `${columns}:${rows}`;
  const rule = setup.variant === "exact" ? "standard" : setup.variant;
  return `(;FF[4]GM[4]CA[UTF-8]SZ[${size}]RU[${rule}]WINLENGTH[${setup.win_length}]${start}${sequel(root)})\n`;
}
