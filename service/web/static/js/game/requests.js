// @ts-check
// What a request for an undo, a redo or a rematch would do, and what became of one that has gone.

import { keep, recall } from "../kept.js";
import { WISHES } from "../phrases.js";
import { isOwnMark, isSeated } from "../seats.js";
import { counted, listOf, nameOf, placeIn } from "../words.js";

/**
 * The moves that the open request would take back.
 * @param {Game} game
 */
export function movesAtStake(game) {
  return game.proposal?.action === "undo" ? game.moves.slice(Number(game.proposal.to)) : [];
}

/**
 * @param {Game} game
 * @param {Proposal} proposal
 */
export function requestInWords(game, { action, by }) {
  const who = isOwnMark(game, by) ? "You ask" : `${nameOf(game, by)} asks`;
  const moves = movesAtStake(game).map(({ mark, cell }) => {
    return `${isOwnMark(game, mark) ? "yours" : `${nameOf(game, mark)}’s`} at ${placeIn(game, cell)}`;
  });
  return moves.length
    ? `${who} to take back ${counted(moves.length, "move")}: ${listOf(moves)}.`
    : `${who} ${WISHES[action]}.`;
}

/**
 * Noted for every tab of this browser, none of which needs to be told what the reader did.
 * @param {Proposal} proposal
 */
export function noteAnswered(proposal) {
  keep("localStorage", "answered", proposal.id);
}

/**
 * The server does not say who closed a request, so these words hold whoever did.
 * @param {Game} before
 * @param {Game} game
 * @returns {string | null}
 */
export function lapseOf(before, game) {
  const asked = before.proposal;
  if (!asked || game.proposal || !isSeated(game) || game.rematch_id !== before.rematch_id) return null;
  const isOwn = isOwnMark(game, asked.by);
  const request = `${isOwn ? "Your" : `${nameOf(game, asked.by)}’s`} request ${WISHES[asked.action]}`;
  const added = game.moves.length - before.moves.length;
  if (added < 0) return null;
  if (added > 0)
    return `${request} ${asked.action === "redo" ? "is closed: the game has moved on" : "lapsed: a move was played"}.`;
  if (game.status !== before.status) return `${request} lapsed: the game ended.`;
  if (recall("localStorage", "answered") === asked.id) return null;
  return `${request} ${isOwn ? "was not accepted" : "is no longer open"}.`;
}
