// The position on show: the game as it stands, with moves that are on their way, or after fewer moves.

import { strikes } from "../board/strike.js";
import { factsOf, foreseen, referee } from "../referee.js";
import { stageAt, STAGES } from "../swap2.js";
import { needsReferee } from "../variants.js";

/** The result is the server's to give, so only the game's own last position has one. */
export function positionAfter(game, moves, { live }) {
  const cells = Array(game.rows * game.columns).fill(null);
  for (const move of moves) cells[move.cell] = move.mark;
  const settled = moves.length === game.moves.length;
  const { turn } = settled ? game : { turn: game.players[moves.length % game.players.length].mark };
  const stage = live && turn !== null ? stageAt(game, moves.length) : null;
  return {
    moves,
    move: moves.at(-1),
    ply: moves.length,
    cells,
    turn,
    toAct: stage ? game.players[STAGES[stage].seat].mark : turn,
    stage,
    status: settled ? game.status : "playing",
    winner: settled ? game.winner : null,
    winningCells: settled ? game.winning_cells : [],
    live,
    settled,
    ...(needsReferee(game) && refereed(game, moves)),
  };
}

function refereed(game, moves) {
  if (moves.length >= game.moves.length) return moves.slice(game.moves.length).reduce(foreseen, factsOf(game));
  referee.factsAfter(game, game); // one request for all its moves
  return referee.factsAfter(game, { moves }) ?? { ...factsOf(game), legal: [], sendsTo: undefined };
}

/** Whether a move that the server has not answered could be the last, so that nobody is said to be next. */
export function mayHaveEnded(game, { cells, move, ply }) {
  if (ply <= game.moves.length || game.small_boards) return false;
  const own = [...cells.keys()].filter((cell) => cells[cell] === move.mark);
  return !cells.includes(null) || strikes(game, own, move.cell).length > 0;
}

/** Maps each cell that can be pressed to the cell that the press plays: under gravity, its column's lowest free one. */
export function targetsOf(game, position) {
  const { cells, settled, legal } = position;
  if (needsReferee(game)) return new Map(legal?.map((cell) => [cell, cell]));
  const empty = [...cells.keys()].filter((cell) => cells[cell] === null);
  if (game.variant !== "gravity") return new Map((settled ? game.legal_cells : empty).map((cell) => [cell, cell]));
  const lowest = new Map(empty.map((cell) => [cell % game.columns, cell]));
  const playable = [...cells.keys()].filter((cell) => lowest.has(cell % game.columns));
  return new Map(playable.map((cell) => [cell, lowest.get(cell % game.columns)]));
}

export function startsWith(moves, start) {
  return start.every((move, index) => move.cell === moves[index]?.cell);
}

/** Equal for two versions of a game with the same moves and result, whatever else has changed. */
export function historyKey({ moves, status }) {
  return JSON.stringify([moves.map((move) => move.cell), status]);
}
