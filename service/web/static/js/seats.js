// What the reader is to a game. This only decides which controls to offer: the server has the last word.

export function ownSeats(game) {
  return game.players.filter((player) => player.yours && player.joined);
}

export function isSeated(game) {
  return ownSeats(game).length > 0;
}

export function isOwnMark(game, mark) {
  return ownSeats(game).some((player) => player.mark === mark);
}

/** Whether a table counts the game. Only its creator can see a tag. */
export function isInCompetition(game) {
  return game.has_organiser || game.tag !== null;
}

/** Whether it ended with no result. A table counts a no-show, although a player's record does not. */
export function isCalledOff(game) {
  return game.end_detail === "no_show" ? !isInCompetition(game) : game.end_reason === "void";
}

/** "won" or "lost", for a reader with one seat in a game that has a winner; otherwise null. */
export function outcomeOf(game) {
  if (ownSeats(game).length !== 1 || game.winner === null || isCalledOff(game)) return null;
  return isOwnMark(game, game.winner) ? "won" : "lost";
}

export function isEngineAllowed(game) {
  return game.allow_hints || game.status === "finished";
}

export function runsBots(game) {
  return game.created_by_you && !game.tournament_id && game.players.every((player) => player.kind === "bot");
}

/** Whether a person in another session has, or is to have, a seat. */
export function hasOtherPeople(game) {
  return game.players.some((player) => player.kind !== "bot" && !player.yours);
}

export function isChallenged(game) {
  return game.status === "waiting" && game.needs_you;
}

export function isOrganiser(game) {
  return game.created_by_you && !isSeated(game) && !runsBots(game);
}

export function awaitsReader(game) {
  return Boolean(game.proposal?.waiting_for.some((mark) => isOwnMark(game, mark)));
}

export function awaitsDrawAnswer(game) {
  return game.draw_offer !== null && ownSeats(game).some(({ mark }) => !game.draw_offer.accepted.includes(mark));
}

export function playerOf(game, mark) {
  return game.players.find((player) => player.mark === mark);
}

/** The people of other sessions, who can be challenged again. */
export function rivalsIn(game) {
  return game.players.filter((player) => player.session_id && player.joined && !player.yours);
}
