// @ts-check
// An organiser's rulings on a game that has not ended.

import { element, onPress, redraw } from "../dom.js";
import { confirmed } from "../notices.js";
import { isOrganiser } from "../seats.js";
import { nameOf } from "../words.js";
import { forfeitInWords } from "./actions.js";

/**
 * @param {Parts} parts
 * @param {import("./controller.js").GameController} controller
 */
export function ruling(parts, controller) {
  /** @param {{label: string, detail: string, body: object}} choice */
  function button({ label, detail, body }) {
    const node = element("button", {}, label);
    onPress(node, async () => {
      if (!(await confirmed({ title: `${label}?`, detail, yes: "Yes, rule so" }, controller.signal))) return;
      controller.attempt(controller.match.send("ruling", "POST", "/ruling", { body }));
    });
    return node;
  }

  return function render() {
    const { game } = controller;
    parts.ruling.hidden = !isOrganiser(game) || game.status === "finished";
    const choices = [
      ...game.players.map(({ mark }) => ({
        label: `${nameOf(game, mark)} forfeits`,
        detail: forfeitInWords(game, mark),
        body: { forfeit: mark },
      })),
      { label: "Call it a draw", detail: "The game is then over for good.", body: { draw: true } },
    ];
    redraw(parts.rulings, choices, () => choices.map(button));
  };
}
