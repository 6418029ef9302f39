// @ts-check
// An organiser's rulings on a game, and the overruling of one that has ended.

import { element, onPress, redraw, setText } from "../dom.js";
import { confirmed } from "../notices.js";
import { standingOf } from "../phrases.js";
import { runsBots } from "../seats.js";
import { nameOf } from "../words.js";

/** @typedef {{label: string, detail: string, body: object}} Ruling */

/**
 * There is nothing to settle between bots.
 * @param {GameFacts} game
 */
export function mayRule(game) {
  return game.can_rule && !runsBots(game);
}

/**
 * Those that would change something.
 * @param {GameFacts} game
 * @returns {Ruling[]}
 */
export function rulingsOn(game) {
  const overrule = game.status === "finished";
  const isPair = game.players.length === 2;
  const forfeits = game.players.map(({ mark, session_id: id }, seat) => ({
    label: `${nameOf(game, mark)} forfeits`,
    effect: isPair ? `${nameOf(game, game.players[1 - seat].mark)} wins.` : "The others draw.",
    // In swap2, the marks may change hands before the ruling is confirmed.
    body: id ? { forfeit_session: id } : { forfeit: mark },
    stands: isPair && game.winner === game.players[1 - seat].mark,
  }));
  const replaces = overrule ? ` That replaces “${standingOf(game)}” in the table, in records and in ratings.` : "";
  return [
    ...forfeits,
    { label: "Call it a draw", effect: "Each gets half a point.", body: { draw: true }, stands: game.end_reason === "draw" },
    { label: "Void the game", effect: "Nobody gets anything for it.", body: { void: true }, stands: game.end_reason === "void" },
  ]
    .filter(({ stands }) => !stands)
    .map(({ label, effect, body }) => ({ label, detail: effect + replaces, body: { ...body, overrule } }));
}

/**
 * @param {Ruling} ruling
 * @param {AbortSignal} signal
 */
export function confirmRuling({ label, detail }, signal) {
  return confirmed({ title: `${label}?`, detail, yes: "Yes, rule so" }, signal);
}

/**
 * @param {Parts} parts
 * @param {import("./controller.js").GameController} controller
 */
export function ruling(parts, controller) {
  /** @param {Ruling} choice */
  function button(choice) {
    const node = element("button", {}, choice.label);
    onPress(node, async () => {
      if (!(await confirmRuling(choice, controller.signal))) return;
      controller.attempt(controller.match.send("ruling", "POST", "/ruling", { body: choice.body }));
    });
    return node;
  }

  return function render() {
    const { game } = controller;
    parts.ruling.hidden = !mayRule(game);
    if (parts.ruling.hidden) return;
    setText(parts.rulingTitle, game.status === "finished" ? "Overrule this result" : "Rule on this game");
    const choices = rulingsOn(game);
    redraw(parts.rulings, choices, () => choices.map(button));
  };
}
