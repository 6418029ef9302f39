// @ts-check
// The reader's own part: entering, what comes next for them, and withdrawing.

import { onPress, onSubmit, setEnabled, setText } from "../dom.js";
import { confirmed } from "../notices.js";
import { dropSecretsFromAddress, gameAddress, navigate } from "../router.js";
import { Errand } from "../screen.js";
import { account } from "../session/account.js";
import { sound } from "../sounds.js";
import { inHalves } from "../words.js";
import { isSwiss, takesEntries } from "./words.js";

/** @typedef {import("./live.js").LiveTournament} LiveTournament */

const LEAVING = { title: "Leave this tournament?", detail: "You can enter again by its invite.", yes: "Yes, leave" };
const WITHDRAWING = {
  title: "Withdraw from this tournament?",
  detail: "You lose your unfinished games of this round, and are not paired again. Your results stay.",
  yes: "Yes, withdraw",
};

/**
 * @param {Parts} parts
 * @param {LiveTournament} live
 * @param {Route} route
 */
export function entryForm(parts, live, route) {
  const entering = new Errand();
  let organiserPlays = false;
  entering.watch(render, live.signal);
  onPress(parts.playToo, () => {
    organiserPlays = true;
    render();
    parts.name.focus();
  });
  onSubmit(parts.entry, parts.enter, () =>
    entering.run(async () => {
      const name = parts.name.value.trim();
      await account.ensure();
      await live.send("POST", "/entrants", { invite: live.tournament.invite ?? route.secrets.get("invite"), name });
      if (!live.signal.aborted) dropSecretsFromAddress();
      // For the leaderboard. A name that the session has already is left alone.
      if (!account.me?.name) await account.change({ name }).catch(() => null);
    }),
  );

  function render() {
    const { tournament, own } = live;
    const mayEnter = !own && takesEntries(tournament);
    const isInvited = !tournament.created_by_you && route.secrets.has("invite");
    parts.entry.hidden = !mayEnter || !(isInvited || organiserPlays);
    parts.playToo.hidden = !mayEnter || !tournament.created_by_you || organiserPlays;
    parts.closed.hidden = !isInvited || Boolean(own) || mayEnter || tournament.status === "finished";
    parts.name.defaultValue = account.me?.name ?? "";
    const start = tournament.status === "open" ? "" : `It has begun, so you play from round ${tournament.round + 1}. `;
    const caveat = tournament.created_by_you
      ? "You cannot rule on your own games."
      : "There is nothing to sign up for.";
    setText(parts.entryNote, start + caveat);
    setText(parts.entryError, entering.error);
    setEnabled(parts.enter, !entering.busy);
  }
  return render;
}

/**
 * @param {Parts} parts
 * @param {LiveTournament} live
 */
export function ownCard(parts, live) {
  const { signal } = live;
  // A game that was there already would trap Back, and keep the reader from the table.
  const known = new Set(live.tournament.pairings.flatMap(({ games }) => games.map(({ id }) => id)));
  onPress(parts.play, () => navigate(gameAddress(nextGameOf(live)?.id), { join: true }));
  onPress(parts.withdraw, async () => {
    const question = live.tournament.status === "open" ? LEAVING : WITHDRAWING;
    if ((await confirmed(question, signal)) && live.own) live.withdraw(live.own.session_id);
  });

  return function render() {
    const { tournament, own } = live;
    parts.own.hidden = !own;
    parts.withdraw.hidden = !own || own.withdrawn || tournament.status === "finished";
    if (!own) return;
    const next = nextGameOf(live);
    const [title, detail] = next ? pairingInWords(live, next) : waitInWords(live, own);
    setText(parts.ownTitle, title);
    setText(parts.ownDetail, detail);
    parts.own.classList.toggle("due", Boolean(next));
    parts.play.hidden = !next;
    if (!next || known.has(next.id)) return;
    known.add(next.id);
    sound("call");
    if (tournament.created_by_you) return; // an organiser's screen may be on the wall
    queueMicrotask(() => signal.aborted || navigate(gameAddress(next.id)));
  };
}

/** @param {LiveTournament} live */
function ownPairing({ tournament, own }) {
  const id = own?.session_id;
  return tournament.pairings.find(
    ({ round, first, second }) => round === tournament.round && (first === id || second === id),
  );
}

/** @param {LiveTournament} live */
function nextGameOf(live) {
  const pairing = ownPairing(live);
  const index = pairing?.games.findIndex(({ scores }) => scores === null) ?? -1;
  if (!pairing?.second || index < 0 || live.own?.withdrawn) return null;
  const opponent = pairing.first === live.own?.session_id ? pairing.second : pairing.first;
  return { id: pairing.games[index].id, number: index + 1, opponent };
}

/**
 * @param {LiveTournament} live
 * @param {{number: number, opponent: string}} next
 */
function pairingInWords(live, { number, opponent }) {
  const { round, games_per_pairing: games } = live.tournament;
  return [
    `You play ${live.nameOf(opponent)}`,
    `Round ${round}${games > 1 ? `, game ${number} of ${games}` : ""}, is on now.`,
  ];
}

/**
 * @param {LiveTournament} live
 * @param {Entrant} own
 */
function waitInWords(live, own) {
  const { tournament } = live;
  const { status, round, rounds, entrant_count: count } = tournament;
  const points = `${inHalves(own.points)} ${own.points > 0 && own.points <= 1 ? "point" : "points"}`;
  const call = tournament.created_by_you ? "you are told of your game" : "your game opens by itself";
  const stay = `Stay on this page, and ${call}.`;
  if (status === "finished") return [`Your rank is ${own.rank} of ${count}`, `You scored ${points}.`];
  if (own.withdrawn) return ["You are out", "Your results stay. Only the organiser can bring you back."];
  if (status === "open") return [`You are in, as ${live.nameOf(own.session_id)}`, stay];
  const pairing = ownPairing(live);
  if (!pairing) return [`You play from round ${round + 1}`, stay];
  const then = round < rounds ? stay : "It is the last round, so the others’ games decide the rest.";
  if (pairing.second !== null) return [`You have played round ${round}`, `You have ${points}. ${then}`];
  const why = isSwiss(tournament) ? "You have a bye, which scores like winning the round" : "You rest this round";
  return [why, then];
}
