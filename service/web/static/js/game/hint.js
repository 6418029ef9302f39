// The engine's analysis of the position on show, with what is proven kept apart from what is guessed.

import { onPress, setEnabled, setText } from "../dom.js";
import { counted, nameOf, placeIn } from "../words.js";

export function hint(parts, controller) {
  const { study } = controller;
  const { hintPanel, hintText, legend, legendFor, proven, guesses } = parts;
  onPress(parts.hint, () => study.toggleHint());

  return function render(position) {
    const { game } = controller;
    const { active, answer, error } = study.hint;
    setEnabled(parts.hint, study.canHint);
    parts.hint.setAttribute("aria-pressed", active);
    parts.hint.hidden = !study.isEngineAllowed || (position.live && position.status === "finished");
    hintPanel.hidden = !active;
    legend.hidden = !answer?.turn;
    setText(hintText, answer ? adviceOf(game, answer) : error || "Analysing…");
    if (legend.hidden) return;
    setText(legendFor, `What each move brings ${nameOf(game, answer.turn)}`);
    const guessed = hintNotes(game, answer).map(([, note]) => note.kind === "guess");
    proven.hidden = !guessed.includes(false);
    guesses.hidden = !guessed.includes(true);
  };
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
  return `The best move ${outcome ? "is" : "looks to be"} ${placeIn(game, best)}. ${verdict ?? "That is a guess: the result is not proven."}`;
}

export function hintNotes(game, answer) {
  if (!answer) return [];
  const { cells, best, turn } = answer;
  const examined = cells.filter(({ outcome, score }) => outcome !== null || score !== null);
  const guesses = examined.filter(({ outcome }) => outcome === null).map(({ score }) => score);
  const lowest = Math.min(...guesses);
  const spread = Math.max(...guesses) - lowest;
  return examined.map(({ cell, outcome, plies, score }) => {
    const note = outcome
      ? {
          kind: outcome,
          label: outcome[0].toUpperCase(),
          words: `Proven ${outcome} for ${nameOf(game, turn)}${plies ? ` within ${counted(plies, "move")}` : ""}`,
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
