// Who plays, under which rules, and the link for those who would watch.

import { coloursOf, markToken } from "../board/marks.js";
import { copyLink } from "../clipboard.js";
import { element, onPress, redraw, setAttribute } from "../dom.js";
import { gameAddress } from "../router.js";
import { ownSeats } from "../seats.js";
import { boardInWords, botName } from "../words.js";

export function roster(parts, { match }) {
  const colours = coloursOf(match.game.players);
  parts.rules.textContent = boardInWords(match.game) + (match.game.allow_undo ? "" : ", moves are final");
  onPress(parts.share, () => copyLink(gameAddress(match.id), "Link copied. Anyone who has it can watch."));

  return function render(position) {
    const { game } = match;
    redraw(parts.players, game.players, () =>
      game.players.map((player) =>
        element(
          "li",
          { "data-colour": colours.get(player.mark), class: player.joined ? null : "absent" },
          markToken(player.mark, colours.get(player.mark)),
          element(
            "b",
            {},
            player.name || `Player ${player.mark}`,
            element("span", { class: "unseen" }, player.name ? `, ${player.mark}` : ""),
          ),
          element("small", {}, roleOf(game, player)),
        ),
      ),
    );
    game.players.forEach(({ mark }, index) => {
      setAttribute(parts.players.children[index], "aria-current", mark === position.turn ? "true" : null);
    });
  };
}

function roleOf(game, player) {
  if (player.kind === "bot") return botName(player);
  if (!player.joined) return "Not here yet";
  if (player.yours) return ownSeats(game).length === 1 ? "You" : "This screen";
  return player.kind === "guest" ? "Guest" : "Host";
}
