// One question to the server at a time, whose answer is dropped if the question has changed meanwhile.

import { send } from "../net/send.js";
import { noteFailure } from "../notices.js";

export class Lookup {
  /** What the question was about, or null when there is none. */
  key = null;
  answer = null;
  error = "";
  #asking = null;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  get active() {
    return this.key !== null;
  }

  clear() {
    this.key = this.answer = this.#asking = null;
    this.error = "";
  }

  async ask(key, path, onAnswer = (answer) => answer) {
    this.clear();
    this.key = key;
    const asking = (this.#asking = {});
    const wanted = () => asking === this.#asking;
    try {
      const answer = await send("GET", path, { wanted });
      if (!wanted()) return;
      this.answer = answer;
      onAnswer(answer);
    } catch (error) {
      if (!wanted()) return;
      noteFailure(this, error, this.#onChange);
    }
    this.#onChange();
  }
}
