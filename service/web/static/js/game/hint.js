// The engine's analysis of the position on show, with what is proven kept apart from what is guessed.

import { gamePath } from "../api.js";
import { onPress, setEnabled, setText } from "../dom.js";
import { capitalised, counted, nameOf, placeOf } from "../words.js";
import { Lookup } from "./lookup.js";

const THINK_MS = 600;

export class Hint {
  #parts;
  #match;
  #lookup;
  #position;

  constructor(parts, context) {
    this.#parts = parts;
    this.#match = context.match;
    this.#lookup = new Lookup(context);
    onPress(parts.hint, () => {
      const path = gamePath(this.#match.id, `/analysis?ply=${this.#position.ply}&think_ms=${THINK_MS}`);
      if (this.#lookup.active) this.#lookup.clear();
      else this.#lookup.ask(keyOf(this.#position), path);
      context.render();
    });
  }

  /** Returns the notes to put on the board. A hint lasts until the position changes. */
  render(position) {
    const { hint, hintPanel, hintText, legend, proven, guesses } = this.#parts;
    this.#position = position;
    if (this.#lookup.key !== keyOf(position)) this.#lookup.clear();
    const { active, answer } = this.#lookup;
    setEnabled(hint, position.status === "playing" && !this.#match.busy);
    hint.setAttribute("aria-pressed", active);
    hintPanel.hidden = !active;
    legend.hidden = !answer;
    setText(hintText, answer ? adviceOf(this.#match.game, answer) : "Analysing…");
    const notes = answer ? notesOf(answer) : [];
    const guessed = notes.map(([, note]) => note.kind === "guess");
    proven.hidden = !guessed.includes(false);
    guesses.hidden = !guessed.includes(true);
    return notes;
  }
}

function keyOf({ cells, status }) {
  return JSON.stringify([cells, status]);
}

function adviceOf(game, { best, outcome, plies, turn }) {
  if (best === null) return "The game is over.";
  const who = nameOf(game, turn);
  const within = plies === 1 ? "with this move" : `within ${plies} moves, counting all players’ turns`;
  const verdict = {
    win: `Proven: ${who} wins ${within}.`,
    draw: "Proven: best play ends in a draw.",
    loss: `Proven: against best play ${who} loses ${within}.`,
  }[outcome];
  return `${capitalised(placeOf(best, game.columns))} ${outcome ? "is" : "looks"} best. ${verdict ?? "That is a guess: the result is not proven."}`;
}

function notesOf({ cells, best }) {
  const examined = cells.filter(({ outcome, score }) => outcome !== null || score !== null);
  const guesses = examined.filter(({ outcome }) => outcome === null).map(({ score }) => score);
  const lowest = Math.min(...guesses);
  const spread = Math.max(...guesses) - lowest;
  return examined.map(({ cell, outcome, plies, score }) => {
    const note = outcome
      ? {
          kind: outcome,
          label: outcome[0].toUpperCase(),
          words: `Proven ${outcome}${plies ? ` within ${counted(plies, "move")}` : ""}`,
        }
      : {
          kind: "guess",
          // Cubed, so that the few good cells stand out from the many middling ones.
          strength: spread ? ((score - lowest) / spread) ** 3 : 0.3,
          words: `Guessed score ${score.toFixed(2)}`,
        };
    return [cell, cell === best ? { ...note, best: true, words: `Best move. ${note.words}` } : note];
  });
}
