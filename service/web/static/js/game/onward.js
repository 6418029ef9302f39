// @ts-check
// What can follow a game: its rematch, another level, or a challenge.

import { element, onPress, redraw, setEnabled, setText } from "../dom.js";
import { challengeAddress } from "../home/draft.js";
import { levels, TOP_LEVEL } from "../levels.js";
import { preferences } from "../preferences.js";
import { leaderboardAddress } from "../ratings/leaderboard.js";
import { gameAddress } from "../router.js";
import { isSeated, outcomeOf, ownSeats, rivalsIn } from "../seats.js";
import { rulesOf } from "../session/starting.js";
import { nameOf } from "../words.js";

/**
 * @param {Parts} parts
 * @param {import("./controller.js").GameController} controller
 */
export function onward(parts, controller) {
  levels.load();

  /** @param {{level: number, label: string}} offer */
  function levelButton({ level, label }) {
    const button = element("button", {}, label, " ", element("small", {}, levels.name(level)));
    onPress(button, () => {
      preferences.choose({ level });
      controller.start(atLevel(controller.game, level));
    });
    return button;
  }

  /** @param {{id: string, name: string}} rival */
  function challengeLink({ id, name }) {
    const attributes = { class: "button", href: challengeAddress(id, controller.game), "data-route": "" };
    return element("a", attributes, "Challenge ", element("small", {}, name));
  }

  return function render(/** @type {Position} */ position) {
    const { game } = controller;
    const hasEnded = position.live && position.status === "finished";
    const isOver = hasEnded && ownSeats(game).length === 1;
    const offers = isOver ? levelOffers(game) : [];
    const rivals = (isOver && !game.tournament_id ? rivalsIn(game) : []).map((/** @type {Player} */ player) => ({
      id: player.session_id,
      name: nameOf(game, player.mark),
    }));
    const { next } = controller.series;
    parts.next.hidden = !hasEnded;
    parts.leaderboard.href = leaderboardAddress(game, game.pool);
    parts.leaderboard.hidden = !(game.rated && isSeated(game));
    parts.nextGame.hidden = parts.nextNote.hidden = !next;
    if (next) parts.nextGame.href = gameAddress(next);
    setText(parts.nextGame, isSeated(game) ? "Open the rematch" : "Watch the next game");
    redraw(parts.onward, [offers, rivals], () => [...offers.map(levelButton), ...rivals.map(challengeLink)]);
    for (const button of parts.onward.querySelectorAll("button")) setEnabled(button, !controller.starting);
  };
}

/** @param {Game} game */
function levelOffers(game) {
  const others = game.players.filter((player) => !player.yours);
  const { level } = others[0];
  if (level === null || others.some((player) => player.level !== level)) return [];
  const isEasier = outcomeOf(game) === "lost";
  const offer = isEasier ? { level: level - 1, label: "Easier bot" } : { level: level + 1, label: "Next level" };
  return offer.level >= 1 && offer.level <= TOP_LEVEL ? [offer] : [];
}

/**
 * @param {Game} game
 * @param {number} level
 */
function atLevel(game, level) {
  const players = game.players.map(({ mark, name, yours }) => (yours ? { mark, name } : { mark, level }));
  const { think_ms, allow_undo, allow_hints, clock, opening } = game;
  return { ...rulesOf(game), players, think_ms, allow_undo, allow_hints, clock, opening };
}
