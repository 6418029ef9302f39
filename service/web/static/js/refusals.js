// @ts-check
// The service's refusals, which are written for programmers, in a player's words.

/** @type {Record<string, string>} */
const BY_CODE = {
  unreachable: "The server cannot be reached. Check your connection and try again.",
  version_mismatch: "The game changed just before that. Have a look, then try again.",
  conflict: "The game changed at the same moment. Have a look, then try again.",
  game_not_found: "The link may be incomplete, or the game may have been deleted.",
  invalid_invite: "This invite is not valid. Ask for the link again.",
  seat_taken: "Someone else has already used this invite. You can still watch.",
  already_seated: "You already have a seat in this game. The invite is for somebody else.",
  no_cookies: "Playing needs cookies, and this browser does not keep them for this site.",
  session_required: "This device has been signed out. To get your games back, sign in again: with a recovery code, or a link from another device.",
  not_a_player: "You have no seat in this game.",
  not_your_turn: "It is not your turn.",
  cell_taken: "That cell is taken.",
  illegal_move: "The rules do not allow that move.",
  game_over: "The game ended just before that.",
  game_shared: "This game is somebody else’s too, so it cannot be cleared or deleted.",
  undo_disabled: "Moves are final in this game.",
  proposal_open: "Another request came first. Answer that one.",
  invalid_link: "This link has been used already, or is over ten minutes old. Make a new one on the other device.",
  hints_disabled: "Hints and review are off until this game is over.",
  engine_locked: "This server keeps its bots, hints and reviews for its organisers.",
  too_many_challenges: "This player has too many challenges to answer already. Send them an invite link instead.",
  blocked: "That player takes no challenges or requests from you.",
  draw_unavailable: "Your last offer was declined. You can offer again after your next move.",
  abort_unavailable: "It is too late to abort. You can offer a draw, or resign.",
  not_a_member: "This is for the members of a club, and you or the other player are not in it.",
  not_the_owner: "Only the club’s owner can do that. That includes organising rated games in it.",
  club_not_found: "The club’s owner has ended it.",
  not_the_organiser: "Only the organiser can do that, and not in a game of their own.",
  tournament_not_found: "The link may be incomplete, or the organiser may have deleted the tournament.",
  name_taken: "Somebody has that name already. Choose another.",
  round_not_over: "This round still has games to play. Wait for them, or rule on them.",
  too_few_entrants: "A tournament needs at least two entrants who are not paused.",
  choice_required: "A colour has to be chosen before the next move.",
  no_choice: "That choice has been made already.",
  no_proposal: "That request is no longer open.",
  busy: "The server is busy. Try again in a moment.",
  rate_limited: "That was too many requests. Try again in a moment.",
  storage_unavailable: "The server cannot reach its database. Try again in a moment.",
};

const CHOOSE_RULE = "Choose its rule under “If the record does not say”.";

/**
 * For those whose `detail` speaks of the API's fields. The rest can be shown as they are.
 * @type {Record<string, (problem: Problem) => string>}
 */
const BY_REASON = {
  fixed_size: ({ expected }) => `That rule is played on ${expected}×${expected}: set the rows and columns to ${expected}.`,
  fixed_win_length: ({ expected }) => `That rule is ${expected} in a row: set the win length to ${expected}.`,
  fixed_player_count: ({ expected }) => `That rule is for ${expected} players: remove the others, or choose another rule.`,
  own_session: () => "You cannot challenge yourself.",
  unknown_session: () => "That player is no longer on this server.",
  ends_early: ({ move }) => `Under this rule the game ends with move ${move}, but the record goes on. ${CHOOSE_RULE}`,
  other_result: ({ move }) => `Under this rule, move ${move} gives another result than the record’s. ${CHOOSE_RULE}`,
  unknown_rule: () => "The record names a rule that is not played here.",
  columns_alone: () => "The moves are no cells such as h8. If they are columns, choose Connect Four.",
  several_games: () => "That is more than one game: open one at a time.",
  too_many_games: ({ expected }) => `The file has over ${expected} games or variations: split it.`,
  unclear_size: () => "The size of that board is not clear. Put each row on a line, and check that the right game is chosen.",
  upside_down: () => "The board is upside down: its discs hang from the top. Put the top row first.",
  needs_moves: () => "In this game the order of the moves matters, and a board does not show it: paste the moves.",
};

/** @typedef {{code?: string, detail?: string | null, reason?: string, expected?: number, move?: number}} Problem */

/**
 * @param {number} status
 * @param {Problem} problem
 */
export function refusalInWords(status, problem) {
  const { code = "", reason = "", detail } = problem;
  if (Object.hasOwn(BY_REASON, reason)) return BY_REASON[reason](problem);
  if (Object.hasOwn(BY_CODE, code)) return BY_CODE[code];
  return detail || `The server answered with an error (${status}). Try again in a moment.`;
}
