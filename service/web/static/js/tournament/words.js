// @ts-check
// A tournament's addresses, and sentences about it.

import { serverNow } from "../api.js";
import { boardInWords, clockInWords } from "../phrases.js";
import { addressOf } from "../router.js";
import { counted, duration, listOf, sessionName } from "../words.js";

/**
 * @param {string} id
 * @param {string} [rest]
 */
export function tournamentPath(id, rest = "") {
  return `v1/tournaments/${encodeURIComponent(id)}${rest}`;
}

/**
 * @param {string} id
 * @param {string | null} [invite] with it, the link enters whoever opens it
 */
export function tournamentAddress(id, invite) {
  return addressOf({ tournament: id }, invite ? { invite } : {});
}

/** @param {TournamentOverview} tournament */
export function isSwiss({ system }) {
  return system === "swiss";
}

/** @param {TournamentOverview} tournament */
export function systemOf(tournament) {
  return isSwiss(tournament) ? `Swiss, ${counted(tournament.rounds, "round")}` : "Round robin";
}

/** @param {Tournament} tournament */
export function termsOf(tournament) {
  const { game } = tournament;
  return [
    systemOf(tournament),
    boardInWords(game),
    ...(game.clock ? [clockInWords(game.clock)] : []),
    ...(game.move_seconds ? [`${duration(game.move_seconds)} a move`] : []),
    ...(tournament.openings.length ? [counted(tournament.openings.length, "set opening")] : []),
    `${counted(tournament.games_per_pairing, "game")} a round`,
    game.rated ? "Rated" : "Casual",
  ];
}

/** @param {TournamentOverview} tournament */
export function stageOf({ status, round, rounds }) {
  if (status === "open") return "Open for entries";
  return status === "running" ? `Round ${round} of ${rounds}` : "Finished";
}

/**
 * How it stands, and what it waits for.
 * @param {Tournament} tournament
 */
export function progressOf(tournament) {
  const { status, round, rounds, entrant_count: entrants } = tournament;
  const stage = stageOf(tournament);
  if (status === "open") return `${stage} · ${counted(entrants, "entrant")}${startInWords(tournament)}`;
  if (status === "finished") {
    return round < rounds ? `${stage} early, in round ${round} of ${rounds}` : `${stage} after ${counted(round, "round")}`;
  }
  const left = gamesLeft(tournament);
  const isPaused = !tournament.auto_advance && round < rounds;
  if (left) return `${stage} · ${counted(left, "game")} to finish${isPaused ? ", then a pause" : ""}`;
  if (isPaused) return `${stage} is over · Paused`;
  const hasTwo = tournament.standings.filter(({ withdrawn, paused }) => !withdrawn && !paused).length > 1;
  return `${stage} is over · ${hasTwo ? "Pairing the next round…" : "Waiting for those who are paused"}`;
}

/** @param {TournamentOverview} tournament */
function startInWords({ starts_at: startsAt }) {
  if (startsAt === null) return "";
  if (Date.parse(startsAt) < serverNow()) return " · Starts once two have entered";
  return ` · Starts ${new Date(startsAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
}

/**
 * What becomes of those who leave once it has started. It follows "You" or "They".
 * @param {TournamentOverview} tournament
 */
export function leavingInWords(tournament) {
  if (isSwiss(tournament)) return "lose any unfinished games of this round, and are not paired again. Earlier results stay.";
  return "forfeit the remaining games. If under half have been played, none of them counts for anybody.";
}

/**
 * What a field for a local date and time holds, as the server takes it.
 * @param {HTMLInputElement} field
 */
export function momentIn({ value }) {
  return value ? new Date(value).toISOString() : null;
}

/**
 * Those of the present round, with any that have not been created yet.
 * @param {Tournament} tournament
 */
export function gamesLeft({ pairings, round, games_per_pairing: each }) {
  return pairings
    .filter((pairing) => pairing.round === round && pairing.second !== null)
    .reduce((left, { games }) => left + each - games.filter(({ scores }) => scores).length, 0);
}

/** @param {TournamentOverview} tournament */
export function takesEntries(tournament) {
  const { status, round, rounds } = tournament;
  return status === "open" || (status === "running" && isSwiss(tournament) && round < rounds);
}

/** @param {Entrant} entrant */
export function entrantName({ session_id: id, name }) {
  return sessionName(id, name);
}

/** @param {Tournament} tournament */
export function winnersOf({ standings }) {
  const winners = standings.filter(({ rank }) => rank === 1);
  if (winners.length > 3) return `${winners.length} players share first place`;
  const names = listOf(winners.map(entrantName));
  if (winners.length > 1) return `${names} share first place`;
  return `${names} wins${standings[1]?.points === winners[0].points ? " on tie-break" : ""}`;
}
