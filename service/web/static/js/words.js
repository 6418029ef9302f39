// How the page names things. People count rows and columns from 1.

export function placeOf(cell, columns) {
  return `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
}

export function nameOf(game, mark) {
  return game.players.find((player) => player.mark === mark).name || mark;
}

export function moveInWords(game, move) {
  return `${nameOf(game, move.mark)} played ${placeOf(move.cell, game.columns)}`;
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
  return `${capitalised(player.difficulty ?? "custom")} bot`;
}

export function boardInWords(game) {
  return `${game.rows}×${game.columns}, ${game.win_length} in a row`;
}

/** "0:07", "12:30", "3h 20m" or "2d 4h". */
export function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
