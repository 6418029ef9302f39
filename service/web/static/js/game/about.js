// @ts-check
// The game's terms, how its board is shown, and the ways to take it elsewhere.

import { gamePath } from "../api.js";
import { canShowStones } from "../board/look.js";
import { copyLink } from "../clipboard.js";
import { element, onPress, redraw, setText } from "../dom.js";
import { ruleOf, termsOf } from "../phrases.js";
import { preferences } from "../preferences.js";
import { addressOf, gameAddress } from "../router.js";
import { fileStem } from "../words.js";

/**
 * @param {Parts} parts
 * @param {import("./controller.js").GameController} controller
 */
export function about(parts, controller) {
  const { id } = controller.game;
  onPress(parts.share, () => copyLink(gameAddress(id), "Link copied. Anyone who has it can watch."));
  parts.stones.addEventListener("change", () => preferences.choose({ stones: parts.stones.checked }));
  parts.numbers.addEventListener("change", () => preferences.choose({ numbers: parts.numbers.checked }));

  return function render(/** @type {Position} */ position) {
    const { game } = controller;
    const terms = termsOf(game);
    redraw(parts.terms, terms, () => terms.map((term) => element("li", {}, term)));
    setText(parts.rule, ruleOf(game));
    parts.stonesChoice.hidden = !canShowStones(game);
    parts.stones.checked = preferences.chosen.stones;
    parts.numbers.checked = preferences.chosen.numbers;
    parts.competition.hidden = !game.tag;
    parts.competition.href = addressOf({ view: "tag", tag: game.tag ?? "" });
    setText(parts.competition, `Standings of ${game.tag}`);
    const files = filesOf(game, position);
    redraw(parts.downloads, files, () =>
      files.map(({ label, href, name }) => element("a", { class: "button", href, download: name }, label)),
    );
  };
}

/**
 * @param {Game} game
 * @param {Position} position a picture is of the position on show
 */
function filesOf(game, { live, ply }) {
  const query = `coordinates=true&numbers=${preferences.chosen.numbers}${live ? "" : `&ply=${ply}`}`;
  const isPair = game.players.length === 2;
  const files = [
    { label: "SGF", route: "/record?format=sgf", ending: "sgf", offered: isPair },
    { label: "psq", route: "/record?format=psq", ending: "psq", offered: isPair && game.variant !== "gravity" },
    { label: "Text", route: "/record?format=text&header=true", ending: "txt", offered: true },
    { label: "PNG", route: `/board.png?${query}`, ending: "png", offered: true },
    { label: "SVG", route: `/board.svg?${query}`, ending: "svg", offered: true },
  ];
  return files
    .filter(({ offered }) => offered)
    .map(({ label, route, ending }) => ({ label, href: gamePath(game.id, route), name: `${fileStem(game)}.${ending}` }));
}
