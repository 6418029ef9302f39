// @ts-check
// What a game's clocks stand at. The page only shows this: the server ends the game.

/**
 * Negative once it has passed.
 * @param {GameFacts} game
 * @param {number} now by the server's clock
 */
export function secondsToDeadline({ deadline }, now) {
  return deadline === null ? Infinity : (Date.parse(deadline) - now) / 1000;
}

/** @param {GameFacts} game */
export function isMoveFree(game) {
  return game.clock !== null && game.to_act !== null && game.deadline !== null && !game.clock_running;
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
