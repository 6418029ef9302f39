// How the page names things. People count rows and columns from 1.

import { columnLetter, lookOf } from "./board/look.js";
import { playerOf } from "./seats.js";

const STONE_NAMES = ["Black", "White"];

export function placeOf(cell, columns) {
  return `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
}

/** A cell as the edges of this game's board name it. */
export function placeIn(game, cell) {
  const column = cell % game.columns;
  return {
    marks: placeOf(cell, game.columns),
    stones: `${columnLetter(column)}${game.rows - Math.floor(cell / game.columns)}`,
    discs: `column ${column + 1}`,
  }[lookOf(game)];
}

/** The server's sentences name cells by row and column and players by mark, and a board of stones shows neither. */
export function inTermsOf(game, text) {
  if (lookOf(game) !== "stones") return text;
  const place = (_, row, column) => placeIn(game, (row - 1) * game.columns + (column - 1));
  const side = (mark) => (playerOf(game, mark).name ? mark : sideOf(game, mark));
  return text.replace(/row (\d+), column (\d+)/gi, place).replace(/\b[XO]\b/g, side);
}

/** What a player's pieces are called on this board. */
export function sideOf(game, mark) {
  return lookOf(game) === "stones" ? STONE_NAMES[game.players.findIndex((player) => player.mark === mark)] : mark;
}

export function nameOf(game, mark) {
  return playerOf(game, mark).name || sideOf(game, mark);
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
