// Runs a game of bots alone, which moves only when it is asked to.

import { onPress, setEnabled, setText } from "../dom.js";
import { runsBots } from "../seats.js";

const STEP_MS = 600;

export class BotRunner {
  #parts;
  #context;
  #running;
  #timer = null;

  constructor(parts, context) {
    this.#parts = parts;
    this.#context = context;
    this.#running = Boolean(context.route.fresh) && runsBots(context.match.game);
    onPress(parts.step, () => {
      this.pause();
      this.#step();
    });
    onPress(parts.run, () => {
      if (this.#running) this.pause();
      else this.#running = true;
      context.render();
    });
    context.signal.addEventListener("abort", () => this.pause());
  }

  pause() {
    this.#running = false;
    clearTimeout(this.#timer);
    this.#timer = null;
  }

  async #step() {
    const { match, attempt, render } = this.#context;
    const game = await attempt(() => match.send("POST", "/step"));
    if (game) return;
    this.pause();
    render();
  }

  render() {
    const { game, busy } = this.#context.match;
    const { botControls, run, step } = this.#parts;
    const playing = game.status === "playing";
    if (!playing) this.pause();
    botControls.hidden = !runsBots(game);
    setText(run, this.#running ? "Pause" : "Play");
    run.dataset.icon = this.#running ? "pause" : "play";
    setEnabled(run, playing);
    setEnabled(step, playing && !busy);
    if (this.#running && !busy) {
      this.#timer ??= setTimeout(() => {
        this.#timer = null;
        this.#step();
      }, STEP_MS);
    }
  }
}
