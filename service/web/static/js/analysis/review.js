// @ts-check
// The engine's story of a game: what it says of the move on show, its key moments, and the graph.

import { lookOf } from "../board/look.js";
import { tokenOf } from "../board/pieces.js";
import { element, onPress, redraw, setAttribute, setEnabled, setText } from "../dom.js";
import { puzzleAddress } from "../puzzles/source.js";
import { counted, nameOf, placeIn, sideOf } from "../words.js";
import { drawGraph } from "./graph.js";
import { partThatFits } from "./stage.js";
import { threatIn } from "./threats.js";

/** @typedef {import("./controller.js").AnalysisController} AnalysisController */

/** @type {Record<string, string[]>} each judgement's sign, and its name when it is certain and when it is a guess */
const NAMES = {
  missed_win: ["×", "Missed win", "Possible missed win"],
  mistake: ["?", "Mistake", "Likely mistake"],
  inaccuracy: ["?!", "Slower win", "Likely inaccuracy"],
};
// More than these hide the position. "Show why" plays them all.
const MOST_GHOSTS = 7;

/**
 * @param {ReviewedMove} move one that is judged
 * @returns {Note}
 */
export function noteOn({ judgement, certain }) {
  const kind = String(judgement);
  const [label, proven, guessed] = NAMES[kind] ?? NAMES.mistake;
  return { kind, label, words: certain ? proven : guessed };
}

/**
 * What the board shows of a judged move. The better cell is advice for its player, and an evaluation is for the next,
 * so the two are never shown together.
 * @param {AnalysisController} controller
 * @returns {import("./stage.js").Overlay & {words?: string}}
 */
export function lessonOf({ setup, node, reviewedMove: move, isEvaluating, shown }) {
  if (!move?.judgement) return {};
  if (isEvaluating || shown) return { notes: [[move.cell, noteOn(move)]] };
  const better = { kind: "better", best: true, words: `The better move for ${nameOf(setup, move.mark)}` };
  const refutation = move.judgement === "mistake" || move.score_after === -1 ? (move.refutation ?? []) : [];
  const order = partThatFits(node.position.cells, refutation.slice(0, MOST_GHOSTS));
  const side = sideOf(setup, node.position.turn);
  const start = order.length ? `The numbers are ${order.length < refutation.length ? "the start of " : ""}${side}’s answer.` : "";
  return {
    notes: [[move.cell, noteOn(move)], [move.best, better]],
    order,
    words: start,
    ...threatIn(setup, node.position, order),
  };
}

/**
 * @param {Parts} parts
 * @param {AnalysisController} controller
 */
export function review(parts, controller) {
  const goToPly = (/** @type {number} */ ply) => controller.jumpTo(controller.tree.main[ply]);
  onPress(parts.review, () => controller.toggleReview());
  onPress(parts.reviewAgain, () => {
    controller.askForReview({ stay: false });
    controller.changed();
  });
  onPress(parts.showWhy, () => controller.showLine(controller.node, controller.reviewedMove?.refutation ?? []));
  onPress(parts.showBetter, () => {
    const { node, reviewedMove } = controller;
    if (node.parent && reviewedMove) controller.showBestLine(node.parent, [reviewedMove.best]);
  });

  /** @param {ReturnType<typeof lessonOf>} lesson */
  return function render(lesson) {
    const { game, node, reviewedMove: move, isOnMainLine, shown } = controller;
    const { active, answer, error } = controller.review;
    parts.review.hidden = !controller.canReview;
    parts.review.setAttribute("aria-pressed", active);
    parts.lesson.hidden = !active || !isOnMainLine || shown !== null;
    parts.reviewAgain.hidden = !error && !(answer && controller.isReviewStale);
    parts.showWhy.hidden = !move?.judgement || !move.refutation?.length;
    parts.practise.hidden = !move?.puzzle_id;
    if (game && move?.puzzle_id) parts.practise.href = puzzleAddress({ id: move.puzzle_id, of: game.id });
    parts.showBetter.hidden = !move?.judgement;
    setEnabled(parts.showBetter, !controller.isSeekingLine);
    parts.scrubber.classList.toggle("graphed", Boolean(answer));
    parts.verdicts.hidden = parts.moments.hidden = !answer;
    if (!game) return;
    setText(parts.story, answer ? storyOf(game, answer, move) : error || (active ? "Reviewing…" : ""));
    setText(parts.threat, lesson.words ?? "");

    const viewer = controller.viewer ?? game.players[0].mark;
    const source = [answer, game.moves.length, lookOf(game)];
    const doubt = answer?.moves.slice(game.setup_moves).some(isGuess) ? " Short of the edge, it is a guess." : "";
    setText(parts.graphNote, `On the graph, higher is better for ${nameOf(game, viewer)}.${doubt}`);
    redraw(parts.graph, source, () => (answer ? drawGraph(game, answer, viewer) : []));
    redraw(parts.moments, source, () => (answer ? momentsOf(answer, goToPly) : []));
    redraw(parts.judged, source, () => (answer ? game.players.map(({ mark }) => slipsOf(game, answer, mark, goToPly)) : []));
    for (const button of parts.root.querySelectorAll(".moments button, .judged button")) {
      setAttribute(button, "aria-current", isOnMainLine && Number(button.value) === node.ply ? "step" : null);
    }
  };
}

/** @param {ReviewedMove} move */
function isGuess({ verdict, score_after: score }) {
  return score === 0 ? verdict === null : Math.abs(score) < 1;
}

/**
 * @param {Game} game
 * @param {Review} review
 * @param {ReviewedMove | undefined} move the one on show
 */
function storyOf(game, { summary, turning_point: turningPoint }, move) {
  const wasLost = move?.score_before === -1;
  if (!move?.explanation || move.ply === turningPoint) {
    return `${wasLost ? `${sideOf(game, move.mark)} was already lost here. ` : ""}${summary}`;
  }
  return move.explanation;
}

/**
 * @param {Review} review
 * @param {(ply: number) => void} onChoose
 */
function momentsOf({ moves, turning_point: turningPoint, plain_mistake: plainMistake, certain }, onChoose) {
  /** @type {[string, number | null][]} */
  const moments = [[certain ? "Turning point" : "Likely turning point", turningPoint], ["Plain mistake", plainMistake]];
  return moments.flatMap(([label, ply]) => (ply ? [chip(moves[ply - 1], onChoose, `${label}: move ${ply}`)] : []));
}

/**
 * @param {Game} game
 * @param {Review} review
 * @param {string} mark
 * @param {(ply: number) => void} onChoose
 */
function slipsOf(game, { moves }, mark, onChoose) {
  const unseen = (/** @type {string} */ text) => element("span", { class: "unseen" }, text);
  const slips = moves
    .filter((move) => move.mark === mark && move.judgement)
    .map((move) => {
      const label = [unseen("Move "), element("b", {}, `${move.ply} `), noteOn(move).words];
      return chip(move, onChoose, ...label, unseen(` at ${placeIn(game, move.cell)}`));
    });
  const count = element("small", {}, slips.length ? counted(slips.length, "slip") : "No slips found");
  const heading = element("p", {}, tokenOf(game, mark), element("b", {}, nameOf(game, mark)), count);
  return element("li", {}, heading, element("div", { class: "chips" }, ...slips));
}

/**
 * @param {ReviewedMove} move
 * @param {(ply: number) => void} onChoose
 * @param {(string | Node)[]} label
 */
function chip(move, onChoose, ...label) {
  const button = element("button", { value: move.ply, "data-note": move.judgement }, ...label);
  onPress(button, () => onChoose(move.ply));
  return button;
}
