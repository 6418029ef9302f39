// The engine's story of the game: its turning point, the graph, and each player's judged moves.

import { lookOf } from "../board/look.js";
import { tokenOf } from "../board/pieces.js";
import { element, onPress, redraw, setAttribute, setEnabled, setText } from "../dom.js";
import { ownSeats } from "../seats.js";
import { capitalised, counted, nameOf, placeIn, inTermsOf } from "../words.js";
import { drawGraph } from "./graph.js";

const SIGNS = { missed_win: "!", mistake: "?", inaccuracy: "?!" };

const inWords = (judgement) => capitalised(judgement.replaceAll("_", " "));

export function review(parts, controller) {
  const { study } = controller;
  onPress(parts.review, () => study.toggleReview());
  onPress(parts.reviewAgain, () => study.askForReview());

  return function render(position) {
    const { game } = controller;
    const { active, answer, error } = study.review;
    const moves = answer?.moves ?? [];
    // At the end of a game, it stands among the next steps instead.
    parts.review.hidden = !study.isEngineAllowed || (position.live && position.status === "finished");
    setEnabled(parts.review, study.canReview);
    parts.review.setAttribute("aria-pressed", active);
    parts.reviewPanel.hidden = !active;
    setText(parts.reviewText, answer ? inTermsOf(game, answer.summary) : error || (active ? "Reviewing…" : ""));
    const current = moves[position.ply - 1];
    const isNews = current?.explanation && !answer.summary.includes(current.explanation);
    setText(parts.moveText, isNews ? inTermsOf(game, current.explanation) : "");
    parts.reviewAgain.hidden = !error && (!answer || moves.length === game.moves.length);

    const { mark } = ownSeats(game).length === 1 ? ownSeats(game)[0] : game.players[0];
    const source = [moves, game.moves.length, lookOf(game)];
    parts.replayPanel.classList.toggle("graphed", Boolean(answer));
    setText(
      parts.graphNote,
      answer ? `Higher is better for ${nameOf(game, mark)}. Short of the edge, it is a guess.` : "",
    );
    redraw(parts.graph, source, () => (answer ? drawGraph(game, answer, mark) : []));
    redraw(parts.judged, source, () =>
      answer ? game.players.map((player) => verdictOn(game, player.mark, moves, (ply) => study.seek(ply))) : [],
    );
    for (const button of parts.judged.querySelectorAll("button")) {
      setAttribute(button, "aria-current", Number(button.value) === position.ply ? "step" : null);
    }
  };
}

function verdictOn(game, mark, moves, onChoose) {
  const judged = moves.filter((move) => move.mark === mark && move.judgement);
  const count = judged.length ? counted(judged.length, "slip") : "No slips found";
  const heading = element(
    "p",
    {},
    tokenOf(game, mark),
    element("b", {}, nameOf(game, mark)),
    element("small", {}, count),
  );
  return element("li", {}, heading, element("div", {}, ...judged.map((move) => entry(game, move, onChoose))));
}

function entry(game, move, onChoose) {
  const unseen = (text) => element("span", { class: "unseen" }, text);
  const label = [unseen("Move "), element("b", {}, `${move.ply} `), inWords(move.judgement)];
  const attributes = { value: move.ply, "data-note": move.judgement };
  const button = element("button", attributes, ...label, unseen(` at ${placeIn(game, move.cell)}`));
  onPress(button, () => onChoose(move.ply));
  return button;
}

const noteOn = ({ judgement }) => ({ kind: judgement, label: SIGNS[judgement] ?? "?", words: inWords(judgement) });

/** The judged moves, by their number. */
export function moveNotes(answer) {
  return new Map((answer?.moves ?? []).filter((move) => move.judgement).map((move) => [move.ply, noteOn(move)]));
}

export function reviewNotes(answer, { ply }) {
  const current = answer?.moves[ply - 1];
  if (!current?.judgement) return [];
  const { cell, best } = current;
  return [
    [cell, noteOn(current)],
    [best, { kind: "better", best: true, words: "The better move" }],
  ];
}
