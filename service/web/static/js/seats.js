// What the reader is to a game. This only decides which controls to offer: the server has the last word.

export function ownSeats(game) {
  return game.players.filter((player) => player.yours);
}

export function isSeated(game) {
  return ownSeats(game).length > 0;
}

export function isOwnMark(game, mark) {
  return ownSeats(game).some((player) => player.mark === mark);
}

export function runsBots(game) {
  return game.created_by_you && game.players.every((player) => player.kind === "bot");
}

/** Whether a person in another session has, or is to have, a seat. */
export function hasOtherPeople(game) {
  return game.players.some((player) => player.kind !== "bot" && !player.yours);
}

export function canDelete(game) {
  return game.created_by_you && !game.players.some((player) => player.kind === "guest" && player.joined);
}
