// Who plays, with their ratings and their score over rematches.

import { lookOf } from "../board/look.js";
import { colourOf, tokenOf } from "../board/pieces.js";
import { element, redraw, setAttribute, setText } from "../dom.js";
import { drawFace } from "../faces.js";
import { ownSeats } from "../seats.js";
import { botName, inHalves, nameOf, ratingInWords, sideOf, signed } from "../words.js";

export function roster(parts, controller) {
  return function render(position) {
    const { game } = controller;
    const facts = game.players.map((player) => [player.name, player.level, roleOf(game, player), player.rating]);
    const source = [lookOf(game), !game.opening_stage, facts];
    redraw(parts.players, source, () => game.players.map((player) => row(game, player)));
    const mover = position.ply > game.opening_moves ? position.move.mark : null;
    const current = position.live ? (controller.match.late ? game.to_act : position.toAct) : mover;
    game.players.forEach(({ mark, level }, index) => {
      const row = parts.players.children[index];
      const points = controller.series.pointsOf(mark);
      setAttribute(row, "aria-current", mark === current ? "true" : null);
      const mood = moodOf(position, mark);
      const portrait = row.querySelector(".portrait");
      if (portrait) redraw(portrait, mood, () => [drawFace(level, mood)]);
      row.querySelector(".points").hidden = points === null;
      setText(row.querySelector(".points b"), inHalves(points ?? ""));
    });
  };
}

function moodOf({ live, toAct, winner }, mark) {
  if (winner !== null) return winner === mark ? "glad" : "beaten";
  return live && toAct === mark ? "thinking" : "calm";
}

function row(game, player) {
  const { mark } = player;
  const name = nameOf(game, mark);
  const side = sideOf(game, mark);
  return element(
    "li",
    { "data-colour": colourOf(game, mark), class: player.joined ? null : "absent" },
    ...(player.kind === "bot" ? [element("span", { class: "portrait" })] : []),
    game.opening_stage ? element("span", { class: "token", "data-icon": "swap" }) : tokenOf(game, mark),
    element(
      "p",
      {},
      element("b", {}, name === mark && !player.name ? `Player ${mark}` : name),
      element("span", { class: "unseen" }, name === side || game.opening_stage ? ", " : `, ${side}, `),
      element("small", {}, ...ratingOf(player), roleOf(game, player)),
    ),
    element(
      "span",
      { class: "points", title: "Points over the rematches" },
      element("span", { class: "unseen" }, "Points: "),
      element("b"),
    ),
    element("span", { class: "clock", role: "timer", "aria-label": `Time left for ${nameOf(game, mark)}` }),
  );
}

function ratingOf({ rating }) {
  if (!rating) return [];
  const { value, provisional, change } = rating;
  const title = provisional ? "A provisional rating, from few games" : "Rating";
  const shown = element("span", { class: "rating", title }, ratingInWords(value, provisional));
  if (change !== null) shown.append(" ", element("span", { "data-sign": Math.sign(change) }, signed(change)));
  return [shown, " "];
}

function roleOf(game, player) {
  if (player.level) return `Level ${player.level}${nameOf(game, player.mark) === botName(player) ? "" : " bot"}`;
  if (player.kind === "bot") return botName(player);
  if (!player.joined) return game.status === "waiting" ? "Not here yet" : "Absent";
  if (player.left) return "Has left";
  if (player.yours) return ownSeats(game).length === 1 ? "You" : "This screen";
  if (game.is_match || game.has_organiser) return "Player";
  return player.kind === "guest" ? "Guest" : "Host";
}
