// @ts-check
// The analysis board: one screen for a game's replay, its review and hints, or for a position without a game.

import { ApiError, gamePath, QUICKLY, request } from "../api.js";
import { mount } from "../dom.js";
import { Feed } from "../net/feed.js";
import { preferences } from "../preferences.js";
import { referee } from "../referee.js";
import { showDeadEnd } from "../screen.js";
import { about } from "./about.js";
import { boardIn } from "./address.js";
import { adviceNotes } from "./advice.js";
import { AnalysisController } from "./controller.js";
import { controls } from "./controls.js";
import { hints } from "./hints.js";
import { moves } from "./moves.js";
import { notes } from "./notes.js";
import { paste } from "./paste.js";
import { retry } from "./retry.js";
import { lessonOf, review } from "./review.js";
import { settle, startOf } from "./rules.js";
import { Stage } from "./stage.js";

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showAnalysis(view, route, signal) {
  const id = route.query.get("id");
  if (id) return followGame(id, view, route, signal);
  const board = boardIn(route.query);
  if (board) build(view, route, new AnalysisController(board.setup, board.start, route.query, signal));
  else showDeadEnd(view, "There is no such position", "The link may be incomplete.");
}

/**
 * @param {string} id
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
function followGame(id, view, route, signal) {
  /** @type {AnalysisController | null} */
  let controller = null;

  async function read() {
    try {
      /** @type {Game} */
      const game = await request("GET", gamePath(id), QUICKLY);
      if (signal.aborted) return null;
      if (controller) controller.receive(game);
      else build(view, route, (controller = new AnalysisController(game, startOf(game), route.query, signal)));
      return game.status === "finished" ? null : gamePath(id, "/events");
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 404)) throw error;
      // A game that is deleted while it is being studied stays on the board.
      if (!controller && !signal.aborted) showDeadEnd(view, "There is no such game", error.message);
      return null;
    }
  }
  new Feed({ read, onEvent: (name, game) => name === "game" && controller?.receive(game) }, signal).connect();
}

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AnalysisController} controller
 */
function build(view, route, controller) {
  const parts = mount("analysis", view);
  const stage = new Stage(parts.stage, { onPlay: (cell) => controller.play(cell), onChange: render });
  const renderReview = review(parts, controller);
  const panels = [controls(parts, controller, stage), ...[hints, moves, notes, retry, about].map((create) => create(parts, controller))];
  paste(parts, controller);

  function render() {
    const focused = document.activeElement;
    const { setup, node, showsEvaluation, evaluations } = controller;
    // The end of the line comes first, so that one request answers for all its moves.
    for (const { position } of [...controller.line.slice(-1), node]) settle(setup, position);
    const lesson = lessonOf(controller);
    stage.show(setup, node.position, {
      notes: [...adviceNotes(setup, showsEvaluation ? evaluations.answers.get(node) : null), ...(lesson.notes ?? [])],
      order: lesson.order?.length ? lesson.order : numbered(controller),
      lines: lesson.lines,
      isLocked: !controller.isOpen,
    });
    renderReview(lesson);
    for (const renderPanel of panels) renderPanel();
    // A control that has gone must not take the keyboard's place on the page with it.
    if (!focused?.isConnected || focused.closest("[hidden]")) parts.message.focus({ preventScroll: true });
  }

  for (const model of [controller, preferences, referee]) model.watch(render, controller.signal);
  controller.changed();
  if (route.moved) parts.message.focus({ preventScroll: true });
}

/** @param {AnalysisController} controller */
function numbered({ game, tree, node, shown, isOnMainLine }) {
  if (shown) return shown.to.cells.slice(shown.from.ply);
  if (!isOnMainLine) return node.cells.slice(tree.forkOf(node).ply);
  return preferences.chosen.numbers && !game?.setup_moves ? node.cells : [];
}
