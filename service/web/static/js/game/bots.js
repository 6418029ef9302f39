// Runs a game of bots alone, which moves only when it is asked to.

import { preferences } from "../preferences.js";
import { runsBots } from "../seats.js";

export class BotRunner {
  running = false;
  #controller;
  #timer = null;

  constructor(controller) {
    this.#controller = controller;
  }

  get thinking() {
    return this.#controller.match.isDoing("step");
  }

  toggle() {
    this.running = !this.running;
    this.#controller.changed();
  }

  step() {
    this.running = false;
    this.#step();
  }

  async #step() {
    const controller = this.#controller;
    const wanted = () => controller.game.status === "playing";
    if (await controller.attempt(controller.match.send("step", "POST", "/step", { wanted }))) return;
    this.running = false;
    controller.changed();
  }

  /** Keeps the timer in step with `running`, so that whatever the button says is what happens. */
  fitToGame() {
    const { game, match, signal } = this.#controller;
    if (game.status !== "playing" || !runsBots(game)) this.running = false;
    if (this.running && match.queue.length === 0) {
      this.#timer ??= setTimeout(() => signal.aborted || this.#step(), preferences.chosen.pace);
    } else {
      clearTimeout(this.#timer);
      this.#timer = null;
    }
  }
}
