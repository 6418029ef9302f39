// @ts-check
// The evaluation of the position on show, which stays on while the reader steps.

import { onPress, setAttribute, setEnabled, setText } from "../dom.js";
import { adviceOf, legend } from "./advice.js";

/**
 * @param {Parts} parts
 * @param {import("./controller.js").AnalysisController} controller
 */
export function hints(parts, controller) {
  const renderLegend = legend(parts.evaluationPanel);
  onPress(parts.evaluation, () => controller.toggleEvaluation());
  onPress(parts.showLine, () => controller.showBestLine(controller.node, []));

  return function render() {
    const { setup, node, viewer, isEvaluating, showsEvaluation, evaluations } = controller;
    const answer = showsEvaluation ? evaluations.answers.get(node) : null;
    const isOver = node.position.turn === null;
    parts.evaluation.hidden = !controller.isOpen;
    parts.evaluation.setAttribute("aria-pressed", isEvaluating);
    parts.evaluationPanel.hidden = !showsEvaluation && !(isEvaluating && isOver && parts.detour.hidden);
    const meanwhile = isOver ? "The game is over." : (evaluations.failure?.text ?? "Analysing…");
    setText(parts.advice, answer ? adviceOf(setup, answer) : meanwhile);
    parts.showLine.hidden = isOver;
    setEnabled(parts.showLine, Boolean(answer));
    // An opponent's win is no good news, so it is not green.
    const against = viewer !== null && viewer !== node.position.turn ? viewer : null;
    setAttribute(parts.root, "data-against", against === null ? null : "");
    renderLegend(setup, answer, against);
  };
}
