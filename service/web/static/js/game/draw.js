// @ts-check
// Ending a game without a loser: the offer of a draw, and what became of it.

import { onPress, setEnabled, setText } from "../dom.js";
import { keep, recall } from "../kept.js";
import { confirmed } from "../notices.js";
import { awaitsDrawAnswer, hasOtherPeople, isOwnMark, isSeated } from "../seats.js";
import { listOf, nameOf } from "../words.js";

const ON_ONE_SCREEN = { title: "Agree to a draw?", detail: "The game is then over for good.", yes: "Yes, draw" };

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
    // Abort takes its place, as long as there is that.
    const isPossible = isSeated(game) && game.players.every(({ kind }) => kind !== "bot") && !game.can_abort;
    parts.draw.hidden = !isPossible || !position.live || position.status !== "playing";
    setEnabled(parts.draw, game.can_offer_draw && !offer && !match.isDoing("draw"));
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
 * Says what became of an offer that has gone, unless the reader closed it.
 * @param {Game} before
 * @param {Game} game
 * @returns {string | null}
 */
export function closedOfferOf(before, game) {
  const offer = before.draw_offer;
  const hasMoved = game.moves.length !== before.moves.length || game.opening_stage !== before.opening_stage;
  if (!offer || game.draw_offer || game.status !== "playing" || !isSeated(game)) return null;
  if (recall("localStorage", "closed offer") === stateOf(before)) return null;
  if (!isOwnMark(before, offer.by)) return hasMoved ? null : "The offer of a draw is no longer open.";
  if (hasMoved) return "Your offer of a draw lapsed: the game goes on.";
  return "Your offer of a draw was declined. You can offer again after your next move.";
}
