// @ts-check
// What a game's clocks stand at. The page only shows this: the server ends the game.

import { playerOf } from "./seats.js";

const FIRST_MOVE_SECONDS = 120;
const SLACK_MS = 250;

/**
 * Negative once it has passed.
 * @param {GameFacts} game
 * @param {number} now by the server's clock
 */
export function secondsToDeadline({ deadline }, now) {
  return deadline === null ? Infinity : (Date.parse(deadline) - now) / 1000;
}

/**
 * A clock does not charge a player's first move, but does if they play it again after an undo. The game does not say
 * which this is, so it is read from the time that the turn was given.
 * @param {GameFacts} game
 */
export function isMoveFree(game) {
  if (game.clock === null || game.to_act === null || game.deadline === null) return false;
  const banked = playerOf(game, game.to_act).time_left_ms;
  if (banked !== game.clock.seconds * 1000) return false;
  const given = Date.parse(game.deadline) - Date.parse(game.updated_at);
  const looksFree = Math.abs(given - (game.join_seconds ?? FIRST_MOVE_SECONDS) * 1000) < SLACK_MS;
  const looksCharged = Math.abs(given - banked) < SLACK_MS;
  if (looksFree !== looksCharged) return looksFree;
  if (game.opening) return moveCountOf(game) === 0 || game.opening_stage === "choose_or_add";
  return moveCountOf(game) < game.players.length && !game.can_redo;
}

/** @param {GameFacts} game */
export function moveCountOf(game) {
  return game.move_count ?? /** @type {Game} */ (game).moves.length;
}

/**
 * @param {GameFacts} game
 * @param {Player} player
 * @param {number} now by the server's clock
 * @returns {{seconds: number, running: boolean} | null} null for a player who has no clock
 */
export function clockOf(game, player, now) {
  const running = player.mark === game.to_act && !isMoveFree(game);
  const perMove = running ? game.move_seconds : null;
  const banked = player.kind === "bot" || player.time_left_ms === null ? perMove : player.time_left_ms / 1000;
  if (banked === null) return null;
  return { seconds: running ? Math.min(banked, secondsToDeadline(game, now)) : banked, running };
}
