// @ts-check
// A game's moves with their side lines.

import { after, isLegal } from "./rules.js";

export class MoveNode {
  /** @type {MoveNode[]} */
  children = [];

  /**
   * @param {Position} position
   * @param {MoveNode | null} parent
   */
  constructor(position, parent) {
    this.position = position;
    this.parent = parent;
    this.ply = position.ply;
    this.cells = position.moves.map((move) => move.cell);
  }

  /** @returns {MoveNode[]} from the root to this one, so that a node's index is its ply */
  get path() {
    return [...(this.parent?.path ?? []), this];
  }

  /** @returns {MoveNode} */
  get end() {
    return this.children[0]?.end ?? this;
  }

  /** @returns {MoveNode[]} */
  get leaves() {
    return this.children.length ? this.children.flatMap((child) => child.leaves) : [this];
  }
}

export class MoveTree {
  /** Grows with each change. */
  version = 0;
  /** @type {MoveNode | null} */
  #lastPlayed = null;
  #setup;

  /**
   * @param {Setup} setup
   * @param {Position} start
   */
  constructor(setup, start) {
    this.#setup = setup;
    this.root = new MoveNode(start, null);
  }

  /** The moves of the game; or without a game, the first that were tried. It begins with the root. */
  get main() {
    return (this.#lastPlayed ?? this.root.end).path;
  }

  /** Each as its cells from the start. */
  get sideLines() {
    const last = this.main.at(-1);
    return this.root.leaves.filter((leaf) => leaf !== last).map((leaf) => leaf.cells);
  }

  /**
   * The last node that the way to this one shares with the main line.
   * @param {MoveNode} node
   */
  forkOf(node) {
    const { main } = this;
    return node.path.findLast((step) => main[step.ply] === step) ?? this.root;
  }

  /**
   * Returns the node that the cells lead to. They may come from an address, so it stops before one that is illegal.
   * @param {MoveNode} from
   * @param {number[]} cells
   */
  add(from, cells) {
    let node = from;
    for (const cell of cells) {
      let child = node.children.find(({ position }) => position.move?.cell === cell);
      if (!child) {
        if (!isLegal(this.#setup, node.position, cell)) break;
        child = new MoveNode(after(this.#setup, node.position, cell), node);
        node.children.push(child);
        this.version += 1;
      }
      node = child;
    }
    return node;
  }

  /** @param {MoveNode} node goes, with all that follows it */
  remove(node) {
    node.parent?.children.splice(node.parent.children.indexOf(node), 1);
    this.version += 1;
  }

  /** @param {number[]} cells the game's; any that it has taken back become a side line */
  setPlayed(cells) {
    this.#lastPlayed = this.add(this.root, cells);
    for (const node of this.main) {
      if (node.parent) node.parent.children = [node, ...node.parent.children.filter((other) => other !== node)];
    }
    this.version += 1;
  }
}
