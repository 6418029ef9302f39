// The line that says whose turn it is or who won, and the tab's title.

import { colourOf, drawPiece } from "../board/pieces.js";
import { lookOf } from "../board/look.js";
import { element, redraw, setAttribute, setText } from "../dom.js";
import { drawFace } from "../faces.js";
import { demandOf, endingOf, ratingChangeOf, resultOf, turnInWords } from "../phrases.js";
import {
  isCalledOff,
  isChallenged,
  isOrganiser,
  isOwnMark,
  isSeated,
  outcomeOf,
  ownSeats,
  playerOf,
  runsBots,
} from "../seats.js";
import { news } from "../session/news.js";
import { isChoice } from "../swap2.js";
import { setTitle } from "../title.js";
import { counted, moveInWords, nameOf, placeIn, sideOf } from "../words.js";
import { mayHaveEnded } from "./position.js";

const LONG_MESSAGE = 17;
const ICONS = { waiting: "hourglass", playing: "swap" };

export function headline(parts, controller) {
  return function render(position) {
    const { game, livePosition } = controller;
    const live = liveWords(controller, livePosition);
    const { message, aside, mark } = position.live ? live : replayWords(game, position);
    redraw(parts.message, message, () => withNameApart(message, game));
    setText(parts.aside, aside);
    setText(parts.ratingChange, position.live && position.settled ? ratingChangeOf(game) : "");
    setText(parts.lastMove, position.live && position.move ? `${lastMoveOf(game, position)}.` : "");
    parts.message.classList.toggle("long", message.length > LONG_MESSAGE);
    const hasResult = position.live && position.status === "finished";
    const outcome = hasResult ? (outcomeOf(game) ?? (mark ? "decided" : "level")) : null;
    setAttribute(parts.headline, "data-outcome", outcome);
    setAttribute(parts.headline, "data-colour", colourOf(game, mark));
    setTitle(live.demand ?? live.message);
    setText(parts.liveNews, liveNews(game, live));

    const icon = !position.live ? "history" : (ICONS[position.status] ?? "equals");
    const victor = outcome && mark ? playerOf(game, mark) : null;
    const draw = () => (victor?.kind === "bot" ? drawFace(victor.level, "glad") : drawPiece(game, mark, { brief: true }));
    setAttribute(parts.token, "data-icon", outcome === "won" ? "cup" : mark ? null : icon);
    redraw(parts.token, [mark, lookOf(game), outcome], () => (mark && outcome !== "won" ? [draw()] : []));
  };
}

/** A name that opens the message gets an element of its own, which can be cut short without losing the rest. */
function withNameApart(message, game) {
  const name = game.players.map(({ mark }) => nameOf(game, mark)).find((name) => message.startsWith(`${name} `));
  return name ? [element("span", {}, name), message.slice(name.length)] : [message];
}

function liveWords(controller, position) {
  const { game, match } = controller;
  if (match.late) {
    const { cell, mark } = match.late;
    return { message: "Sending your move…", aside: `Not confirmed yet: ${placeIn(game, cell)}`, mark };
  }
  if (mayHaveEnded(game, position)) {
    return { message: `${nameOf(game, position.move.mark)} has moved`, aside: "Saving…", mark: position.move.mark };
  }
  const { turn, toAct, stage, settled } = position;
  if (turn === null) {
    const mark = isCalledOff(game) ? null : game.winner;
    const message = game.tournament_id && isChallenged(game) ? "Are you ready?" : (news.withdrawalFrom(game) ?? resultOf(game));
    return { message, aside: restOf(game), mark, demand: demandOf(game) };
  }
  const demand = settled ? demandOf(game) : isOwnMark(game, toAct) ? "Your turn" : null;
  const mark = isChoice(stage) ? null : turn;
  return { message: turnInWords(game, toAct, stage), aside: turnOf(controller, toAct, stage), mark, demand };
}

/** What a reader who is looking at the past should know of the present. */
function liveNews(game, { message, demand }) {
  if (game.status === "finished") return demand ? `${demand}.` : `Result: ${message}.`;
  const isYourMove = isOwnMark(game, game.to_act) && !game.proposal && !game.draw_offer;
  return isYourMove ? "It is your turn in the live game." : `Live: ${demand ?? message}.`;
}

/** An opening's stone is not a move of whoever has its colour. */
function lastMoveOf(game, { ply, move }) {
  const isOpening = game.opening_stage || ply <= game.opening_moves;
  return isOpening ? `Opening: ${sideOf(game, move.mark)} at ${placeIn(game, move.cell)}` : moveInWords(game, move);
}

function replayWords(game, { ply, move }) {
  const aside = move ? lastMoveOf(game, { ply, move }) : "The empty board";
  return { message: `Move ${ply} of ${game.moves.length}`, aside, mark: move?.mark };
}

function turnOf({ game, bots, aimed, match }, turn, stage) {
  if (match.isLate) return "Sending…";
  if (aimed !== null) return `Tap again to play ${placeIn(game, aimed)}`;
  if (runsBots(game)) return bots.thinking || bots.running ? "Thinking…" : "Paused";
  if (!isSeated(game)) return isOrganiser(game) ? "You are the organiser" : "You are watching";
  if (playerOf(game, turn).kind === "bot") return "Thinking…";
  if (!isOwnMark(game, turn)) return `Waiting for their ${isChoice(stage) ? "choice" : "move"}`;
  return ownSeats(game).length === 1 ? "Your turn" : "On this screen";
}

function restOf(game) {
  if (game.status === "finished") return endingOf(game);
  if (game.tournament_id) return "It starts when both are here";
  return `${counted(game.players.filter((player) => !player.joined).length, "seat")} still free`;
}
