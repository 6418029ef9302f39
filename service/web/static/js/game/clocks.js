// @ts-check
// Each person's time, and how long a game waits for a guest or a first move. They only show it: the server ends the game.

import { serverNow } from "../api.js";
import { setText } from "../dom.js";
import { isOwnMark } from "../seats.js";
import { duration, nameOf } from "../words.js";

const TICK_MS = 200;
const URGENT_SECONDS = 10;

/**
 * Draws into the rows that the roster has made.
 * @param {Parts} parts
 * @param {import("./controller.js").GameController} controller
 */
export function clocks(parts, controller) {
  function render() {
    const { game } = controller;
    game.players.forEach((player, seat) => {
      const face = parts.players.children[seat].querySelector(".clock");
      const seconds = secondsOf(game, player);
      face.hidden = seconds === null;
      if (seconds === null) return;
      const running = player.mark === game.turn && !isFirstMove(game);
      setText(face, duration(Math.ceil(seconds)));
      face.classList.toggle("running", running);
      face.classList.toggle("urgent", running && seconds <= URGENT_SECONDS);
    });
    setText(parts.grace, graceOf(game));
  }

  const ticking = setInterval(() => controller.game.deadline && render(), TICK_MS);
  controller.signal.addEventListener("abort", () => clearInterval(ticking));
  return render;
}

/** @param {Game} game */
function secondsToDeadline({ deadline }) {
  return deadline === null ? Infinity : Math.max(0, (Date.parse(deadline) - serverNow()) / 1000);
}

/**
 * Under a clock, a player's first move is not charged.
 * @param {Game} game
 */
function isFirstMove(game) {
  return game.clock !== null && game.moves.length < game.players.length;
}

/**
 * @param {Game} game
 * @param {Player} player
 */
function secondsOf(game, player) {
  const toMove = player.mark === game.turn;
  if (game.move_seconds !== null) return toMove ? Math.min(game.move_seconds, secondsToDeadline(game)) : null;
  if (player.kind === "bot" || player.time_left_ms === null) return null;
  const banked = player.time_left_ms / 1000;
  return toMove && !isFirstMove(game) ? Math.min(banked, secondsToDeadline(game)) : banked;
}

/** @param {Game} game */
function graceOf(game) {
  if (game.deadline === null) return "";
  const left = duration(Math.ceil(secondsToDeadline(game)));
  if (game.status === "waiting") return `Open for another ${left}.`;
  if (!isFirstMove(game)) return "";
  return `${isOwnMark(game, game.turn) ? "Your" : `${nameOf(game, game.turn)}’s`} first move is free, and due in ${left}.`;
}
