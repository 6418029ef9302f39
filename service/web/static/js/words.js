// How the page names things.

import { columnLetter, lookOf, plainColourOf } from "./board/look.js";
import { playerOf } from "./seats.js";

/** As the board's edges, the pictures and the records name it: a1 is at the bottom left. */
export function cellName({ rows, columns }, cell) {
  return `${columnLetter(cell % columns)}${rows - Math.floor(cell / columns)}`;
}

/** Where a move goes. A disc needs only its column. */
export function placeIn(game, cell) {
  return lookOf(game) === "discs" ? `column ${columnLetter(cell % game.columns)}` : cellName(game, cell);
}

/** Such as "Ada-vs-Bo-2026-03-01", which is how the server names a record too. */
export function fileStem({ players, created_at: created, played_on: day }) {
  const labels = players.map(({ name, mark }) => (name ?? mark).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join("-") ?? "player");
  return `${labels.join("-vs-")}-${day ?? created.slice(0, 10)}`;
}

/** What a player's pieces are called on this board. */
export function sideOf(game, mark) {
  const colour = plainColourOf(game, mark);
  return colour ? capitalised(colour) : mark;
}

/** A bot goes by its level's name, unless another has the same. In an opening, nobody has a colour to go by yet. */
export function nameOf(game, mark) {
  const player = playerOf(game, mark);
  const isOnlyOne = player.level && game.players.filter(({ level }) => level === player.level).length === 1;
  if (player.name || isOnlyOne) return player.name || botName(player);
  return game.opening_stage ? `${player === game.players[0] ? "First" : "Second"} player` : sideOf(game, mark);
}

/** Ids begin with the time, so it is their ends that differ. */
export function sessionName(id, name) {
  return name ?? `Nameless player ${id.slice(-4)}`;
}

/** Away from its board, a mark does not tell one nameless person from another. */
export function rivalName(game, player) {
  return player.session_id ? sessionName(player.session_id, player.name) : nameOf(game, player.mark);
}

export function moveInWords(game, move) {
  return `${nameOf(game, move.mark)} played ${placeIn(game, move.cell)}`;
}

export function listOf(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** As a table writes points: "½", "2" or "2½". */
export function inHalves(points) {
  return String(points).replace(/^0?(\d*)\.5$/, "$1½");
}

/** A question mark says that it is provisional. */
export function ratingInWords(value, provisional) {
  return `${value}${provisional ? "?" : ""}`;
}

export function signed(change) {
  return `${change > 0 ? "+" : change < 0 ? "−" : "±"}${Math.abs(change)}`;
}

export function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}

export function botName(player) {
  return `${capitalised(player.level_name ?? player.difficulty ?? "custom")} bot`;
}

/** "0:07", "12:30", "3h 20m" or "2d 4h". */
export function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
