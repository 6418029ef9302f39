// @ts-check
// What can follow a game: its rematch, another level, its review, another try from a position, or a challenge.

import { element, onPress, redraw, setEnabled, setText } from "../dom.js";
import { challengeAddress } from "../home/draft.js";
import { levels, TOP_LEVEL } from "../levels.js";
import { preferences } from "../preferences.js";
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
  onPress(parts.reviewNext, () => {
    controller.study.askForReview();
    parts.slider.focus({ preventScroll: true });
  });
  onPress(parts.tryAgain, () => controller.start(retrial(controller.game, controller.position.ply)));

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
    const rivals = (isOver ? rivalsIn(game) : []).map((/** @type {Player} */ player) => ({
      id: player.session_id,
      name: nameOf(game, player.mark),
    }));
    const { next } = controller.series;
    parts.next.hidden = !hasEnded;
    parts.reviewNext.hidden = !controller.study.canReview;
    parts.nextGame.hidden = parts.nextNote.hidden = !next;
    if (next) parts.nextGame.href = gameAddress(next);
    setText(parts.nextGame, isSeated(game) ? "Open the rematch" : "Watch the next game");
    redraw(parts.onward, [offers, rivals], () => [...offers.map(levelButton), ...rivals.map(challengeLink)]);
    for (const button of [parts.tryAgain, ...parts.onward.querySelectorAll("button")]) {
      setEnabled(button, !controller.starting);
    }
    if (position.live) return;
    const { moves, you } = branchAt(game, position.ply);
    setText(parts.tryAgainNote, `A new game as ${nameOf(game, you)}, from move ${moves.length + 1}.`);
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
  const { think_ms, allow_undo, allow_hints, clock } = game;
  return { ...rulesOf(game), players, think_ms, allow_undo, allow_hints, clock };
}

/**
 * Where another try starts, and as whom. The move on show is played anew, unless it was an opponent's.
 * @param {Game} game
 * @param {number} ply
 */
function branchAt(game, ply) {
  const seats = ownSeats(game);
  const mover = game.moves[ply - 1]?.mark ?? game.players[0].mark;
  const you = seats.length === 1 ? seats[0].mark : mover;
  const isEnd = ply === game.moves.length && game.status === "finished" && game.forfeited_by === null;
  const { length } = game.players;
  // After an opponent's last move nothing is left to try, so that goes back to the reader's own last.
  const ownLast = game.moves.slice(0, ply).findLastIndex((move) => move.mark === you);
  const isNext = game.players[ply % length].mark === you;
  return { you, moves: game.moves.slice(0, isNext && !isEnd ? ply : Math.max(0, ownLast)) };
}

/**
 * Bots stay as they were. Other people's seats go to a bot of the reader's usual level.
 * @param {Game} game
 * @param {number} ply
 */
function retrial(game, ply) {
  const { you, moves } = branchAt(game, ply);
  const players = game.players.map(({ mark, name, kind, level, difficulty, strategy }) => {
    if (mark === you) return { mark, name: ownSeats(game).length === 1 ? name : null };
    if (kind !== "bot") return { mark, level: preferences.chosen.level };
    return { mark, name, level, difficulty, strategy: difficulty ? null : strategy };
  });
  return { ...rulesOf(game), players, think_ms: game.think_ms, moves: moves.map(({ cell }) => cell) };
}
