// @ts-check
// Sentences about a game: its rules, how it stands, and what it wants of the reader.

import { awaitsDrawAnswer, awaitsReader, isCalledOff, isChallenged, isInCompetition, isOwnMark, outcomeOf } from "./seats.js";
import { isChoice, STAGES } from "./swap2.js";
import { moveCountOf } from "./time.js";
import { VARIANTS } from "./variants.js";
import { botName, capitalised, counted, duration, listOf, nameOf, rivalName, signed } from "./words.js";

export const WISHES = { undo: "to take back a move", redo: "to put back a move", rematch: "for a rematch" };
const NUMBERS = ["three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** @param {Rules} rules */
function lengthOf({ win_length: length }) {
  return NUMBERS[length - 3] ?? String(length);
}

/** @param {Rules} rules */
export function titleOf(rules) {
  const { variant, win_length: length } = rules;
  if (VARIANTS[variant]) return VARIANTS[variant].title;
  if (variant === "renju") return "Renju";
  if (variant === "gravity" && length === 4) return "Connect Four";
  if (variant === "exact") return `Exactly ${lengthOf(rules)} in a row`;
  if (variant === "gravity") return `Drop ${lengthOf(rules)} in a row`;
  return length === 5 && rules.rows >= 15 ? "Gomoku" : `${capitalised(lengthOf(rules))} in a row`;
}

/** @param {Rules} rules */
export function ruleOf(rules) {
  const length = lengthOf(rules);
  if (VARIANTS[rules.variant]) return VARIANTS[rules.variant].rule(length);
  const sentences = new Map([
    ["exact", `Exactly ${length} in a row wins, and a longer line does nothing.`],
    ["renju", "Five in a row wins, but the first player may not make two threes, two fours or a line of six."],
    ["gravity", `Discs drop to the bottom of their column, and ${length} in a row wins.`],
  ]);
  const more = Math.max(rules.rows, rules.columns) > rules.win_length ? " or more" : "";
  return sentences.get(rules.variant) ?? `${capitalised(length)}${more} in a row wins: across, down or diagonally.`;
}

/** @param {Rules & {opening?: string | null}} rules */
export function boardInWords(rules) {
  return `${titleOf(rules)}, ${rules.rows}×${rules.columns}${rules.opening ? `, ${rules.opening}` : ""}`;
}

/** @param {Clock} clock */
export function clockInWords({ seconds, increment }) {
  const units = /** @type {const} */ ([
    [3600, "h"],
    [60, "min"],
    [1, "s"],
  ]);
  const [size, unit] = units.find(([length]) => seconds % length === 0) ?? units[2];
  return `${seconds / size} ${unit} each${increment ? ` + ${increment} s a move` : ""}`;
}

/**
 * What somebody should know before they sit down.
 * @param {GameFacts} game
 */
export function termsOf(game) {
  const perMove = game.move_seconds ? `${duration(game.move_seconds)} a move` : "No clock";
  return [
    boardInWords(game),
    game.clock ? clockInWords(game.clock) : perMove,
    ...(game.rated ? ["Rated"] : game.is_match ? ["Casual"] : []),
    game.allow_hints ? "Hints allowed" : "No hints",
    game.allow_undo ? "Moves can be taken back" : "Moves are final",
  ];
}

/**
 * @param {GameFacts} game
 * @param {string} mark of whoever must act
 * @param {string | null} stage of the opening
 */
export function turnInWords(game, mark, stage) {
  return `${nameOf(game, mark)} ${stage ? STAGES[stage].deed : "to move"}`;
}

/**
 * Like the game's `message`, but with the players called what this board calls them.
 * @param {GameFacts} game
 */
export function standingOf(game) {
  if (game.to_act !== null) return turnInWords(game, game.to_act, game.opening_stage);
  if (game.status === "waiting") {
    const absent = game.players.filter((player) => !player.joined);
    return `Waiting for ${listOf(absent.map(({ mark }) => nameOf(game, mark)))} to join`;
  }
  if (game.end_detail === "aborted") return "Aborted";
  if (game.end_detail === "void") return "Void";
  if (isCalledOff(game)) return "Called off";
  const win = game.winner === null ? null : `${nameOf(game, game.winner)} wins`;
  if (game.end_detail === "no_show") {
    const losers = listOf(game.absent.map((mark) => nameOf(game, mark)));
    return `${win ?? `${losers} ${game.absent.length > 1 ? "lose" : "loses"}`} by default`;
  }
  if (game.forfeited_by === null) return win ?? "Draw";
  const deed = game.end_reason === "timeout" ? "ran out of time" : "resigned";
  return `${nameOf(game, game.forfeited_by)} ${game.end_reason === "forfeit" ? "forfeits" : deed}: ${win ?? "nobody wins"}`;
}

/**
 * Like `standingOf`, but a player's own result comes first.
 * @param {GameFacts} game
 */
export function resultOf(game) {
  const outcome = outcomeOf(game);
  return outcome ? `You ${outcome}` : standingOf(game);
}

/**
 * How a finished game came to its end, to follow `resultOf`.
 * @param {GameFacts} game
 */
export function endingOf(game) {
  if (game.end_detail === "no_show") return absenceOf(game);
  if (game.end_detail === "aborted") return "A player called it off. It counts nowhere.";
  if (game.end_detail === "void") return "The organiser struck this game out. It counts nowhere.";
  const loser = game.forfeited_by;
  const who = loser === null || isOwnMark(game, loser) ? "You" : nameOf(game, loser);
  const length = `after ${counted(moveCountOf(game), "move")}`;
  if (game.end_detail === "ruling") return `By a ruling, ${length}`;
  if (game.end_detail === "agreement") return `By agreement, ${length}`;
  if (game.end_reason === "draw") return VARIANTS[game.variant]?.draw ?? "No move is left";
  if (game.end_reason === "majority") return `More small boards ${length}`;
  if (game.end_reason === "line" && VARIANTS[game.variant]?.line) return `${VARIANTS[game.variant].line} ${length}`;
  if (game.end_reason === "line") return `${capitalised(lengthOf(game))} in a row ${length}`;
  const deed = game.end_reason === "timeout" ? "ran out of time" : "resigned";
  if (game.winner === null && isInCompetition(game)) {
    return `${capitalised(length)}. The table counts a loss for ${nameOf(game, loser)}, and a draw for anybody else.`;
  }
  return outcomeOf(game) ? `${who} ${deed} ${length}` : capitalised(length);
}

/**
 * What a finished game did to the reader's rating; empty if that is not at stake.
 * @param {GameFacts} game
 */
export function ratingChangeOf(game) {
  const rating = game.players.find((player) => player.yours)?.rating;
  if (!rating || game.status !== "finished") return "";
  if (rating.change !== null) return `Your\u00a0rating:\u00a0${signed(rating.change)}.`;
  return game.end_reason === "void" ? "" : "Your rating is unchanged: a game is rated only once both have moved.";
}

/** @param {GameFacts} game */
function absenceOf(game) {
  const who = listOf(game.absent.map((mark) => (isOwnMark(game, mark) ? "You" : nameOf(game, mark))));
  const lack = game.players.every((player) => player.joined) ? "make a first move in time" : "turn up";
  const loss = game.absent.length > 1 ? "a loss for each" : "a loss";
  const effect = isCalledOff(game) ? "It is in nobody’s record" : `The table counts that as ${loss}`;
  return `${who} did not ${lack}. ${effect}.`;
}

/** @param {GameFacts} game */
export function playersInWords(game) {
  const names = game.players.map((player) => {
    const isReader = player.yours || (isChallenged(game) && !player.joined);
    if (player.kind !== "bot") return isReader ? nameOf(game, player.mark) : rivalName(game, player);
    return `${player.name ?? botName(player)}${player.level ? ` (level ${player.level})` : ""}`;
  });
  return names.length === 2 ? names.join(" vs ") : listOf(names);
}

/**
 * What the game waits for from the reader, or null.
 * @param {GameFacts} game
 */
export function demandOf(game) {
  if (isChallenged(game)) {
    if (game.tournament_id) return "Your next game is ready";
    const host = game.players.find((player) => player.kind === "human");
    return host ? `${rivalName(game, host)} challenges you` : "You are called to a game";
  }
  if (game.proposal && awaitsReader(game)) {
    return `${nameOf(game, game.proposal.by)} asks ${WISHES[game.proposal.action]}`;
  }
  if (game.draw_offer && awaitsDrawAnswer(game)) return `${nameOf(game, game.draw_offer.by)} offers a draw`;
  if (!isOwnMark(game, game.to_act)) return null;
  return isChoice(game.opening_stage) ? "Your turn to choose" : "Your turn";
}
