// @ts-check
// The bots' levels. The server names and describes them; until it has answered, they go by number.

import { request } from "./api.js";
import { Model } from "./model.js";

export const TOP_LEVEL = 10;
export const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

class Levels extends Model {
  /** @type {{level: number, name: string, description: string}[]} */
  #known = [];

  async load() {
    if (this.#known.length) return;
    const answer = await request("GET", "v1/engine/difficulties").catch(() => null);
    this.#known = answer?.levels ?? [];
    this.changed();
  }

  /** @param {number} level */
  name(level) {
    const name = this.#known[level - 1]?.name;
    return name ? `${level}: ${name}` : String(level);
  }

  /** @param {number} level */
  label(level) {
    return `Level ${this.name(level)}`;
  }

  /** @param {number} level */
  description(level) {
    return this.#known[level - 1]?.description ?? "";
  }
}

export const levels = new Levels();
