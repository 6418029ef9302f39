// One question to the server at a time, whose answer is dropped if the question has changed meanwhile.

import { request } from "../api.js";
import { showError } from "../notices.js";

export class Lookup {
  /** What the question was about, or null when there is none. */
  key = null;
  answer = null;
  #asking = null;
  #context;

  constructor(context) {
    this.#context = context;
  }

  get active() {
    return this.key !== null;
  }

  clear() {
    this.key = this.answer = this.#asking = null;
  }

  async ask(key, path) {
    this.key = key;
    this.answer = null;
    const asking = (this.#asking = request("GET", path));
    const wanted = () => asking === this.#asking && !this.#context.signal.aborted;
    try {
      const answer = await asking;
      if (!wanted()) return;
      this.answer = answer;
    } catch (error) {
      if (!wanted()) return;
      this.clear();
      showError(error);
    }
    this.#context.render();
  }
}
