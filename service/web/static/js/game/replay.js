// Steps through the game's past positions. Looking back changes nothing on the server.

import { gamePath } from "../api.js";
import { onPress, setEnabled } from "../dom.js";
import { Lookup } from "./lookup.js";
import { historyKey, replayPosition } from "./position.js";

export class Replay {
  #parts;
  #context;
  #lookup;
  #frames = null;
  #ply = 0;

  constructor(parts, context) {
    this.#parts = parts;
    this.#context = context;
    this.#lookup = new Lookup(context);
    onPress(parts.replay, () => {
      if (!this.isOpen) return this.seek(context.match.game.moves.length);
      this.close();
      context.render();
    });
    onPress(parts.back, () => this.seek(this.#ply - 1));
    onPress(parts.forward, () => this.seek(this.#ply + 1));
    parts.slider.addEventListener("input", () => this.seek(parts.slider.valueAsNumber));
  }

  get isOpen() {
    return this.#lookup.active;
  }

  /** Shows the position after `ply` moves, and opens the replay if need be. */
  seek(ply) {
    this.#ply = ply;
    if (!this.isOpen) this.#load();
    this.#context.render();
  }

  close() {
    this.#lookup.clear();
    this.#frames = null;
  }

  #load() {
    const { match } = this.#context;
    this.#lookup.ask(historyKey(match.game), gamePath(match.id, "/replay"));
  }

  /** Returns the position to show in place of the live one, if any. */
  render() {
    const { game } = this.#context.match;
    const { replay, replayPanel, slider, back, forward } = this.#parts;
    if (game.moves.length === 0 || !this.isOpen) this.close();
    else if (this.#lookup.key !== historyKey(game)) this.#load();
    // The old frames stay while new ones load, so that a live move does not make the board flicker.
    this.#frames = this.#lookup.answer?.frames ?? this.#frames;
    setEnabled(replay, game.moves.length > 0);
    replay.setAttribute("aria-pressed", this.isOpen);
    replayPanel.hidden = !this.#frames;
    if (!this.#frames) return null;

    const last = this.#frames.length - 1;
    this.#ply = Math.min(this.#ply, last);
    slider.max = last;
    slider.value = this.#ply;
    slider.setAttribute("aria-valuetext", `${this.#ply} of ${last}`);
    setEnabled(back, this.#ply > 0);
    setEnabled(forward, this.#ply < last);
    return replayPosition(this.#frames[this.#ply]);
  }
}
