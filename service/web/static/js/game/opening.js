// @ts-check
// Explains each stage of swap2 in a line, offers its choices, and says what a hint means there.

import { tokenOf } from "../board/pieces.js";
import { element, onPress, redraw, setEnabled, setText } from "../dom.js";
import { hasOtherPeople, isOwnMark, ownSeats } from "../seats.js";
import { isChoice, STAGES } from "../swap2.js";
import { botName, nameOf, placeIn, sideOf } from "../words.js";

// A lead that is smaller than this is not worth choosing a colour by.
const EVEN = 0.06;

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
    const hasPlaced = position.ply > 0 && ownSeats(game).length > 0 && !game.can_undo;
    parts.openingNote.hidden = !(hasPlaced && game.allow_undo && !hasOtherPeople(game));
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
  const added = stage === "choose" ? `${isYou(other) ? "You" : nameOf(game, other)} added two stones. ` : "";
  return `${added}${does(actor, "choose")} a colour${more}. ${white} moves next.`;
}

/** @param {Game} game */
function outcomeInWords(game) {
  const { seat } = game.opening_moves === STAGES.place_three.stones ? STAGES.choose_or_add : STAGES.choose;
  const chooser = game.players[game.swapped ? 1 - seat : seat];
  const colour = sideOf(game, chooser.mark);
  const [own, ...more] = ownSeats(game);
  if (own === chooser && more.length === 0) return `The opening is over, and you play ${colour}.`;
  const name = chooser.name ?? (chooser.kind === "bot" ? botName(chooser) : `The ${seat ? "second" : "first"} player`);
  return `${name} chose ${colour}${own && more.length === 0 ? `, so you play ${sideOf(game, own.mark)}` : ""}.`;
}

/**
 * In the opening the strongest move is bad advice: whoever places stones wants them even, and whoever chooses wants
 * a colour.
 * @param {Game} game
 * @param {GamePosition} position
 * @param {Analysis} analysis
 * @returns {{text: string, notes: [number, Note][]} | null} null after the opening
 */
export function openingAdvice(game, { stage, ply }, { cells, turn }) {
  if (!stage && ply >= game.opening_moves) return null;
  const scored = cells.flatMap(({ cell, score }) => (score === null ? [] : [{ cell, score }]));
  if (isChoice(stage)) {
    const lead = scored[0].score;
    const better = game.players.find(({ mark }) => (mark === turn) === lead > 0)?.mark;
    const text = Math.abs(lead) < EVEN ? "It looks even, so either colour will do." : `${sideOf(game, better)} looks the better colour to choose.`;
    return { text, notes: [] };
  }
  const { cell } = scored.reduce((best, each) => (Math.abs(each.score) < Math.abs(best.score) ? each : best));
  const text = `A stone at ${placeIn(game, cell)} looks to keep it most even.`;
  return { text, notes: [[cell, { kind: "better", best: true, words: "Keeps it most even" }]] };
}
