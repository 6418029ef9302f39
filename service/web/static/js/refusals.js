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
  session_required: "This device has been signed out. To get your games back, open a link from another of your devices.",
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
  abort_unavailable: "You have moved, so it is too late to abort. You can offer a draw, or resign.",
  not_the_organiser: "Only the organiser can do that, and not in a game of their own.",
  tournament_not_found: "The link may be incomplete, or the organiser may have deleted the tournament.",
  name_taken: "Somebody has entered under that name already. Choose another.",
  round_not_over: "This round still has games to play. Wait for them, or rule on them.",
  too_few_entrants: "A tournament needs at least two entrants who are not paused.",
  choice_required: "A colour has to be chosen before the next move.",
  no_choice: "That choice has been made already.",
  no_proposal: "That request is no longer open.",
  busy: "The server is busy. Try again in a moment.",
  rate_limited: "That was too many requests. Try again in a moment.",
  storage_unavailable: "The server cannot reach its database. Try again in a moment.",
};

/**
 * The other refusals say what is wrong with a set-up or a record. Their fields get the names that the forms show.
 * @type {[RegExp, string][]}
 */
const REWORDINGS = [
  [/leave win_length out/, "set the win length to 5"],
  [/: give a variant to read the game under/, ""],
  [/: give the variant/, ": choose its rule under “If the record does not say”"],
  [/: send (one|fewer)/, ": open $1"],
  [/: give (its size, or its )?rows and columns.*/, ". Check that the right game is chosen."],
  [/Send the top row/, "Put the top row"],
  [/\bunder (freestyle|exact|renju|gravity)\b/, "under the $1 rule"],
  [/^That session is your own.*/, "You cannot challenge yourself."],
  [/^There is no session .*/, "That player is no longer on this server."],
  // What stands in quotes is the reader's own text.
  [/\bvariant\b(?=[^']*$)/g, "rule"],
  [/([a-z])_(?=[a-z][^']*$)/g, "$1 "],
];

/**
 * @param {number} status
 * @param {string | undefined} code
 * @param {string | null | undefined} detail
 */
export function refusalInWords(status, code, detail) {
  if (code && Object.hasOwn(BY_CODE, code)) return BY_CODE[code];
  if (!detail) return `The server answered with an error (${status}). Try again in a moment.`;
  return REWORDINGS.reduce((words, [theirs, ours]) => words.replace(theirs, ours), detail);
}
