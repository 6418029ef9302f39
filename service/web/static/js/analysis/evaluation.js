// @ts-check
// The engine's opinion of positions. Each is asked for once, and of those that are stepped past, only the last.

import { send } from "../net/send.js";
import { explain } from "../notices.js";
import { rulesOf } from "../session/starting.js";
import { HINT_MS } from "./advice.js";

/** @typedef {import("./tree.js").MoveNode} MoveNode */

export class Evaluations {
  /** @type {Map<MoveNode, Analysis>} */
  answers = new Map();
  /** @type {{node: MoveNode, text: string} | null} */
  failure = null;
  /** @type {MoveNode | null} */
  #wanted = null;
  #isAsking = false;
  #setup;
  #onChange;

  /**
   * @param {Setup} setup
   * @param {() => void} onChange
   */
  constructor(setup, onChange) {
    this.#setup = setup;
    this.#onChange = onChange;
  }

  /** @param {MoveNode | null} node */
  async want(node) {
    this.#wanted = node;
    if (this.failure?.node !== node) this.failure = null;
    if (!node || this.#isAsking || this.failure || this.answers.has(node)) return;
    this.#isAsking = true;
    try {
      await this.of(node);
    } catch (error) {
      this.failure = { node, text: explain(error) };
    }
    this.#isAsking = false;
    this.want(this.#wanted);
    this.#onChange();
  }

  /** @param {MoveNode} node */
  async of(node) {
    /** @type {Analysis} */
    const answer = this.answers.get(node) ?? (await send("POST", "v1/engine/analysis", { body: this.#question(node) }));
    this.answers.set(node, answer);
    return answer;
  }

  /** @param {MoveNode} node */
  #question({ path: [root], position, cells }) {
    const setup = this.#setup;
    const where = root.position.cells.some(Boolean) ? { board: position.cells, turn: position.turn } : { moves: cells };
    return { ...rulesOf(setup), marks: setup.players.map(({ mark }) => mark), ...where, think_ms: HINT_MS };
  }
}
