// @ts-check
// The screen of a puzzle: today's, the next of the run, or one that a link or a review names.

import { analysisAddress, boardFields, namesOf } from "../analysis/address.js";
import { plainSetup } from "../analysis/rules.js";
import { Stage } from "../analysis/stage.js";
import { ApiError, gamePath } from "../api.js";
import { colourOf, drawPiece } from "../board/pieces.js";
import { copyLink } from "../clipboard.js";
import { mount, onPress, setAttribute, setEnabled, setText } from "../dom.js";
import { keepDrawn } from "../model.js";
import { send } from "../net/send.js";
import { noteFailure } from "../notices.js";
import { ruleOf, titleOf } from "../phrases.js";
import { navigate } from "../router.js";
import { showDeadEnd } from "../screen.js";
import { setTitle } from "../title.js";
import { cellName, counted, listOf, placeIn, sideOf } from "../words.js";
import { PuzzleController } from "./controller.js";
import { isSettled, isSolved, leftAt, resultOf, runOf, variantFor } from "./progress.js";
import { dailyPath, nextInRun, puzzleAddress, puzzlePath } from "./source.js";

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export async function showPuzzle(view, route, signal) {
  const { query } = route;
  const id = query.get("id");
  const variant = variantFor(query.get("variant"));
  try {
    const path = id ? puzzlePath(id) : query.has("daily") && dailyPath(variant);
    const puzzle = await (path ? send("GET", path) : nextInRun(variant));
    const setup = await setupOf(puzzle, query.get("of"));
    if (!signal.aborted) build(view, route, new PuzzleController(puzzle, setup, !id, signal), signal);
  } catch (error) {
    const failure = { error: "" };
    const showFailure = () => signal.aborted || showDeadEnd(view, "The puzzle did not load", failure.error);
    noteFailure(failure, error, showFailure);
    if (signal.aborted) return;
    if (error instanceof ApiError && error.status === 404) showDeadEnd(view, "There is no such puzzle", "The link may be incomplete.");
    else showFailure();
  }
}

/**
 * A puzzle's id has no marks. One from a review takes its game's, so that everybody keeps their colour.
 * @param {Puzzle} puzzle
 * @param {string | null} gameId
 * @returns {Promise<Setup>}
 */
async function setupOf(puzzle, gameId) {
  /** @type {Game | null} */
  const game = gameId ? await send("GET", gamePath(gameId)).catch(() => null) : null;
  const setup = plainSetup(puzzle);
  return game?.players.length === 2 ? { ...setup, players: game.players.map(({ mark }) => ({ mark })) } : setup;
}

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {PuzzleController} controller
 * @param {AbortSignal} signal
 */
