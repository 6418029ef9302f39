// A hint during play: the engine's analysis of the position on show.

import { adviceNotes, adviceOf, HINT_MS, legend } from "../analysis/advice.js";
import { gamePath } from "../api.js";
import { onPress, setEnabled, setText } from "../dom.js";
import { isEngineAllowed } from "../seats.js";
import { openingAdvice } from "./opening.js";
import { historyKey } from "./position.js";

export function hint(parts, controller) {
  const renderLegend = legend(parts.hintPanel);
  onPress(parts.hint, () => {
    const { game, position, hint } = controller;
    if (hint.active) hint.clear();
    else hint.ask(historyKey(position), gamePath(game.id, `/analysis?ply=${position.ply}&think_ms=${HINT_MS}`));
    controller.changed();
  });

  return function render(position) {
    const { status, settled, live } = position;
    const { game } = controller;
    const { active, answer, error } = controller.hint;
    parts.hint.hidden = !isEngineAllowed(game) || (live && status === "finished");
    setEnabled(parts.hint, !parts.hint.hidden && status === "playing" && (settled || !live));
    parts.hint.setAttribute("aria-pressed", active);
    const inOpening = answer && openingAdvice(game, position, answer);
    parts.hintPanel.hidden = !answer || Boolean(inOpening);
    setText(parts.hintText, answer ? (inOpening?.text ?? adviceOf(game, answer)) : error || (active ? "Analysing…" : ""));
    renderLegend(game, answer);
  };
}

export function hintNotes(game, position, answer) {
  return (answer && openingAdvice(game, position, answer)?.notes) ?? adviceNotes(game, answer);
}
