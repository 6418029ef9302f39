// @ts-check
// An analysis in words and on the board, with what is proven kept apart from what is guessed.

import { mount, setText } from "../dom.js";
import { counted, nameOf, placeIn, sideOf } from "../words.js";

export const HINT_MS = 600;

/**
 * @param {Setup} setup
 * @param {Analysis} analysis
 */
export function adviceOf(setup, { best, outcome, plies, turn }) {
  if (best === null) return "The game is over.";
  const who = nameOf(setup, turn);
  const move = `${who}’s best move ${outcome ? "is" : "looks to be"} ${placeIn(setup, best)}.`;
  if (outcome === null) return `${move} That is a guess: the result is not proven.`;
  const within = plies === 1 ? "with this move" : `within ${plies} moves, counting all players’ turns`;
  const verdict = {
    win: `${who} wins ${within}`,
    draw: "best play ends in a draw",
    loss: `against best play ${who} loses ${within}`,
  };
  return `${move} Proven: ${verdict[outcome]}.`;
}

/**
 * @param {Setup} setup
 * @param {Analysis | null | undefined} analysis
 * @returns {[number, Note][]}
 */
export function adviceNotes(setup, analysis) {
  if (!analysis) return [];
  const { cells, best, turn } = analysis;
  const guesses = cells.flatMap(({ outcome, score }) => (outcome === null && score !== null ? [score] : []));
  const lowest = Math.min(...guesses);
  const spread = Math.max(...guesses) - lowest;

  /** @param {CellAnalysis} cell */
  function noteOn({ outcome, plies, score }) {
    if (outcome) {
      const words = `Proven ${outcome} for ${nameOf(setup, turn)}${plies ? ` within ${counted(plies, "move")}` : ""}`;
      return { kind: outcome, label: outcome[0].toUpperCase(), words };
    }
    // Cubed, so that the few good cells stand out from the many middling ones.
    const strength = spread ? ((Number(score) - lowest) / spread) ** 3 : 0.3;
    return { kind: "guess", strength, words: `Guessed score ${score?.toFixed(2)}` };
  }

  return cells
    .filter(({ outcome, score }) => outcome !== null || score !== null)
    .map((examined) => {
      const note = noteOn(examined);
      return [examined.cell, examined.cell === best ? { ...note, best: true, words: `Best move. ${note.words}` } : note];
    });
}

/**
 * Mounts the key to an analysis's notes, which lists only the kinds that are on the board.
 * @param {HTMLElement} place
 */
export function legend(place) {
  const parts = mount("legend", place);

  /**
   * @param {Setup} setup
   * @param {Analysis | null | undefined} analysis
   * @param {string | null} [viewer] whom the colours are for, if that is not the player to move
   */
  return function render(setup, analysis, viewer) {
    parts.root.hidden = !analysis?.turn;
    if (!analysis?.turn) return;
    const guessed = adviceNotes(setup, analysis).map(([, note]) => note.kind === "guess");
    parts.proven.hidden = !guessed.includes(false);
    parts.guesses.hidden = !guessed.includes(true);
    const colours = viewer && !parts.proven.hidden ? `. A W is bad for ${nameOf(setup, viewer)}.` : "";
    const [name, side] = [nameOf(setup, analysis.turn), sideOf(setup, analysis.turn)];
    setText(parts.whose, `What each move brings ${name === side ? name : `${name} (${side})`}${colours}`);
  };
}
