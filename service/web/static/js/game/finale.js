// @ts-check
// The moment at which a game ends before the reader's eyes. One that is opened later has only its result.

import { element } from "../dom.js";
import { isCalledOff, isOwnMark } from "../seats.js";

const SCRAPS = 56;
const COLOURS = 7;

/**
 * @param {Parts} parts
 * @param {import("./controller.js").GameController} controller
 */
export function finale(parts, controller) {
  let wasOver = controller.game.status === "finished";
  parts.confetti.addEventListener("animationend", (/** @type {any} */ event) => event.target.remove());

  return function render() {
    const { game, livePosition } = controller;
    const isOver = livePosition.status === "finished";
    if (isOver === wasOver) return;
    wasOver = isOver;
    parts.root.classList.toggle("just-ended", isOver);
    const isWon = isOver && isOwnMark(game, game.winner) && !isCalledOff(game);
    parts.confetti.replaceChildren(...Array.from({ length: isWon ? SCRAPS : 0 }, scrap));
  };
}

/**
 * @param {unknown} _
 * @param {number} number
 */
function scrap(_, number) {
  const node = element("i", { "data-colour": number % COLOURS });
  for (const name of ["--across", "--up", "--spin"]) node.style.setProperty(name, String(2 * Math.random() - 1));
  return node;
}
