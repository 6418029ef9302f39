// @ts-check
// A glance at a game's earlier positions while it goes on, and the ways from there to the analysis board.

import { analysisAddress, reviewAddress } from "../analysis/address.js";
import { onPress } from "../dom.js";
import { navigate } from "../router.js";
import { isEngineAllowed } from "../seats.js";
import { moveList } from "./moves.js";

/**
 * @param {Parts} parts
 * @param {import("./controller.js").GameController} controller
 */
export function lookBack(parts, controller) {
  const { id } = controller.game;
  const renderMoves = moveList(parts.moves, (ply) => controller.lookAt(ply));
  onPress(parts.leave, () => controller.lookAt(null));
  onPress(parts.analyse, () => navigate(analysisAddress({ id, ply: controller.position.ply })));
  onPress(parts.reviewNext, () => navigate(reviewAddress(id)));

  return function render(/** @type {Position} */ { live, ply }) {
    const { game } = controller;
    renderMoves(game, controller.livePosition.moves, ply);
    parts.replayBar.hidden = live;
    parts.study.hidden = !isEngineAllowed(game);
    parts.reviewNext.hidden = game.moves.length === 0;
  };
}