function build(view, { query, moved, keepsFocus }, controller, signal) {
  const { puzzle, setup, solver } = controller;
  const parts = mount("puzzle", view);
  const stage = new Stage(parts.stage, { onPlay: (cell) => controller.play(cell), onChange: render });
  const isNamed = query.has("id");
  const isDaily = !isNamed && query.has("daily");
  const counts = !isNamed && !isSettled(puzzle.id);
  const reviewed = query.get("of");
  const kind = isDaily ? "Today’s puzzle" : reviewed ? "From a review" : "Puzzle";

  setTitle(kind);
  setText(parts.message, `${sideOf(setup, solver)} wins in ${puzzle.wins_in}`);
  setText(parts.rule, ruleOf(puzzle));
  setAttribute(parts.token, "data-colour", colourOf(setup, solver));
  parts.token.append(drawPiece(setup, solver, { brief: true }));
  parts.streak.hidden = parts.run.hidden = isNamed;
  parts.toDaily.hidden = isDaily;
  parts.toReview.hidden = !reviewed;
  parts.next.hidden = Boolean(reviewed);
  parts.toReview.href = analysisAddress({ id: reviewed ?? "", ply: puzzle.moves.length + 1, review: "on" });
  for (const radio of parts.variants.elements) {
    radio.checked = radio.value === puzzle.variant;
    const fields = { variant: radio.value, ...(isDaily && { daily: "on" }) };
    radio.addEventListener("change", () => navigate(puzzleAddress(fields), { replace: true, keepsFocus: true }));
  }
  onPress(parts.hint, () => controller.askForHint());
  onPress(parts.solution, () => controller.giveUp());
  onPress(parts.next, () => navigate(puzzleAddress(isNamed ? {} : { variant: puzzle.variant })));
  onPress(parts.share, () => copyLink(puzzleAddress({ id: puzzle.id }), "Link copied. It opens this puzzle."));
  parts.stage.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (isPlain && event.key.toLowerCase() === "h") parts.hint.click();
  });

  function render() {
    const { position, played, solution, state, isOver, isBusy, hint } = controller;
    const wasOver = !parts.after.hidden;
    stage.show(setup, position, { notes: notesOf(controller), order: solution ?? played, isLocked: isBusy || isOver });
    const [verdict, detail] = wordsOf(controller, counts);
    setText(parts.aside, stage.prompt || `${kind} · ${titleOf(puzzle)}`);
    setText(parts.objection, controller.error || stage.objection);
    setText(parts.verdict, verdict);
    setText(parts.detail, detail);
    parts.outcome.dataset.state = state === "open" && isSolved(puzzle.id) ? "solved" : state;
    parts.help.hidden = isOver;
    parts.after.hidden = !isOver;
    setText(parts.hint, hint ? "Show the move" : "Hint");
    setEnabled(parts.hint, !isBusy && !hint?.isExact);
    setEnabled(parts.solution, !isBusy);
    const moves = namesOf(setup, [...puzzle.moves, ...(solution ?? played)]);
    parts.analyse.href = analysisAddress({ ...(reviewed ? { id: reviewed } : { ...boardFields(setup), moves }), ply: puzzle.moves.length, evaluation: "on" });

    const { streak, best } = runOf(puzzle.variant);
    const left = leftAt(streak);
    setText(parts.count, String(streak));
    const ahead = left ? `Solve ${left} more in a row, and the puzzles get longer.` : "These are the longest puzzles.";
    setText(parts.progress, `${best ? `Your best streak is ${best}. ` : ""}${ahead}`);
    if (isOver && !wasOver) (reviewed ? parts.toReview : parts.next).focus({ preventScroll: true });
  }

  keepDrawn([controller], render, signal);
  if (keepsFocus) parts.variants.querySelector(":checked")?.focus({ preventScroll: true });
  else if (moved) parts.message.focus({ preventScroll: true });
}

/**
 * @param {PuzzleController} controller
 * @returns {[number, Note][]}
 */
function notesOf({ hint, state, wrongCell, position }) {
  if (state === "wrong" && position.move?.cell === wrongCell) return [[wrongCell, { kind: "mistake", label: "?", words: "Wrong" }]];
  if (hint?.isExact) return [[hint.cell, { kind: "better", best: true, words: "The winning move" }]];
  return (hint?.stones ?? []).map((cell) => [cell, { kind: "partner", words: "The winning move builds on this" }]);
}

/**
 * @param {PuzzleController} controller
 * @param {boolean} counts whether this try is the one that counts for the streak
 */
function wordsOf({ puzzle, setup, solver, position, state, hint, solution, wrongCell, movesLeft }, counts) {
  const names = (/** @type {number[]} */ cells) => cells.map((cell) => cellName(setup, cell));
  const task = movesLeft === 1 ? "Complete your line." : `Win in ${counted(movesLeft, "move")}, whatever the defence.`;
  if (hint?.isExact) return ["Hint", `Play ${placeIn(setup, hint.cell)}.`];
  if (hint) return ["Hint", `The move builds on the ringed pieces: ${listOf(names(hint.stones))}.`];
  if (solution) return ["The solution", `With the best defence, it goes ${names(solution).join(", ")}.`];
  if (state === "wrong") return ["That is not it", `After ${placeIn(setup, wrongCell)}, there is no win in time. Try another move.`];
  if (state === "right" && position.turn === solver) {
    return ["Right", `${sideOf(setup, position.move?.mark)} answered ${placeIn(setup, position.move?.cell)}. ${task}`];
  }
  if (state !== "solved") return isSolved(puzzle.id) ? ["You have solved this one", `You can play it again. ${task}`] : ["Your turn", task];
  const notes = {
    solved: `That makes ${runOf(puzzle.variant).streak} in a row.`,
    helped: "With a hint, your streak stays as it was.",
    mended: "Your streak starts again with the next one.",
  };
  const result = counts ? resultOf(puzzle.id) : undefined;
  return ["Solved", result && result !== "hinted" && result !== "failed" ? notes[result] : "That line wins against any defence."];
}
