// A hint during play: the engine's analysis of the position on show.

import { adviceOf, HINT_MS, legend } from "../analysis/advice.js";
import { gamePath } from "../api.js";
import { onPress, setEnabled, setText } from "../dom.js";
import { isEngineAllowed } from "../seats.js";
import { historyKey } from "./position.js";

export function hint(parts, controller) {
  const renderLegend = legend(parts.hintPanel);
  onPress(parts.hint, () => {
    const { game, position, hint } = controller;
    if (hint.active) hint.clear();
    else hint.ask(historyKey(position), gamePath(game.id, `/analysis?ply=${position.ply}&think_ms=${HINT_MS}`));
    controller.changed();
  });

  return function render({ status, settled, live }) {
    const { game } = controller;
    const { active, answer, error } = controller.hint;
    parts.hint.hidden = !isEngineAllowed(game) || (live && status === "finished");
    setEnabled(parts.hint, !parts.hint.hidden && status === "playing" && (settled || !live));
    parts.hint.setAttribute("aria-pressed", active);
    parts.hintPanel.hidden = !answer;
    setText(parts.hintText, answer ? adviceOf(game, answer) : error || (active ? "Analysing…" : ""));
    renderLegend(game, answer);
  };
}
