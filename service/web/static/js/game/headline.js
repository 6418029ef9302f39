// The line that says whose turn it is or who won, and the tab's title.

import { coloursOf, drawMark } from "../board/marks.js";
import { element, redraw, setAttribute, setText, setTitle } from "../dom.js";
import { isOwnMark, isSeated, ownSeats, runsBots } from "../seats.js";
import { capitalised, counted, moveInWords, nameOf } from "../words.js";

const LONG_MESSAGE = 22;

export function renderHeadline(parts, match, position) {
  const { game } = match;
  const [message, aside] = position.live ? liveWords(match, position) : replayWords(game, position);
  redraw(parts.message, message, () => withNameApart(message, game));
  setText(parts.aside, aside);
  setText(parts.lastMove, position.live && position.move ? `${moveInWords(game, position.move)}.` : "");
  parts.message.classList.toggle("long", message.length > LONG_MESSAGE);
  setTitle(isOwnMark(game, game.turn) ? "Your turn" : game.message);

  const mark = position.live ? (position.winner ?? position.turn) : position.move?.mark;
  const colour = coloursOf(game.players).get(mark);
  const icon = !position.live ? "history" : position.status === "waiting" ? "hourglass" : "equals";
  setAttribute(parts.token, "data-colour", colour);
  setAttribute(parts.token, "data-icon", mark ? null : icon);
  redraw(parts.token, [mark], () => (mark ? [drawMark(mark, colour, { brief: true })] : []));
}

/** A name that opens the message gets an element of its own, which can be cut short without losing the rest. */
function withNameApart(message, game) {
  const name = game.players.map(({ mark }) => nameOf(game, mark)).find((name) => message.startsWith(`${name} `));
  return name ? [element("span", {}, name), message.slice(name.length)] : [message];
}

function liveWords({ game, early }, position) {
  if (early.length) {
    const next = game.players.find((player) => player.mark === position.turn);
    return next.kind === "bot" ? [`${nameOf(game, next.mark)} to move`, "Thinking…"] : [game.message, asideOf(game)];
  }
  return [game.message, asideOf(game)];
}

function replayWords(game, { ply, move }) {
  return [`Move ${ply} of ${game.moves.length}`, move ? moveInWords(game, move) : "The empty board"];
}

function asideOf(game) {
  if (game.status === "finished") return endingOf(game);
  if (game.status === "waiting") {
    return `${counted(game.players.filter((player) => !player.joined).length, "seat")} still free`;
  }
  if (runsBots(game)) return "The bots play each other";
  if (!isSeated(game)) return "You are watching";
  if (!isOwnMark(game, game.turn)) return "Waiting for their move";
  return ownSeats(game).length === 1 ? "Your turn" : "On this screen";
}

function endingOf(game) {
  const length = `after ${counted(game.moves.length, "move")}`;
  if (game.end_reason === "draw") return "The board is full";
  if (ownSeats(game).length === 1 && game.winner !== null) {
    return `${isOwnMark(game, game.winner) ? "You won" : "You lost"} ${length}`;
  }
  return game.end_reason === "line" ? `${game.win_length} in a row ${length}` : capitalised(length);
}
