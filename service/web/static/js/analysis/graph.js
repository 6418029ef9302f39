// @ts-check
// The review's graph of the score. The replay's slider lies over it, and makes it work by pointer and by key.

import { element, svgElement } from "../dom.js";

/**
 * How the game looks for one player after each move, from -1 to 1. Among more than two, another's score says nothing
 * of this player's, so the line moves only with their own.
 * @param {Game} game
 * @param {ReviewedMove[]} moves
 * @param {string} mark
 */
function scoresFor(game, moves, mark) {
  const isPair = game.players.length === 2;
  const first = moves.find((move) => isPair || move.mark === mark);
  const scores = [first ? first.score_before * (first.mark === mark ? 1 : -1) : 0];
  for (const move of moves) {
    const others = isPair ? -move.score_after : scores[scores.length - 1];
    scores.push(move.mark === mark ? move.score_after : others);
  }
  return scores;
}

/**
 * @param {Game} game
 * @param {Review} review
 * @param {string} mark whose fortunes rise on it
 */
export function drawGraph(game, { moves }, mark) {
  const scores = scoresFor(game, moves, mark);
  const width = game.moves.length;
  const line = scores.map((score, ply) => `${ply} ${-score}`).join("L");
  const area = `M0 0L${line}V0Z`;
  const half = (/** @type {string} */ name, /** @type {number} */ top) =>
    svgElement(
      "svg",
      { class: name, viewBox: `0 ${top} ${width} 1`, preserveAspectRatio: "none" },
      svgElement("path", { class: "area", d: area }),
      svgElement("path", { class: "line", d: `M${line}` }),
    );
  const dots = moves
    .filter((move) => move.judgement)
    .map((move) => {
      const dot = element("i", { "data-note": move.judgement });
      dot.style.setProperty("--at", move.ply / width);
      dot.style.setProperty("--score", scores[move.ply]);
      return dot;
    });
  return [half("ahead", -1), half("behind", 0), ...dots];
}
