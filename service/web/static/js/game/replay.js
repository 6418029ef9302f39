// Steps through the game's past positions. Looking back changes nothing on the server.

import { onPress, setEnabled } from "../dom.js";
import { moveList } from "./moves.js";
import { moveNotes } from "./review.js";

export function replay(parts, controller) {
  const { study } = controller;
  const { replayBar, replayPanel, slider, back, forward } = parts;
  const renderMoves = moveList(parts.moves, (ply) => study.visit(ply));
  onPress(parts.replay, () => study.toggleReplay());
  onPress(parts.leave, () => study.leave());
  onPress(back, () => study.seek(study.ply - 1));
  onPress(forward, () => study.seek(study.ply + 1));
  slider.addEventListener("input", () => study.seek(slider.valueAsNumber));

  return function render({ live, ply }) {
    const last = controller.game.moves.length;
    renderMoves(controller.game, controller.livePosition.moves, ply, moveNotes(study.reviewed));
    setEnabled(parts.replay, study.canReplay);
    parts.replay.setAttribute("aria-pressed", !live && !study.review.active);
    replayPanel.hidden = replayBar.hidden = parts.tryAgainPanel.hidden = live;
    slider.max = last;
    slider.value = ply;
    slider.setAttribute("aria-valuetext", `${ply} of ${last}`);
    setEnabled(back, !live && ply > 0);
    setEnabled(forward, !live && ply < last);
  };
}
