// @ts-check
// The sessions that the reader does not want to meet.

import { Model } from "../model.js";
import { send } from "../net/send.js";
import { confirmed, showError, showNews } from "../notices.js";
import { account } from "./account.js";

/** @typedef {{id: string, name: string}} Person */

class Blocks extends Model {
  /** @type {{session_id: string, name: string | null}[]} */
  all = [];

  async load() {
    this.all = account.me ? (await send("GET", "v1/me/blocks")).blocks : [];
    this.changed();
  }

  /** @param {string} id */
  has(id) {
    return this.all.some((block) => block.session_id === id);
  }

  /**
   * @param {Person} person
   * @param {AbortSignal} signal
   * @returns {Promise<boolean>} whether they are blocked now
   */
  async add({ id, name }, signal) {
    const detail = "You are never matched with them, and they cannot challenge you. You can undo this under You.";
    if (!(await confirmed({ title: `Block ${name}?`, detail, yes: "Yes, block" }, signal))) return false;
    return this.#change("PUT", id, `${name} is blocked.`);
  }

  /** @param {Person} person */
  remove({ id, name }) {
    return this.#change("DELETE", id, `${name} is no longer blocked.`);
  }

  /**
   * @param {string} method
   * @param {string} id
   * @param {string} news
   */
  async #change(method, id, news) {
    try {
      await send(method, `v1/me/blocks/${encodeURIComponent(id)}`);
      await this.load();
    } catch (error) {
      showError(error);
      return false;
    }
    showNews(news);
    return true;
  }
}

export const blocks = new Blocks();
