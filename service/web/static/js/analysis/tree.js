// @ts-check
// A game's moves with their side lines.

import { after, isLegal } from "./rules.js";

export class MoveNode {
  /** @type {MoveNode[]} */
  children = [];
  comment = "";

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

  /**
   * Makes the tree that of these lines. The nodes that stay are the same objects.
   * @param {import("./edits.js").Line[]} lines
   * @param {MoveNode[]} shown these stay, even if no line leads to them
   */
  setLines(lines, shown) {
    /** @type {Map<MoveNode, {children: MoveNode[], comments: string[]}>} */
    const wanted = new Map([[this.root, { children: [], comments: [] }]]);
    /** @type {(node: MoveNode) => {children: MoveNode[], comments: string[]}} */
    const keep = (node) => {
      const kept = wanted.get(node) ?? { children: [], comments: [] };
      if (node.parent && !wanted.has(node)) keep(node.parent).children.push(node);
      wanted.set(node, kept);
      return kept;
    };
    keep(this.#lastPlayed ?? this.root);
    for (const { moves, comment } of lines) keep(this.add(this.root, moves)).comments.push(...(comment ? [comment] : []));
    shown.forEach(keep);
    for (const [node, { children, comments }] of wanted) {
      const isSame = children.length === node.children.length && children.every((child, at) => child === node.children[at]);
      if (!isSame || Boolean(node.comment) !== comments.length > 0) this.version += 1;
      Object.assign(node, { children, comment: comments.join("\n\n") });
    }
  }

  /** @param {number[]} cells the game's, which `setLines` then puts first */
  setPlayed(cells) {
    this.#lastPlayed = this.add(this.root, cells);
    this.version += 1;
  }
}
