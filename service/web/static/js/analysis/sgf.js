// @ts-check
// Writes a tree of moves as SGF, with its side lines as variations.

import { columnLetter } from "../board/look.js";

/** @typedef {import("./tree.js").MoveNode} MoveNode */

const ROOT_NODE = /^\s*\(\s*(;(?:[^;()[]|\[(?:\\.|[^\\\]])*\])*)/s;
const SIDES = ["B", "W"];

/**
 * @param {Setup} setup of two players
 * @param {import("./tree.js").MoveTree} tree
 * @param {string} [record] the server's SGF of the game, whose players and result are kept
 */
export function sgfOf(setup, tree, record) {
  const { rows, columns, players } = setup;
  const last = tree.main.at(-1);
  const point = (/** @type {number} */ cell) => `[${columnLetter(cell % columns)}${columnLetter(Math.floor(cell / columns))}]`;
  const sideOf = (/** @type {string | null} */ mark) => SIDES[players.findIndex((player) => player.mark === mark)];

  /**
   * @param {MoveNode} node
   * @returns {string}
   */
  function sequel(node) {
    const ways = node.children.map((child) => `;${sideOf(node.position.turn)}${point(child.cells[node.ply])}${sequel(child)}`);
    // The first variation is the game, so a line that goes on after its end must not come first.
    if (node === last && ways.length) ways.unshift(";C[The game ends here.]");
    return ways.length > 1 ? ways.map((way) => `\n(${way})`).join("") : (ways[0] ?? "");
  }

  function ownRoot() {
    const { cells, turn } = tree.root.position;
    const stones = players.map(({ mark }) => {
      const points = cells.map((owner, cell) => (owner === mark ? point(cell) : "")).join("");
      return points && `A${sideOf(mark)}${points}`;
    });
    const start = stones.some(Boolean) ? `${stones.join("")}${turn ? `PL[${sideOf(turn)}]` : ""}` : "";
    const size = rows === columns ? rows : `${columns}:${rows}`;
    const rule = setup.variant === "exact" ? "standard" : setup.variant;
    return `;FF[4]GM[4]CA[UTF-8]SZ[${size}]RU[${rule}]WINLENGTH[${setup.win_length}]${start}`;
  }

  return `(${record?.match(ROOT_NODE)?.[1] ?? ownRoot()}${sequel(tree.root)})\n`;
}
