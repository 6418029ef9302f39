// @ts-check
// Starts a new game from the position on show.

import { onPress, setEnabled, setText } from "../dom.js";
import { preferences } from "../preferences.js";
import { Errand } from "../screen.js";
import { ownSeats } from "../seats.js";
import { rulesOf, startGame } from "../session/starting.js";
import { nameOf } from "../words.js";

/** @typedef {import("./controller.js").AnalysisController} AnalysisController */

/**
 * @param {Parts} parts
 * @param {AnalysisController} controller
 */
export function retry(parts, controller) {
  const errand = new Errand();
  errand.watch(render);
  onPress(parts.tryAgain, () => errand.run(() => startGame(newGame(controller), controller.signal)));

  function render() {
    const { setup, game, tree, isOpen, isOnMainLine } = controller;
    // A game begins with moves, so it cannot begin from stones that have no order.
    parts.retry.hidden = !isOpen || tree.root.children.length === 0 || tree.root.position.cells.some(Boolean);
    const { you, node, standing } = branchOf(controller);
    const start = `A new game as ${nameOf(setup, you)}, from move ${node.ply + 1}`;
    const notes = {
      open: `${start}.`,
      rewound: `It is already lost here. ${start}: the last position that was not proven lost.`,
      hopeless: `${start}. Against best play it was lost from the start.`,
    };
    const label = game && isOnMainLine ? "Try again" : "Play on";
    setText(parts.tryAgain, `${label} from ${standing === "rewound" ? `move ${node.ply + 1}` : "here"}`);
    setText(parts.tryAgainNote, notes[standing]);
    setText(parts.tryAgainError, errand.error);
    setEnabled(parts.tryAgain, !errand.busy);
  }
  return render;
}

/**
 * Where the new game starts, and as whom. A move of the game is played anew, unless it was an opponent's.
 * @param {AnalysisController} controller
 * @returns {{you: string, node: import("./tree.js").MoveNode, standing: "open" | "rewound" | "hopeless"}}
 */
function branchOf({ game, setup, node: shown, isOnMainLine, review }) {
  const seats = game ? ownSeats(game) : [];
  const { move, turn } = shown.position;
  const isPlayed = game !== null && isOnMainLine;
  const you = seats.length === 1 ? seats[0].mark : ((isPlayed ? move?.mark : (turn ?? move?.mark)) ?? setup.players[0].mark);
  const chances = shown.path.filter(({ position }) => position.turn === you);
  const node = !isPlayed && turn !== null ? shown : (chances.at(-1) ?? shown.path[0]);
  const moves = isPlayed ? (review.answer?.moves ?? []) : [];
  const isLost = (/** @type {{ply: number}} */ { ply }) =>
    moves[ply] ? moves[ply].score_before === -1 : moves.findLast(({ mark }) => mark === you)?.score_after === -1;
  if (!isLost(node)) return { you, node, standing: "open" };
  const open = chances.findLast((chance) => !isLost(chance));
  return { you, node: open ?? node, standing: open ? "rewound" : "hopeless" };
}

/**
 * Bots stay as they were. Other people's seats go to a bot of the reader's usual level.
 * @param {AnalysisController} controller
 */
function newGame(controller) {
  const { setup, game } = controller;
  const { you, node } = branchOf(controller);
  const players = setup.players.map(({ mark }, seat) => {
    const { name, kind, level, difficulty, strategy } = game?.players[seat] ?? {};
    if (mark === you) return { mark, name: game && ownSeats(game).length === 1 ? name : null };
    if (kind !== "bot") return { mark, level: preferences.chosen.level };
    return { mark, name, level, difficulty, strategy: difficulty ? null : strategy };
  });
  return { ...rulesOf(setup), players, think_ms: game?.think_ms, moves: node.cells };
}
