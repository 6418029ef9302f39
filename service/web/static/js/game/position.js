// The position on show: the game as it stands, or a frame of its replay.

import { isOwnMark } from "../seats.js";

export function livePosition({ game, early, busy }) {
  const cells = game.board.flat();
  for (const move of early) cells[move.cell] = move.mark;
  const move = early.at(-1) ?? game.moves.at(-1);
  return {
    ...positionOf(game, cells, move),
    ply: game.moves.length + early.length,
    turn: early.length ? markAfter(game, move.mark) : game.turn,
    openCells: !busy && isOwnMark(game, game.turn) ? game.legal_cells : [],
    live: true,
  };
}

export function replayPosition(frame) {
  return {
    ...positionOf(frame, frame.board.flat(), frame.move),
    ply: frame.ply,
    turn: frame.turn,
    openCells: [],
    live: false,
  };
}

function positionOf({ status, winner, winning_cells }, cells, move) {
  return { cells, move, lastCell: move?.cell, status, winner, winningCells: winning_cells };
}

function markAfter({ players }, mark) {
  return players[(players.findIndex((player) => player.mark === mark) + 1) % players.length].mark;
}

/** Equal for two versions of a game with the same moves and result, whatever else has changed. */
export function historyKey(game) {
  return JSON.stringify([game.moves.map((move) => move.cell), game.status]);
}
