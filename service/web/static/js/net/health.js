// @ts-check
// How the way to the server stands. The notices are drawn from this, so each goes when its cause does.

import { Model } from "../model.js";

/** @typedef {"offline" | "retrying" | "warming"} Trouble */

class Health extends Model {
  /** @type {Map<object, Trouble>} */
  #troubles = new Map();

  /**
   * @param {object} source the stream or the request that has the trouble
   * @param {Trouble | null} trouble null once it is over
   */
  report(source, trouble) {
    if (trouble) this.#troubles.set(source, trouble);
    else this.#troubles.delete(source);
    this.changed();
  }

  /** @param {Trouble} trouble */
  has(trouble) {
    return [...this.#troubles.values()].includes(trouble);
  }
}

export const health = new Health();
