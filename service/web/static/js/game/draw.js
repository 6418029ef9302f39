// @ts-check
// Ending a game without a loser: the offer of a draw, what became of it, and when an abort takes its place.

import { onPress, setEnabled, setText } from "../dom.js";
import { keep, recall } from "../kept.js";
import { confirmed } from "../notices.js";
import { awaitsDrawAnswer, hasOtherPeople, isOwnMark, isSeated } from "../seats.js";
import { listOf, nameOf } from "../words.js";

const ON_ONE_SCREEN = { title: "Agree to a draw?", detail: "The game is then over for good.", yes: "Yes, draw" };

/** @param {Game} game */
export function canAbort(game) {
  return isSeated(game) && hasOtherPeople(game) && !game.has_organiser && !hasActed(game);
}

/** @param {Game} game */
function hasActed(game) {
  const { opening, opening_stage: stage, moves } = game;
  if (!opening) return moves.some(({ mark }) => isOwnMark(game, mark));
  const hasChosen = stage !== "place_three" && stage !== "choose_or_add";
  return hasChosen || (moves.length > 0 && game.players[0].yours);
}

/**
 * @param {Parts} parts
 * @param {import("./controller.js").GameController} controller
 */
export function draw(parts, controller) {
  const { match, signal } = controller;
  // An acceptance that crossed a withdrawal would count as a new offer.
  const agree = (/** @type {boolean} */ asSeen) => controller.attempt(match.send("draw", "POST", "/draw", { asSeen }));
  onPress(parts.draw, async () => {
    if (hasOtherPeople(controller.game) || (await confirmed(ON_ONE_SCREEN, signal))) agree(false);
  });
  onPress(parts.acceptDraw, () => agree(true));
  onPress(parts.declineDraw, () => {
    keep("localStorage", "closed offer", stateOf(controller.game));
    controller.attempt(match.send("draw", "DELETE", "/draw"));
  });

  return function render(/** @type {Position} */ position) {
    const { game } = controller;
    const offer = game.draw_offer;
    const isPossible = isSeated(game) && game.players.every(({ kind }) => kind !== "bot") && !canAbort(game);
    const isDeclined = recall("sessionStorage", `declined ${game.id}`);
    parts.draw.hidden = !isPossible || !position.live || position.status !== "playing";
    setEnabled(parts.draw, !offer && !isDeclined && !match.isDoing("draw"));
    parts.offer.hidden = !offer;
    if (!offer) return;
    const isOwn = isOwnMark(game, offer.by);
    const awaited = game.players.filter(({ mark }) => !offer.accepted.includes(mark));
    const names = listOf(awaited.map(({ mark }) => nameOf(game, mark)));
    const wish = isOwn ? "You offer a draw." : `${nameOf(game, offer.by)} offers a draw.`;
    setText(parts.offerText, awaitsDrawAnswer(game) ? wish : `${wish} Waiting for ${names}.`);
    setText(parts.declineDraw, isOwn ? "Withdraw offer" : "Play on");
    parts.acceptDraw.hidden = !awaitsDrawAnswer(game);
    parts.declineDraw.hidden = !isSeated(game);
    for (const button of [parts.acceptDraw, parts.declineDraw]) setEnabled(button, !match.isDoing("draw"));
  };
}

/** @param {Game} game */
function stateOf({ id, version }) {
  return `${id} ${version}`;
}

/**
 * Says what became of an offer that has gone, unless the reader closed it. The game does not show that the reader's
 * offer was declined, which bars another until they move, so the tab remembers it.
 * @param {Game} before
 * @param {Game} game
 * @returns {string | null}
 */
export function noteClosedOffer(before, game) {
  const offer = before.draw_offer;
  const hasMoved = game.moves.length !== before.moves.length || game.opening_stage !== before.opening_stage;
  if (hasMoved && isOwnMark(before, before.to_act)) keep("sessionStorage", `declined ${game.id}`, null);
  if (!offer || game.draw_offer || game.status !== "playing" || !isSeated(game)) return null;
  if (recall("localStorage", "closed offer") === stateOf(before)) return null;
  if (!isOwnMark(before, offer.by)) return hasMoved ? null : "The offer of a draw is no longer open.";
  if (hasMoved) return "Your offer of a draw lapsed: the game goes on.";
  keep("sessionStorage", `declined ${game.id}`, true);
  return "Your offer of a draw was declined. You can offer again after your next move.";
}
