// @ts-check
// Where an entrant stands, and what comes next for them, in words.

import { demandOf } from "../phrases.js";
import { account } from "../session/account.js";
import { inHalves } from "../words.js";
import { gamesLeft, isSwiss, takesEntries } from "./words.js";

/** @typedef {import("./live.js").LiveTournament} LiveTournament */

/**
 * @typedef {object} Situation
 * @property {string} key changes when there is something new to tell
 * @property {string} title
 * @property {string} detail
 * @property {string} [news] for a reader who is elsewhere, if no game tells them
 */

/**
 * @param {LiveTournament} live
 * @param {Entrant} own
 * @returns {Situation}
 */
export function situationOf(live, own) {
  const { tournament } = live;
  const { status, round, rounds, entrant_count: count, games_per_pairing: games } = tournament;
  const points = `${inHalves(own.points)} ${own.points > 0 && own.points <= 1 ? "point" : "points"}`;
  const stay = "Stay on this site, and you are called to your game.";
  /** @type {(title: string, detail: string, news?: string) => Situation} */
  const of = (title, detail, news) => ({ key: `${round} ${news}`, title, detail, news });

  if (status === "finished") {
    const rank = `rank is ${own.rank} of ${count}`;
    return of(`Your ${rank}`, `You scored ${points}.`, `The tournament is over: your ${rank}`);
  }
  if (own.withdrawn) {
    const results = own.struck ? "Your games count for nobody." : "Your results stay.";
    const back = takesEntries(tournament) ? " Only the organiser can bring you back." : "";
    return of("You are out", results + back, "You are out of the tournament");
  }
  if (own.paused) {
    const back = takesEntries(tournament) ? ", and are not paired until you say that you are back" : "";
    return { ...of("You are paused", `You missed a round${back}.`, "You missed a round, so you are paused"), key: "paused" };
  }
  if (status === "open") return of(`You are in, as ${live.nameOf(own.session_id)}`, stay);
  const next = nextGameOf(live);
  if (next) {
    const game = account.needing.find(({ id, status }) => id === next.id && status === "playing");
    const when = `Round ${round}${games > 1 ? `, game ${next.number} of ${games}` : ""}`;
    return of(`You play ${live.nameOf(next.opponent)}`, game ? `${when}. ${demandOf(game)}.` : `${when}, is on now.`);
  }
  if (!tournament.auto_advance && round < rounds && gamesLeft(tournament) === 0) {
    const pause = `The tournament is paused after round ${round}`;
    return of(pause, `You have ${points}. Its organiser starts the next round. ${stay}`, pause);
  }
  const pairing = ownPairing(live);
  if (!pairing) return of(`You play from round ${round + 1}`, stay);
  const then = round < rounds ? stay : "It is the last round, so the others’ games decide the rest.";
  if (pairing.second !== null) return of(`You have played round ${round}`, `You have ${points}. ${then}`);
  if (!isSwiss(tournament)) return of("You rest this round", then, `You rest in round ${round}`);
  return of("You have a bye, which scores like winning the round", then, `You have a bye in round ${round}`);
}

/** @param {LiveTournament} live */
export function nextGameOf(live) {
  const pairing = ownPairing(live);
  const index = pairing?.games.findIndex(({ scores }) => scores === null) ?? -1;
  if (!pairing?.second || index < 0 || live.own?.withdrawn) return null;
  const opponent = pairing.first === live.own?.session_id ? pairing.second : pairing.first;
  return { id: pairing.games[index].id, number: index + 1, opponent };
}

/**
 * The reader's results in words, by their games' ids.
 * @param {LiveTournament} live
 * @returns {Record<string, string>}
 */
export function resultsOf({ tournament, own }) {
  const results = tournament.pairings.flatMap(({ first, second, games }) => {
    const side = [first, second].indexOf(own?.session_id ?? "");
    return games.flatMap(({ id, scores, void: isVoid }) =>
      side < 0 || !scores ? [] : [[id, isVoid ? "it is void" : ["you lose", "it is a draw", "you win"][2 * scores[side]]]],
    );
  });
  return Object.fromEntries(results);
}

/** @param {LiveTournament} live */
function ownPairing({ tournament, own }) {
  const id = own?.session_id;
  return tournament.pairings.find(
    ({ round, first, second }) => round === tournament.round && (first === id || second === id),
  );
}
