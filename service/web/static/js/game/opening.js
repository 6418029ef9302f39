// @ts-check
// Explains each stage of swap2 in a line, and offers its choices.

import { tokenOf } from "../board/pieces.js";
import { element, onPress, redraw, setEnabled, setText } from "../dom.js";
import { isOwnMark, ownSeats } from "../seats.js";
import { isChoice, STAGES } from "../swap2.js";
import { nameOf, sideOf } from "../words.js";

/**
 * @param {Parts} parts
 * @param {import("./controller.js").GameController} controller
 */
export function opening(parts, controller) {
  const { match } = controller;

  /** @param {string} choice a mark, or `add_two` */
  function button(choice) {
    const { game } = controller;
    const node = element("button", {}, "Add two stones");
    if (choice !== "add_two") {
      const token = tokenOf(game, choice);
      token.setAttribute("aria-hidden", "true");
      node.replaceChildren(token, `Play ${sideOf(game, choice)}`);
    }
    onPress(node, () => controller.attempt(match.send("choice", "POST", "/opening", { body: { choice } })));
    return node;
  }

  return function render(/** @type {GamePosition} */ position) {
    const { game } = controller;
    const { stage, toAct, live, status } = position;
    // Until each has moved with their colour, since a bot may choose and move at once.
    const isShown =
      game.opening !== null && live && status === "playing" && (stage || position.ply < game.opening_moves + 2);
    parts.opening.hidden = !isShown;
    if (!isShown) return;
    setText(parts.openingText, stage ? stageInWords(game, stage, position.ply) : outcomeInWords(game));
    const marks = isChoice(stage) && isOwnMark(game, toAct) ? game.players.map(({ mark }) => mark) : [];
    const choices = marks.length && stage === "choose_or_add" ? [...marks, "add_two"] : marks;
    redraw(parts.choices, [choices, sideOf(game, game.players[0].mark)], () => choices.map(button));
    for (const choice of parts.choices.children) setEnabled(choice, match.queue.length === 0);
  };
}

/**
 * @param {Game} game
 * @param {string} stage
 * @param {number} ply
 */
function stageInWords(game, stage, ply) {
  const { seat, stones } = STAGES[stage];
  const [black, white] = game.players.map(({ mark }) => sideOf(game, mark));
  const [actor, other] = [seat, 1 - seat].map((each) => game.players[each].mark);
  const isYou = (/** @type {string} */ mark) => ownSeats(game).length === 1 && isOwnMark(game, mark);
  /** @type {(mark: string, verb: string) => string} */
  const does = (mark, verb) => (isYou(mark) ? `You ${verb}` : `${nameOf(game, mark)} ${verb}s`);
  if (stones) {
    const which =
      stage === "add_two" ? `two more stones: ${white}, ${black}` : `three stones: ${black}, ${white}, ${black}`;
    const advice = isOwnMark(game, actor) ? `, so keep it even (${stones - ply} to go)` : "";
    return `${does(actor, "place")} ${which}. ${does(other, "then choose")} a colour${advice}.`;
  }
  const more =
    stage === "choose_or_add"
      ? `, or ${isYou(actor) ? "add two stones and pass" : "adds two stones and passes"} the choice on`
      : "";
  return `${does(actor, "choose")} a colour${more}. ${white} moves next.`;
}

/** @param {Game} game */
function outcomeInWords(game) {
  const seats = ownSeats(game);
  if (seats.length === 1) return `The opening is over, and you play ${sideOf(game, seats[0].mark)}.`;
  const { mark, name } = game.players[0];
  return `The opening is over, and ${name ?? `the ${game.swapped ? "second" : "first"} player`} plays ${sideOf(game, mark)}.`;
}
