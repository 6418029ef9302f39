// @ts-check
// The list of moves. It is given a line and a place in it, and knows nothing of the game that they come from.

import { lookOf } from "../board/look.js";
import { tokenOf } from "../board/pieces.js";
import { element, onPress, setAttribute } from "../dom.js";
import { drawRows } from "../rows.js";
import { cellName, sideOf } from "../words.js";

/**
 * @param {Setup} setup
 * @param {number} number
 * @param {Move} move
 * @param {Note} [note]
 * @returns {HTMLElement}
 */
export function moveButton(setup, number, { mark, cell }, note) {
  const button = element(
    "button",
    { "data-note": note?.kind, title: note?.words },
    element("small", {}, String(number)),
    tokenOf(setup, mark),
    element("span", { class: "unseen" }, ` ${sideOf(setup, mark)} `),
    cellName(setup, cell),
    ...(note ? [element("b", {}, note.label ?? "")] : []),
  );
  button.querySelector(".token").setAttribute("aria-hidden", "true");
  return button;
}

/**
 * @param {HTMLElement} list
 * @param {(ply: number) => void} onChoose
 */
export function moveList(list, onChoose) {
  /** @type {Element | undefined} */
  let shown;

  /**
   * @param {Setup} setup
   * @param {Move & {id: string}} move whose `id` is its number
   */
  function entry(setup, move) {
    const button = moveButton(setup, Number(move.id), move);
    onPress(button, () => onChoose(Number(move.id)));
    return element("li", {}, button);
  }

  /**
   * @param {Setup} setup
   * @param {Move[]} moves
   * @param {number} ply how many of them are on the board
   */
  return function render(setup, moves, ply) {
    const hadFocus = list.contains(document.activeElement);
    const look = lookOf(setup);
    const rows = moves.map(({ mark, cell }, at) => ({ id: String(at + 1), mark, cell, look }));
    drawRows(list, rows, (move) => entry(setup, move));
    list.style.setProperty("--across", String(setup.players.length % 3 ? 2 : 3));
    // The list is one tab stop, and the arrow keys step through it.
    const buttons = [...list.querySelectorAll("button")];
    const stop = buttons[Math.max(0, ply - 1)];
    buttons.forEach((button, index) => {
      setAttribute(button, "aria-current", index + 1 === ply ? "step" : null);
      setAttribute(button, "tabindex", button === stop ? 0 : -1);
    });
    if (!stop || stop === shown) return;
    shown = stop;
    if (hadFocus) stop.focus({ preventScroll: true });
    // Not scrollIntoView, which would move the page too.
    list.scrollTo(stop.offsetLeft - list.clientWidth / 2, stop.offsetTop - list.clientHeight / 2);
  };
}
