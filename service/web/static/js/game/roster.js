// Who plays.

import { lookOf } from "../board/look.js";
import { colourOf, tokenOf } from "../board/pieces.js";
import { element, redraw, setAttribute } from "../dom.js";
import { ownSeats } from "../seats.js";
import { botName, nameOf, sideOf } from "../words.js";

export function roster(parts, controller) {
  return function render(position) {
    const { game } = controller;
    const source = [lookOf(game), game.players.map((player) => [player.name, roleOf(game, player)])];
    redraw(parts.players, source, () => game.players.map((player) => row(game, player)));
    const current = position.live ? position.turn : position.move?.mark;
    game.players.forEach(({ mark }, index) => {
      setAttribute(parts.players.children[index], "aria-current", mark === current ? "true" : null);
    });
  };
}

function row(game, player) {
  const { mark, name } = player;
  const side = sideOf(game, mark);
  return element(
    "li",
    { "data-colour": colourOf(game, mark), class: player.joined ? null : "absent" },
    tokenOf(game, mark),
    element(
      "p",
      {},
      element("b", {}, name || (side === mark ? `Player ${mark}` : side)),
      element("span", { class: "unseen" }, name ? `, ${side}, ` : ", "),
      element("small", {}, roleOf(game, player)),
    ),
    element("span", { class: "clock", role: "timer", "aria-label": `Time left for ${nameOf(game, mark)}` }),
  );
}

function roleOf(game, player) {
  if (player.kind === "bot") return botName(player);
  if (!player.joined) return "Not here yet";
  if (player.left) return "Has left";
  if (player.yours) return ownSeats(game).length === 1 ? "You" : "This screen";
  if (game.is_match) return "Player";
  return player.kind === "guest" ? "Guest" : "Host";
}
