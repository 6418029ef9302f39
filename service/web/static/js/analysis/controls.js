// @ts-check
// Moving about the tree: the headline that says where one is, the buttons, the slider and the keys.

import { onPress, setEnabled, setText } from "../dom.js";
import { setTitle } from "../title.js";
import { cellName, moveInWords, placeIn, sideOf } from "../words.js";

/** @typedef {import("./controller.js").AnalysisController} AnalysisController */

const BUTTONS = { first: -Infinity, back: -1, forward: 1, last: Infinity };
/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
/** @type {Record<string, number>} for the board, whose arrows move between its cells */
const BOARD_KEYS = { ",": -1, ".": 1 };

/**
 * @param {Parts} parts
 * @param {AnalysisController} controller
 * @param {import("./stage.js").Stage} stage
 */
export function controls(parts, controller, stage) {
  const { signal } = controller;
  for (const [name, count] of Object.entries(BUTTONS)) onPress(parts[name], () => controller.step(count));
  onPress(parts.leaveLine, () => controller.leaveLine());
  parts.slider.addEventListener("input", () => controller.jumpTo(controller.tree.main[parts.slider.valueAsNumber]));
  // A click leaves the focus off the board, so that the arrows go on stepping through the moves.
  parts.stage.addEventListener("mousedown", (/** @type {MouseEvent} */ event) => {
    event.preventDefault();
    parts.message.focus({ preventScroll: true });
  });
  for (const list of [parts.judged, parts.moments, parts.moves]) {
    list.addEventListener("click", (/** @type {Event} */ { target }) => {
      if (target instanceof Element && target.closest("button")) revealBoard(parts);
    });
  }
  document.addEventListener("keydown", (event) => onKey(event, parts, controller), { signal });

  return function render() {
    const { setup, game, tree, node, line, shown, isOnMainLine } = controller;
    const last = tree.main.length - 1;
    const message = !game ? standingIn(setup, node.position) : isOnMainLine ? `Move ${node.ply} of ${last}` : "Side line";
    setText(parts.message, message);
    setText(parts.aside, stage.prompt || lastMoveIn(controller));
    setText(parts.objection, stage.objection);
    setTitle("Analysis");

    for (const [name, count] of Object.entries(BUTTONS)) {
      setEnabled(parts[name], count < 0 ? node.ply > 0 : node !== line.at(-1) || (shown !== null && node.children.length > 0));
    }
    const { ply } = tree.forkOf(node);
    parts.slider.max = last;
    parts.slider.value = ply;
    parts.slider.setAttribute("aria-valuetext", `${ply} of ${last}`);

    parts.detour.hidden = isOnMainLine && !shown;
    parts.deleteLine.hidden = isOnMainLine;
    setText(parts.leaveLine, controller.fork.ply ? `Back to move ${controller.fork.ply}` : "Back to the start");
    setText(parts.detourText, detourOf(controller));
    parts.closed.hidden = controller.isOpen;
    parts.invitation.hidden = !controller.isOpen || controller.review.active || controller.isEvaluating || !parts.detour.hidden;
  };
}

/**
 * @param {Setup} setup
 * @param {Position} position
 */
function standingIn(setup, { turn, winner }) {
  if (turn !== null) return `${sideOf(setup, turn)} to move`;
  return winner === null ? "Draw" : `${sideOf(setup, winner)} wins`;
}

/**
 * Only of a move of the game is it said that somebody played it.
 * @param {AnalysisController} controller
 */
function lastMoveIn({ setup, game, node, isOnMainLine }) {
  const { move, cells } = node.position;
  if (!move) return cells.some(Boolean) ? "The position as given" : "The empty board";
  if (game && !isOnMainLine) return `Suppose ${sideOf(setup, move.mark)} plays ${placeIn(setup, move.cell)}`;
  if (game && node.ply <= game.setup_moves) return `${node.ply < game.setup_moves ? "Part of the" : "The"} position as given`;
  return moveInWords(setup, move);
}

/**
 * On a narrow screen the slips and the moves lie far below the board that they change.
 * @param {Parts} parts
 */
function revealBoard({ stage, root }) {
  const { top, height } = stage.getBoundingClientRect();
  if (top < -height / 4) root.scrollIntoView({ block: "start" });
}

/** @param {AnalysisController} controller */
function detourOf({ setup, node, shown }) {
  if (!shown) return `${standingIn(setup, node.position)}. The numbered moves are a side line.`;
  const { from, to } = shown;
  const places = to.cells.slice(from.ply).map((cell) => cellName(setup, cell));
  const end = to.position.turn === null ? ` ${standingIn(setup, to.position)}.` : "";
  return `${sideOf(setup, from.position.turn)} begins: ${places.join(", ")}.${end}`;
}

/**
 * @param {KeyboardEvent} event
 * @param {Parts} parts
 * @param {AnalysisController} controller
 */
function onKey(event, parts, controller) {
  const target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("textarea, select")) return;
  const isOnBoard = parts.stage.contains(target);
  const count = (isOnBoard ? BOARD_KEYS : KEYS)[event.key];
  if (count) {
    event.preventDefault();
    controller.step(count);
  } else if (event.key === "Escape") {
    controller.leaveLine();
  } else if (isOnBoard && event.key.toLowerCase() === "h" && !event.repeat && controller.isOpen) {
    controller.toggleEvaluation();
  }
}
