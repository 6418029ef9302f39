// @ts-check
// The list of moves, with each side line under the move that it replaces.

import { lookOf } from "../board/look.js";
import { element, onPress, redraw, setAttribute } from "../dom.js";
import { moveButton } from "../game/moves.js";
import { noteOn } from "./review.js";

/** @typedef {import("./tree.js").MoveNode} MoveNode */

/**
 * @param {Parts} parts
 * @param {import("./controller.js").AnalysisController} controller
 */
export function moves({ moves: list }, controller) {
  /** @type {Map<MoveNode, HTMLElement>} */
  const buttons = new Map();
  /** @type {HTMLElement | undefined} */
  let shown;

  /**
   * @param {MoveNode} node
   * @param {ReviewedMove} [reviewed]
   */
  function buttonFor(node, reviewed) {
    const move = /** @type {Move} */ (node.position.move);
    const button = moveButton(controller.setup, node.ply, move, reviewed?.judgement ? noteOn(reviewed) : undefined);
    onPress(button, () => controller.jumpTo(node));
    if (node.comment) button.append(element("span", { class: "commented" }, element("span", { class: "unseen" }, " with a comment")));
    buttons.set(node, button);
    return button;
  }

  /**
   * A line, with those that branch from it in brackets.
   * @param {MoveNode} first
   * @returns {HTMLElement[]}
   */
  function sideLine(first) {
    return first.end.path.slice(first.ply).flatMap((node) => {
      const others = node === first ? [] : (node.parent?.children.slice(1) ?? []);
      return [buttonFor(node), ...others.map((other) => element("span", { class: "branch" }, ...sideLine(other)))];
    });
  }

  /** @param {number} across */
  function entries(across) {
    const { main } = controller.tree;
    buttons.clear();
    return main.flatMap((parent, ply) => {
      const node = main[ply + 1];
      const isMove = node && node.ply > (controller.game?.setup_moves ?? 0);
      const played = isMove ? [element("li", {}, buttonFor(node, controller.review.answer?.moves[ply]))] : [];
      played[0]?.style.setProperty("--column", (ply % across) + 1);
      const label = () => element("span", { class: "unseen" }, "Side line: ");
      const others = parent.children.filter((child) => child !== node);
      return [...played, ...others.map((other) => element("li", { class: "side-line" }, label(), ...sideLine(other)))];
    });
  }

  return function render() {
    const { setup, tree, node, review } = controller;
    const hadFocus = list.contains(document.activeElement);
    const across = setup.players.length % 3 ? 2 : 3;
    list.hidden = tree.root.children.length === 0;
    list.style.setProperty("--across", across);
    redraw(list, [tree.version, lookOf(setup), review.answer?.moves.map((move) => move.judgement)], () => entries(across));
    // The list is one tab stop, and the arrow keys step through it.
    const stop = buttons.get(node) ?? list.querySelector("button");
    for (const [other, button] of buttons) {
      setAttribute(button, "aria-current", other === node ? "step" : null);
      setAttribute(button, "tabindex", button === stop ? 0 : -1);
    }
    if (!stop || stop === shown) return;
    shown = stop;
    if (hadFocus) stop.focus({ preventScroll: true });
    // Not scrollIntoView, which would move the page too.
    list.scrollTo(0, stop.offsetTop - list.clientHeight / 2);
  };
}
