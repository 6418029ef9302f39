// @ts-check
// Each person's clock, and how long a game waits for a guest or a first move.

import { serverNow } from "../api.js";
import { setText } from "../dom.js";
import { health } from "../net/health.js";
import { isInCompetition, isOwnMark } from "../seats.js";
import { sound } from "../sounds.js";
import { isChoice } from "../swap2.js";
import { clockOf, isMoveFree, secondsToDeadline } from "../time.js";
import { duration, nameOf } from "../words.js";

const TICK_MS = 200;
const LOW_SECONDS = 10;
// The server's verdict on a clock comes sooner than this, unless the way to it is cut.
const VERDICT_SECONDS = 2;

/**
 * Draws into the rows that the roster has made.
 * @param {Parts} parts
 * @param {import("./controller.js").GameController} controller
 */
export function clocks(parts, controller) {
  /** @type {number | null} The server gives back the time of its own outages, so the clocks stand still in any. */
  let stoppedAt = null;
  let wasLow = false;
  let wasOverdue = false;

  function render() {
    const { game } = controller;
    stoppedAt = health.has("offline") ? (stoppedAt ?? serverNow()) : null;
    const now = stoppedAt ?? serverNow();
    const isOverdue = secondsToDeadline(game, now) < -VERDICT_SECONDS;
    const isUnsure = game.deadline !== null && (stoppedAt !== null || isOverdue);
    let isLow = false;
    game.players.forEach((player, seat) => {
      const face = parts.players.children[seat].querySelector(".clock");
      const clock = clockOf(game, player, now);
      face.hidden = clock === null;
      if (clock === null) return;
      const running = clock.running && !isUnsure;
      const urgent = running && clock.seconds <= LOW_SECONDS;
      // Only the server says that time is up.
      const seconds = Math.max(clock.running ? 1 : 0, Math.ceil(clock.seconds));
      setText(face, clock.running && isOverdue ? "–:––" : duration(seconds));
      face.classList.toggle("running", running);
      face.classList.toggle("urgent", urgent);
      face.classList.toggle("unsure", isUnsure);
      isLow ||= urgent && player.yours;
    });
    const grace = isUnsure ? "Out of touch with the server: your time may be running." : graceOf(game, now);
    setText(parts.wait, game.status === "waiting" ? grace : "");
    setText(parts.grace, game.status === "waiting" ? "" : grace);
    if (isLow && !wasLow) sound("low");
    if (isOverdue && !wasOverdue) controller.reconnect();
    wasLow = isLow;
    wasOverdue = isOverdue;
  }

  const ticking = setInterval(() => controller.game.deadline && render(), TICK_MS);
  controller.signal.addEventListener("abort", () => clearInterval(ticking));
  return render;
}

/**
 * @param {Game} game
 * @param {number} now
 */
function graceOf(game, now) {
  if (game.deadline === null) return "";
  const left = duration(Math.max(0, Math.ceil(secondsToDeadline(game, now))));
  if (game.status === "waiting" && isInCompetition(game)) return `Whoever is not here in ${left} loses.`;
  if (game.status === "waiting") return `Open for another ${left}.`;
  if (!isMoveFree(game)) return "";
  const whose = isOwnMark(game, game.to_act) ? "Your" : `${nameOf(game, game.to_act)}’s`;
  return `${whose} ${isChoice(game.opening_stage) ? "choice" : "first move"} is free, and due in ${left}.`;
}
